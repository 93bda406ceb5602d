import {boardOf, whyClosed, isHole} from '../../../engine/board.ts';
import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {attackingPairs, isSolved, safeSquares} from '../../../engine/queens/rules.ts';
import {accept, refuse} from '../../../engine/result.ts';
import {includesSquare, toggleSquare} from '../../../engine/square.ts';
import {formatGrid} from '../../../describe/grid.ts';
import {explainAttack, explainClosed, listHoles} from '../../../describe/reasons.ts';
import {SOLVERS} from '../../../describe/solvers.ts';
import {formatSize, plural, toSentence} from '../../../describe/words.ts';
import {dealtMoves, type Position} from '../position.ts';
import type {Game} from '../game.ts';
import {queensHints, type QueensAnalysis} from './hints.ts';
import {queensHelpText} from './help-text.ts';
import {QUEENS_LEGEND} from './legend.ts';
import {shortenPosition, placedQueens} from './position.ts';
import {showQueens} from './queens-view.ts';
import {queensSearchText} from './search-text.ts';

const isComplete = (position: Position) => isSolved(position.size, placedQueens(position));

export const queens: Game<QueensAnalysis> = {
	rules: {
		refusal(position, square) {
			const closed = whyClosed(position, square);
			if (closed) return explainClosed(closed);
			if (!includesSquare(dealtMoves(position), square)) return undefined;
			return `${formatSquare(square)} holds a queen that the puzzle gives, so she stays`;
		},
		legalSquares: position =>
			safeSquares(position, placedQueens(position)).filter(
				square => !includesSquare(position.crosses, square),
			),
		isOver: isComplete,
		isSolved: isComplete,
		searchProblem(position) {
			const fixed = placedQueens(position);
			const [conflict] = attackingPairs(fixed);
			return conflict
				? refuse(`${explainAttack(conflict)}, so no solution keeps both: lift one first`)
				: accept({...boardOf(position), fixed});
		},
	},
	hints: queensHints,
	display: {
		...queensHelpText,
		legend: QUEENS_LEGEND,
		...queensSearchText,
		task: ({size, holes, moves}) =>
			holes
				? `place ${plural(size, 'queen')} between the holes, in the one way that works`
				: `${plural(moves.length, 'given queen')}, and exactly one way to complete the ${formatSize(size)} board`,
		labelWidth: () => 1,
		showPosition: showQueens,
		describe(position) {
			const placed = placedQueens(position);
			const last = position.moves.at(-1);
			const verb = last && includesSquare(placed, last) ? 'put on' : 'lifted from';
			const names = (squares: Position['moves']) => squares.map(formatSquare).join(', ');
			const clause = placed.length > 0 ? `queens stand on ${names(placed)}` : 'the board is empty';
			return {
				lastMove: last && `A queen was ${verb} ${formatSquare(last)}. ${toSentence(clause)}`,
				clause,
				more: [
					...(position.crosses.length > 0 ? [`Crossed out: ${names(position.crosses)}.`] : []),
					...listHoles(position),
				],
			};
		},
		print(position) {
			const placed = placedQueens(position);
			const grid = formatGrid(
				position,
				placed.map(queen => [queen, 'Q']),
			);
			return `${grid}\n${isSolved(position.size, placed) ? 'Solved!' : `Queens: ${placed.length} of ${position.size}`}`;
		},
		flags: position => ({
			place: formatSquares(placedQueens(position).slice(position.deal?.count)),
		}),
	},
	solver: SOLVERS.queens,
	placing: {
		toggleCross(position, square) {
			const name = formatSquare(square);
			if (isHole(position, square)) return refuse(`${name} is a hole, and needs no cross`);
			return includesSquare(placedQueens(position), square)
				? refuse(`${name} holds a queen: only an empty square can be crossed out`)
				: accept({...position, crosses: toggleSquare(position.crosses, square)});
		},
		refusalWhenOver: (position, square) =>
			includesSquare(placedQueens(position), square)
				? undefined
				: 'The board is solved, and takes no more queens',
		shorten: shortenPosition,
	},
};
