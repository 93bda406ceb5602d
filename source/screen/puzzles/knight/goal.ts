/** Finds the goal (the longest walk from the player's start), and the move that lost it. */
import {findBestEnding} from '../../../engine/knight/ending.ts';
import type {Walk} from '../../../engine/knight/rules.ts';
import {commonPrefixLength, type Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';
import {cachePerGame, dealtMoves, type Game} from '../game.ts';
import {
	estimateLongest,
	parseRoute,
	provenEstimate,
	formatRoute,
	type WalkEstimate,
} from './estimate.ts';

export const toWalk = ({size, moves}: Game): Walk => ({size, path: moves});

/** The walk's first square, or all the dealt squares of a dealt puzzle. */
export const startOfWalk = ({moves, deal}: Game): Square[] => moves.slice(0, deal?.count ?? 1);

/** The solution of a dealt puzzle: its one longest walk. The search takes under a millisecond. */
export const solveDealtWalk = cachePerGame((game): Square[] | undefined => {
	const path = dealtMoves(game);
	const ending = findBestEnding({size: game.size, path});
	return ending.kind === 'unique' ? [...path, ...ending.moves] : undefined;
});

/** The result of a dealt puzzle in which no move is left. */
export function describePuzzleResult(game: Game): string {
	const short = (solveDealtWalk(game)?.length ?? 0) - game.moves.length;
	return short > 0 ? `Not solved: ${short} short` : 'Solved';
}

/** The goal of this game. If the player's walk is longer than the coach's best, it is the goal. */
export function findGoal(game: Game, coach: Coach): WalkEstimate | undefined {
	const answer = solveDealtWalk(game);
	if (answer) return provenEstimate(answer);
	const {size, moves} = game;
	const estimate = estimateLongest({size, path: startOfWalk(game)}, coach);
	if (!estimate || estimate.squares >= moves.length) return estimate;
	const proven = moves.length === estimate.upperBound;
	return {...estimate, route: formatRoute(moves), squares: moves.length, proven};
}

export interface WalkDivergence {
	/** Of the known walks that reach the goal, the one that follows the player's walk furthest. */
	readonly best: Square[];
	/** The step that lost the goal, if one did, and whether the search has proved that. */
	readonly step: number | undefined;
	readonly proven: boolean;
}

/**
 * Follows a best walk until the player's walk leaves it. If the goal can still be reached after
 * that move, it repeats with the new best walk. Returns `undefined` while the coach is searching.
 */
export function findWalkDivergence(game: Game, coach: Coach): WalkDivergence | undefined {
	const {size, moves} = game;
	const goal = findGoal(game, coach);
	if (!goal || goal.searching) return undefined;
	for (let best = parseRoute(goal); ;) {
		const step = commonPrefixLength(moves, best);
		if (step === moves.length) return {best, step: undefined, proven: true};
		if (solveDealtWalk(game)) return {best, step, proven: true};
		const after = estimateLongest({size, path: moves.slice(0, step + 1)}, coach);
		if (!after) return undefined;
		const proven = after.upperBound < goal.squares;
		if (after.squares >= goal.squares) best = parseRoute(after);
		else return proven || !after.searching ? {best, step, proven} : undefined;
	}
}
