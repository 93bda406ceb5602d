/** The queens' hints: the solution counts, tips, and the move that lost the solution. */
import {boardOf, hasHoles} from '../../../engine/board.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {isSolved} from '../../../engine/queens/rules.ts';
import {findGradedTip, type GradedTip, type MoveTip} from '../../../engine/queens/tip.ts';
import {explainQueensTip} from '../../../describe/tips/queens.ts';
import type {CoachAnswer, Coach} from '../coach.ts';
import {dealtMoves, type Position} from '../position.ts';
import type {GameHints, Tip} from '../game.ts';
import {span} from '../content.ts';
import {placedQueens} from './position.ts';

/** The largest board whose solutions are counted in the background, in a few seconds at most. */
const MAX_COUNTED_SIZE = 16;

/** A field is present if the screen should show it. Its `answer` is `undefined` until known. */
export interface QueensAnalysis {
	readonly completions?: {readonly answer: CoachAnswer<'completions'> | undefined} | undefined;
	readonly total?: {readonly answer: number | undefined} | undefined;
}

/** A graded puzzle's tip is a deduction, which needs no search. Other tips wait for the coach. */
function askForTip(
	position: Position,
	coach: Coach,
): {tip: GradedTip | MoveTip | undefined} | undefined {
	const queens = placedQueens(position);
	const given = dealtMoves(position);
	const tip = position.deal?.level && findGradedTip(position, queens, given, position.crosses);
	return tip ? {tip} : coach.ask('queensTip', {...boardOf(position), queens, given});
}

function tipForQueens(position: Position, coach: Coach): Tip {
	const answer = askForTip(position, coach);
	if (!answer) return {sentences: [span('Looking for a good move…', 'muted')]};
	const {tip} = answer;
	if (!tip) {
		return {
			sentences: [span('No tip: the search found no completion in the time it has.', 'warn')],
		};
	}
	const {words, draw} = explainQueensTip(tip);
	const does = tip.kind === 'cross' || tip.kind === 'uncross' ? 'cross' : 'play';
	return {
		sentences: [span(`Tip: ${words}${does === 'cross' ? ' with x' : ''}.`, 'accent')],
		draw,
		step: {square: tip.square, does},
	};
}

export const queensHints: GameHints<QueensAnalysis> = {
	// For a dealt puzzle, only the live coach says anything: whether it can still be completed.
	analyse(position, coach, {hasGoal, isLive}) {
		const {size, deal} = position;
		if (!isLive && (deal || !hasGoal)) return {};
		const queens = placedQueens(position);
		const total =
			deal || hasHoles(position) || size > MAX_COUNTED_SIZE
				? undefined
				: {answer: coach.ask('total', {size}, true)};
		if (isSolved(size, queens)) return {total};
		const answer =
			queens.length === 0 && total?.answer !== undefined
				? {count: total.answer, exact: true}
				: coach.ask('completions', {...boardOf(position), queens});
		return {total, completions: {answer}};
	},
	tip: tipForQueens,
	findLosingMove(position, coach) {
		const {moves, deal} = position;
		const answer = coach.ask('queensLoss', {...boardOf(position), moves});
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
			sentence: `Move ${keep + 1 - (deal?.count ?? 0)}, on ${formatSquare(moves[keep]!)}, lost the solution.`,
		};
	},
};
