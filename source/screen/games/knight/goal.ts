/** Finds the goal (the longest walk from the player's start), and the move that lost it. */
import {deduceWalk} from '../../../engine/knight/deduction.ts';
import {boardOf, hasHoles} from '../../../engine/board.ts';
import {findBestEnding} from '../../../engine/knight/ending.ts';
import type {Walk} from '../../../engine/knight/rules.ts';
import {commonPrefixLength, type Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';
import {cachePerPosition, dealtMoves, type Position} from '../position.ts';
import {
	estimateLongest,
	parseRoute,
	provenEstimate,
	formatRoute,
	type WalkEstimate,
} from './estimate.ts';

export const toWalk = ({size, holes, moves}: Position): Walk => ({size, holes, path: moves});

/** The walk's first square, or all the dealt squares of a dealt puzzle. */
export const startOfWalk = ({moves, deal}: Position): Square[] => moves.slice(0, deal?.count ?? 1);

/** The solution of a dealt puzzle: its one longest walk. The search takes under a millisecond. */
export const solveDealtWalk = cachePerPosition((position): Square[] | undefined => {
	const path = dealtMoves(position);
	if (!position.deal) return undefined;
	const walk = {...boardOf(position), path};
	if (hasHoles(walk)) return path.length > 0 ? deduceWalk(walk, 'hard')?.path : undefined;
	const ending = findBestEnding(walk);
	return ending.kind === 'unique' ? [...path, ...ending.moves] : undefined;
});

/** The result of a dealt puzzle in which no move is left. */
export function describePuzzleResult(position: Position): string {
	const short = (solveDealtWalk(position)?.length ?? 0) - position.moves.length;
	return short > 0 ? `Not solved: ${short} short` : 'Solved';
}

/** The goal of this game. If the player's walk is longer than the coach's best, it is the goal. */
export function findGoal(position: Position, coach: Coach): WalkEstimate | undefined {
	const answer = solveDealtWalk(position);
	if (answer) return provenEstimate(answer);
	const {moves} = position;
	const estimate = estimateLongest({...boardOf(position), path: startOfWalk(position)}, coach);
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
export function findWalkDivergence(position: Position, coach: Coach): WalkDivergence | undefined {
	const {moves} = position;
	const goal = findGoal(position, coach);
	if (!goal || goal.searching) return undefined;
	for (let best = parseRoute(goal); ;) {
		const step = commonPrefixLength(moves, best);
		if (step === moves.length) return {best, step: undefined, proven: true};
		if (solveDealtWalk(position)) return {best, step, proven: true};
		const after = estimateLongest({...boardOf(position), path: moves.slice(0, step + 1)}, coach);
		if (!after) return undefined;
		const proven = after.upperBound < goal.squares;
		if (after.squares >= goal.squares) best = parseRoute(after);
		else return proven || !after.searching ? {best, step, proven} : undefined;
	}
}
