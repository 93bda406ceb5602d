import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {dealGradedQueens, GRADED_QUEENS_SIZES} from '../../../engine/queens/graded.ts';
import {attackingPairs, isSolved, safeSquares} from '../../../engine/queens/rules.ts';
import {accept, refuse} from '../../../engine/result.ts';
import {includesSquare, isOnBoard, toggleSquare} from '../../../engine/square.ts';
import {formatGrid} from '../../../describe/grid.ts';
import {explainAttack, explainOffBoard} from '../../../describe/reasons.ts';
import {SOLVERS} from '../../../describe/solvers.ts';
import {formatSize, plural, toSentence} from '../../../describe/words.ts';
import {dealtMoves, type Game} from '../game.ts';
import type {Puzzle} from '../puzzle.ts';
import {queensHints, type QueensAnalysis} from './hints.ts';
import {queensHelpText} from './help-text.ts';
import {QUEENS_LEGEND} from './legend.ts';
import {shortenGame, placedQueens} from './position.ts';
import {showQueens} from './queens-view.ts';
import {queensSearchText} from './search-text.ts';

const isComplete = (game: Game) => isSolved(game.size, placedQueens(game));

export const queens: Puzzle<QueensAnalysis> = {
	rules: {
		refusal(game, square) {
			if (!isOnBoard(square, game.size)) return explainOffBoard(square, game.size);
			if (!includesSquare(dealtMoves(game), square)) return undefined;
			return `${formatSquare(square)} holds a queen that the puzzle gives, so she stays`;
		},
		legalSquares: game =>
			safeSquares(game.size, placedQueens(game)).filter(
				square => !includesSquare(game.crosses, square),
			),
		isOver: isComplete,
		isSolved: isComplete,
		searchProblem(game) {
			const fixed = placedQueens(game);
			const [conflict] = attackingPairs(fixed);
			return conflict
				? refuse(`${explainAttack(conflict)}, so no solution keeps both: lift one first`)
				: accept({size: game.size, fixed});
		},
		dealSizes: GRADED_QUEENS_SIZES,
		isDealSlow: false,
		deal: dealGradedQueens,
	},
	hints: queensHints,
	display: {
		...queensHelpText,
		legend: QUEENS_LEGEND,
		...queensSearchText,
		task: ({size, moves}) =>
			`${plural(moves.length, 'given queen')}, and exactly one way to complete the ${formatSize(size)} board`,
		labelWidth: () => 1,
		showGame: showQueens,
		describe(game) {
			const placed = placedQueens(game);
			const last = game.moves.at(-1);
			const verb = last && includesSquare(placed, last) ? 'put on' : 'lifted from';
			const names = (squares: Game['moves']) => squares.map(formatSquare).join(', ');
			const position =
				placed.length > 0 ? `queens stand on ${names(placed)}` : 'the board is empty';
			return {
				lastMove: last && `A queen was ${verb} ${formatSquare(last)}. ${toSentence(position)}`,
				position,
				more: game.crosses.length > 0 ? [`Crossed out: ${names(game.crosses)}.`] : [],
			};
		},
		print(game) {
			const placed = placedQueens(game);
			const grid = formatGrid(
				game.size,
				placed.map(queen => [queen, 'Q']),
			);
			return `${grid}\n${isSolved(game.size, placed) ? 'Solved!' : `Queens: ${placed.length} of ${game.size}`}`;
		},
		flags: game => ({
			place: formatSquares(placedQueens(game).slice(game.deal?.count)),
		}),
	},
	solver: SOLVERS.queens,
	placing: {
		toggleCross: (game, square) =>
			includesSquare(placedQueens(game), square)
				? refuse(`${formatSquare(square)} holds a queen: only an empty square can be crossed out`)
				: accept({...game, crosses: toggleSquare(game.crosses, square)}),
		refusalWhenOver: (game, square) =>
			includesSquare(placedQueens(game), square)
				? undefined
				: 'The board is solved, and takes no more queens',
		shorten: shortenGame,
	},
};
