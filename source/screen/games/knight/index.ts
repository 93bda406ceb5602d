import {boardOf, isHole, countOpenSquares, hasHoles} from '../../../engine/board.ts';
import {
	isFinished,
	legalMoves,
	movesPassingOver,
	findRefusal,
	countSteps,
} from '../../../engine/knight/rules.ts';
import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {explainRefusal, FINISHED, describeVerdict, listHoles} from '../../../describe/reasons.ts';
import {SOLVERS} from '../../../describe/solvers.ts';
import {formatWalkBoard} from '../../../describe/walk-board.ts';
import type {Game} from '../game.ts';
import {bestReplay, describeGoal, knightHints, type WalkAnalysis} from './hints.ts';
import {solveDealtWalk, describePuzzleResult, toWalk} from './goal.ts';
import {knightHelpText} from './help-text.ts';
import {KNIGHT_LEGEND} from './legend.ts';
import {showWalk} from './walk-view.ts';
import {knightSearchText} from './search-text.ts';

export const knight: Game<WalkAnalysis> = {
	rules: {
		refusal(position, square) {
			const refusal = findRefusal(toWalk(position), square);
			return refusal && explainRefusal(refusal);
		},
		legalSquares: position =>
			legalMoves(toWalk(position)).sort((a, b) => a.row - b.row || a.col - b.col),
		isOver: position => isFinished(toWalk(position)),
		isSolved: position => position.moves.length === solveDealtWalk(position)?.length,
		searchProblem: (position, cursor) =>
			SOLVERS.knight.problem({
				...boardOf(position),
				// On a hole, the cursor chooses no start, and the solver takes its usual one.
				fixed: position.moves.length > 0 || isHole(position, cursor) ? position.moves : [cursor],
			}),
	},
	hints: knightHints,
	display: {
		...knightHelpText,
		legend: KNIGHT_LEGEND,
		...knightSearchText,
		task: position =>
			hasHoles(position)
				? `visit all ${countOpenSquares(position)} squares, and leap over the holes`
				: `just one way goes on to ${solveDealtWalk(position)?.length} squares`,
		labelWidth: size => String(size * size - 1).length,
		showPosition: showWalk,
		describe(position) {
			const walk = toWalk(position);
			const [to, from] = walk.path.slice(-2).reverse().map(formatSquare);
			if (!to) return {lastMove: undefined, clause: 'the board is empty', more: listHoles(walk)};
			const moves = legalMoves(walk);
			return {
				lastMove: from
					? `Step ${countSteps(walk)}: the knight moved from ${from} to ${to}.`
					: `The knight starts on ${to}.`,
				clause: `the knight is on ${to}${from ? `, and came from ${from}` : ''}`,
				more: [
					...(moves.length > 0 ? [`Legal moves: ${moves.map(formatSquare).join(', ')}.`] : []),
					...listHoles(walk),
				],
			};
		},
		print(position) {
			const walk = toWalk(position);
			const ending = position.deal
				? [describePuzzleResult(position)]
				: [FINISHED, describeVerdict(walk)];
			return [formatWalkBoard(walk), ...(isFinished(walk) ? ending : [])].join('\n');
		},
		flags: ({moves, deal}) => ({moves: formatSquares(moves.slice(deal?.count))}),
	},
	solver: SOLVERS.knight,
	walking: {
		movesTowards: (position, cursor) => movesPassingOver(toWalk(position), cursor),
		pieceSquare: ({moves}) => moves.at(-1),
		score: ({moves}) => moves.length,
		describeGoal,
		bestReplay,
	},
};
