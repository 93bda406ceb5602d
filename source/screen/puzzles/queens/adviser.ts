/** The queens' hints: the solution counts, tips, and the move that lost the solution. */
import {formatSquare} from '../../../engine/notation.ts';
import {isSolved} from '../../../engine/queens/rules.ts';
import type {Answer} from '../coach.ts';
import type {Adviser} from '../puzzle.ts';
import {queensOf} from './position.ts';
import {tipForQueens} from './tips.ts';

/** The largest board whose solutions are counted in the background, in a few seconds at most. */
const MAX_COUNTED_SIZE = 16;

/** A field is present if the screen should show it. Its `answer` is `undefined` until known. */
export interface QueensFigures {
	readonly completions?: {readonly answer: Answer<'completions'> | undefined} | undefined;
	readonly total?: {readonly answer: number | undefined} | undefined;
}

export const queensAdviser: Adviser<QueensFigures> = {
	// For a dealt puzzle, only the live coach says anything: whether it can still be completed.
	figures(game, coach, {hasGoal, isLive}) {
		const {size, deal} = game;
		if (!isLive && (deal || !hasGoal)) return {};
		const queens = queensOf(game);
		const total =
			deal || size > MAX_COUNTED_SIZE ? undefined : {answer: coach.ask('total', {size}, true)};
		if (isSolved(size, queens)) return {total};
		const answer =
			queens.length === 0 && total?.answer !== undefined
				? {count: total.answer, exact: true}
				: coach.ask('completions', {size, queens});
		return {total, completions: {answer}};
	},
	tip: tipForQueens,
	loss({size, moves}, coach) {
		const answer = coach.ask('queensLoss', {size, moves});
		if (!answer) return undefined;
		const {lost} = answer;
		if (!lost) {
			const sentence =
				lost === 0
					? 'No move has lost the solution.'
					: 'The search finds no solution to go back to.';
			return {keep: undefined, sentence};
		}
		const keep = moves.length - lost;
		return {
			keep,
			sentence: `Move ${keep + 1}, on ${formatSquare(moves[keep]!)}, lost the solution.`,
		};
	},
};
