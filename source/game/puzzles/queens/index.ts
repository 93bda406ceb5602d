import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {DEAL_SIZES, dealPuzzle} from '../../../engine/queens/deal.ts';
import {DEFAULT_QUEENS_SIZE, isSolved, safeSquares} from '../../../engine/queens/rules.ts';
import {accept, refuse} from '../../../engine/result.ts';
import {includesSquare, isOnBoard} from '../../../engine/square.ts';
import {formatGrid} from '../../../text/grid.ts';
import {explainOffBoard} from '../../../text/reasons.ts';
import {dealtMoves, newGame} from '../game.ts';
import type {Puzzle} from '../puzzle.ts';
import {abridge, queensOf} from './position.ts';
import {queensSolver} from './solver.ts';
import {askForTip, viewQueens} from './queens-view.ts';

export const queens: Puzzle = {
	title: 'Queens',
	blurb: 'N queens, and none attacks another',
	rules: [
		'Put as many queens on the board as it has rows, so that no two share a row, a column or a diagonal. You may put down and lift queens anywhere.',
		'A dealt puzzle pins a few queens, and can be completed in exactly one way.',
	],
	legend: [
		['piece', 'a queen'],
		['pinned', 'a pinned queen', '♕'],
		['attacked', 'an attacked square'],
		['conflict', 'an attacking queen'],
		['crossed', 'the line of attack', '╲'],
		['tip', 'the tip'],
		['tried', 'the solver tries this'],
		['rejected', 'rejected'],
		['blocked', 'a row with no way on'],
		['lifted', 'taken back'],
	],
	piece: 'queen',
	defaultSize: DEFAULT_QUEENS_SIZE,
	labelWidth: () => 1,

	refusal(game, square) {
		if (!isOnBoard(square, game.size)) return explainOffBoard(square, game.size);
		if (!includesSquare(dealtMoves(game), square)) return undefined;
		return `${formatSquare(square)} holds a pinned queen, who is part of the puzzle`;
	},
	abridge,
	legalSquares: game => safeSquares(game.size, queensOf(game)),
	view: viewQueens,
	describe(game) {
		const placed = queensOf(game);
		const last = game.moves.at(-1);
		const verb = last && includesSquare(placed, last) ? 'put on' : 'lifted from';
		return [
			...(last ? [`A queen was ${verb} ${formatSquare(last)}.`] : []),
			placed.length > 0
				? `Queens stand on ${placed.map(formatSquare).join(', ')}.`
				: 'The board is empty.',
		];
	},
	print(game) {
		const placed = queensOf(game);
		const grid = formatGrid(
			game.size,
			placed.map(queen => [queen, 'Q']),
		);
		return `${grid}\n${isSolved(game.size, placed) ? 'Solved!' : `Queens: ${placed.length} of ${game.size}`}`;
	},
	flags: game => ({
		puzzle: game.deal?.seed,
		place: formatSquares(queensOf(game).slice(game.deal?.count)),
	}),

	tip: (game, coach) => askForTip(game, coach)?.tip?.square,
	deal(size, seed) {
		const {min, max} = DEAL_SIZES;
		if (size < min || size > max) {
			return refuse(`Puzzles are dealt for sizes ${min} to ${max}, not ${size}`);
		}
		const pins = dealPuzzle(size, seed);
		return accept({...newGame(size, pins), deal: {seed, count: pins.length}});
	},
	solver: queensSolver,
};
