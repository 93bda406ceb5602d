/** The goal of a walk, which is the longest from its start, and where a walk falls short of it. */
import {bestEnding} from '../../../engine/knight/ending.ts';
import type {Walk} from '../../../engine/knight/rules.ts';
import {sharedLength, type Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';
import {dealtMoves, type Game} from '../game.ts';
import {outlookOf, pathOf, provenBy, routeOf, type Outlook} from './outlook.ts';

export const walkOf = ({size, moves}: Game): Walk => ({size, path: moves});

/** The first square, or all the dealt ones. */
export const startOfWalk = ({moves, deal}: Game): Square[] => moves.slice(0, deal?.count ?? 1);

/** The one longest way through a dealt puzzle. Trying every way takes less than a millisecond. */
export function answerTo(game: Game): Square[] | undefined {
	const path = dealtMoves(game);
	const ending = bestEnding({size: game.size, path});
	return ending.kind === 'unique' ? [...path, ...ending.moves] : undefined;
}

/** How a puzzle's walk that has no move left has ended. */
export function puzzleEnding(game: Game): string {
	const short = (answerTo(game)?.length ?? 0) - game.moves.length;
	return short > 0 ? `Not solved: ${short} short` : 'Solved';
}

/** The player's own walk may be the best that is known. */
export function goalOf(game: Game, coach: Coach): Outlook | undefined {
	const answer = answerTo(game);
	if (answer) return provenBy(answer);
	const {size, moves} = game;
	const outlook = outlookOf({size, path: startOfWalk(game)}, coach);
	if (!outlook || outlook.squares >= moves.length) return outlook;
	const proven = moves.length === outlook.upperBound;
	return {...outlook, route: routeOf(moves), squares: moves.length, proven};
}

export interface Parting {
	/** A walk to the goal that keeps to the player's for as long as any is known to. */
	readonly best: Square[];
	/** The step that lost the goal, if one did, and whether the search has proved that. */
	readonly step: number | undefined;
	readonly proven: boolean;
}

/** Follows a best walk until the player leaves it, then asks whether that move had another. */
export function partingOf(game: Game, coach: Coach): Parting | undefined {
	const {size, moves} = game;
	const goal = goalOf(game, coach);
	if (!goal || goal.searching) return undefined;
	for (let best = pathOf(goal); ;) {
		const step = sharedLength(moves, best);
		if (step === moves.length) return {best, step: undefined, proven: true};
		if (answerTo(game)) return {best, step, proven: true};
		const after = outlookOf({size, path: moves.slice(0, step + 1)}, coach);
		if (!after) return undefined;
		const proven = after.upperBound < goal.squares;
		if (after.squares >= goal.squares) best = pathOf(after);
		else return proven || !after.searching ? {best, step, proven} : undefined;
	}
}
