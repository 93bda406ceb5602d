import {replayOf} from '../../../engine/knight/replay.ts';
import {
	DEFAULT_KNIGHT_SIZE,
	isFinished,
	legalMoves,
	refusalOf,
	stepsOf,
	type Walk,
} from '../../../engine/knight/rules.ts';
import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {explainRefusal, FINISHED, verdictOf} from '../../../text/reasons.ts';
import {formatWalkBoard} from '../../../text/walk-board.ts';
import type {Game} from '../game.ts';
import type {Puzzle} from '../puzzle.ts';
import {bestMove, outlookFromStart, pathOf} from './outlook.ts';
import {knightSolver} from './solver.ts';
import {viewWalk} from './walk-view.ts';

const walkOf = ({size, moves}: Game): Walk => ({size, path: moves});

export const knight: Puzzle = {
	title: 'Knight walk',
	blurb: 'never revisit a square, never turn back',
	rules: [
		'Put the knight on any square, then walk it as far as you can. It may not visit a square twice, and it may not turn back: a right angle is the sharpest turn allowed.',
		'Visit more than half of the board to sober up. No walk covers all of it, so the real puzzle is the longest one.',
	],
	legend: [
		['piece', 'the knight'],
		['trail', 'the start', 'k'],
		['trail', 'visited at this step', '7'],
		['target', 'a legal move'],
		['turn-back', 'a turn back'],
		['tip', 'the tip'],
		['tried', 'the solver tries this'],
		['revisit', 'rejected: visited', '7'],
		['rejected', 'rejected: a turn back'],
		['culprit', 'where it came from', '7'],
		['hopeless', 'cannot beat the best'],
		['lifted', 'taken back'],
	],
	piece: 'knight',
	defaultSize: DEFAULT_KNIGHT_SIZE,
	labelWidth: size => String(size * size - 1).length,

	refusal(game, square) {
		const refusal = refusalOf(walkOf(game), square);
		return refusal && explainRefusal(refusal);
	},
	legalSquares: game => legalMoves(walkOf(game)).sort((a, b) => a.row - b.row || a.col - b.col),
	view: (game, context) => viewWalk(walkOf(game), context),
	describe(game) {
		const walk = walkOf(game);
		const [from, to] = [walk.path.at(-2), walk.path.at(-1)];
		if (!to) return ['The board is empty.'];
		const moves = legalMoves(walk);
		return [
			from
				? `Step ${stepsOf(walk)}: the knight moved from ${formatSquare(from)} to ${formatSquare(to)}.`
				: `The knight starts on ${formatSquare(to)}.`,
			...(moves.length > 0 ? [`Legal moves: ${moves.map(formatSquare).join(', ')}.`] : []),
		];
	},
	print(game) {
		const walk = walkOf(game);
		return [formatWalkBoard(walk), ...(isFinished(walk) ? [FINISHED, verdictOf(walk)] : [])].join(
			'\n',
		);
	},
	flags: ({moves}) => ({moves: formatSquares(moves)}),

	tip: (game, coach) => bestMove(walkOf(game), coach),
	score: game => (isFinished(walkOf(game)) ? game.moves.length : undefined),
	bestReplay(game, coach) {
		const outlook = outlookFromStart(walkOf(game), coach);
		return outlook && !outlook.searching ? replayOf(pathOf(outlook)) : undefined;
	},
	solver: knightSolver,
};
