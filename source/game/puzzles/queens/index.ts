import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {dealGradedQueens, GRADED_QUEENS_SIZES} from '../../../engine/queens/graded.ts';
import {DEFAULT_QUEENS_SIZE, isSolved, safeSquares} from '../../../engine/queens/rules.ts';
import {accept, refuse} from '../../../engine/result.ts';
import {includesSquare, isOnBoard, MAX_SIZE, toggleSquare} from '../../../engine/square.ts';
import {readBoard} from '../../../text/boards/index.ts';
import {formatGrid} from '../../../text/grid.ts';
import {explainOffBoard} from '../../../text/reasons.ts';
import {formatSize, plural, sentenceOf} from '../../../text/words.ts';
import {dealtMoves, newGame, type Game} from '../game.ts';
import type {Puzzle} from '../puzzle.ts';
import {abridge, queensOf} from './position.ts';
import {queensSolver} from './solver.ts';
import {viewQueens} from './queens-view.ts';
import {askForTip} from './tips.ts';

const isComplete = (game: Game) => isSolved(game.size, queensOf(game));

export const queens: Puzzle = {
	title: 'Queens',
	blurb: 'N queens, and none attacks another',
	rules: [
		'Put as many queens on the board as it has rows, so that no two share a row, a column or a diagonal. You may put down and lift queens anywhere.',
		'A dealt puzzle pins a few queens, and can be completed in exactly one way, with no guessing. Cross out the squares that you rule out.',
		'Easy: some row or column has one safe square left. Medium: a queen on some square would leave a row or column none. Hard: she would first force one or two more queens.',
	],
	legend: [
		['piece', 'a queen'],
		['pinned', 'a pinned queen', '♕'],
		['attacked', 'an attacked square'],
		['conflict', 'an attacking queen'],
		['crossed', 'the line of attack', '╲'],
		['ruled-out', 'crossed out by you'],
		['tip', 'the tip'],
		['tip-cross', 'the tip is a cross'],
		['reason', 'the row or column of a tip', '·'],
		['supposed', 'a queen that it would force', '1'],
		['figure', 'conflicts there, in a repair', '2'],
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
	legalSquares: game =>
		safeSquares(game.size, queensOf(game)).filter(square => !includesSquare(game.crosses, square)),
	cross: (game, square) =>
		includesSquare(queensOf(game), square)
			? refuse(`${formatSquare(square)} holds a queen: only an empty square can be crossed out`)
			: accept({...game, crosses: toggleSquare(game.crosses, square)}),
	readPosition(text) {
		const board = readBoard(text);
		if (!board.ok) return refuse(`That is not a list of squares, and ${board.reason}`);
		const {size, queens} = board.value;
		return size > MAX_SIZE
			? refuse(`That board is ${formatSize(size)}, and the largest here is ${formatSize(MAX_SIZE)}`)
			: accept(newGame(size, queens));
	},
	view: viewQueens,
	describe(game) {
		const [placed, last] = [queensOf(game), game.moves.at(-1)];
		const verb = last && includesSquare(placed, last) ? 'put on' : 'lifted from';
		const names = (squares: Game['moves']) => squares.map(formatSquare).join(', ');
		const position = placed.length > 0 ? `queens stand on ${names(placed)}` : 'the board is empty';
		return {
			lastMove: last && `A queen was ${verb} ${formatSquare(last)}. ${sentenceOf(position)}`,
			position,
			more: game.crosses.length > 0 ? [`Crossed out: ${names(game.crosses)}.`] : [],
		};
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
		place: formatSquares(queensOf(game).slice(game.deal?.count)),
	}),

	tip(game, coach) {
		const tip = askForTip(game, coach)?.tip;
		return tip && {square: tip.square, isCross: tip.kind === 'cross' || tip.kind === 'uncross'};
	},
	hasLiveFigure(game, coach) {
		const {size, moves, deal} = game;
		const placed = queensOf(game);
		if (!deal || moves.length === deal.count || isSolved(size, placed)) return false;
		return coach.ask('completions', {size, queens: placed}) !== undefined;
	},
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
	isOver: isComplete,
	isSolved: isComplete,

	dealer: {
		blurb: 'one solution, and never a guess',
		sizes: GRADED_QUEENS_SIZES,
		isSlow: false,
		deal: dealGradedQueens,
		task: ({size, moves}) =>
			`${plural(moves.length, 'pinned queen')}, and exactly one way to complete the ${formatSize(size)} board`,
	},
	solver: queensSolver,
};
