/** The knight's hints: the goal, tips, the move that lost the goal, and the best walk. */
import {createReplay} from '../../../engine/knight/replay.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {commonPrefixLength, type Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';
import type {Position} from '../position.ts';
import type {GameHints, BestReplay} from '../game.ts';
import {findGoal, findWalkDivergence, startOfWalk, toWalk} from './goal.ts';
import {formatTotal, estimateLongest, type WalkEstimate} from './estimate.ts';
import {tipForWalk} from './tips.ts';

export interface WalkAnalysis {
	readonly goal: WalkEstimate | undefined;
	/** The longest walk that is still possible from the current position. */
	readonly live: WalkEstimate | undefined;
}

export const knightHints: GameHints<WalkAnalysis> = {
	analyse: (position, coach, {hasGoal, isLive}) => ({
		// A dealt puzzle needs its goal even when that is hidden, to decide whether the player has won.
		goal: hasGoal || position.deal ? findGoal(position, coach) : undefined,
		live: isLive ? estimateLongest(toWalk(position), coach) : undefined,
	}),
	tip: tipForWalk,
	findLosingMove(position, coach) {
		const divergence = findWalkDivergence(position, coach);
		if (!divergence) return undefined;
		const {step, proven, best} = divergence;
		if (step === undefined) {
			return {keep: step, sentence: `No move has lost the goal of ${best.length}.`};
		}
		const move = `Step ${step}, to ${formatSquare(position.moves[step]!)},`;
		const verdict = proven ? 'lost the goal' : 'is where the search loses sight of the goal';
		return {keep: step, sentence: `${move} ${verdict} of ${best.length}.`};
	},
};

export const describeGoal = (size: number, start: Square, coach: Coach): string =>
	formatTotal(estimateLongest({size, path: [start]}, coach));

export function bestReplay(position: Position, coach: Coach): BestReplay | undefined {
	const best = findWalkDivergence(position, coach)?.best;
	if (!best) return undefined;
	const shared = commonPrefixLength(best, position.moves);
	const fork = shared < position.moves.length ? shared : undefined;
	return {algorithm: createReplay(best), fixed: startOfWalk(position), fork};
}
