import {dealGradedKnight, GRADED_KNIGHT_SIZES} from '../../../engine/knight/graded.ts';
import {replayOf} from '../../../engine/knight/replay.ts';
import {
	DEFAULT_KNIGHT_SIZE,
	isFinished,
	legalMoves,
	movesBy,
	refusalOf,
	stepsOf,
} from '../../../engine/knight/rules.ts';
import {formatSquare, formatSquares} from '../../../engine/notation.ts';
import {sharedLength} from '../../../engine/square.ts';
import {explainRefusal, FINISHED, verdictOf} from '../../../text/reasons.ts';
import {formatWalkBoard} from '../../../text/walk-board.ts';
import type {Puzzle} from '../puzzle.ts';
import {answerTo, partingOf, provenLoss, startOfWalk, walkOf} from './goal.ts';
import {bestMove, formatTotal, outlookOf} from './outlook.ts';
import {leapDiagram} from './play-scene.ts';
import {knightSolver} from './solver.ts';
import {viewWalk} from './walk-view.ts';

export const knight: Puzzle = {
	title: 'Knight walk',
	blurb: 'never revisit a square, never turn back',
	rules: [
		'Put the knight on any square, then walk it as far as you can. A leap is an L: two squares one way, and one aside. It may not visit a square twice, and it may not turn back: a right angle is the sharpest turn allowed.',
		'Visit more than half of the board to sober up. No walk covers all of it, so the real puzzle is the longest one.',
		'A dealt puzzle is a walk under way, with exactly one longest way to finish.',
	],
	diagram: {
		scene: leapDiagram(),
		caption: 'After this leap from k, each ● is legal, and each × would turn back.',
	},
	legend: [
		['piece', 'the knight'],
		['trail', 'the start', 'k'],
		['trail', 'visited at this step', '7'],
		['came-from', 'where the last leap began', '7'],
		['target', 'a legal move'],
		['aimed', 'the move that Enter plays'],
		['turn-back', 'a turn back'],
		['tip', 'the tip'],
		['fork', 'the best walk leaves yours', '7'],
		['figure', 'moves onward from there', '2'],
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
	aim: (game, cursor) => movesBy(walkOf(game), cursor),
	restingPlace: ({moves}) => moves.at(-1),
	view: viewWalk,
	describe(game) {
		const walk = walkOf(game);
		const [from, to] = [walk.path.at(-2), walk.path.at(-1)].map(
			square => square && formatSquare(square),
		);
		if (!to) return {lastMove: undefined, position: 'the board is empty', more: []};
		const moves = legalMoves(walk);
		return {
			lastMove: from
				? `Step ${stepsOf(walk)}: the knight moved from ${from} to ${to}.`
				: `The knight starts on ${to}.`,
			position: `the knight is on ${to}${from ? `, and came from ${from}` : ''}`,
			more: moves.length > 0 ? [`Legal moves: ${moves.map(formatSquare).join(', ')}.`] : [],
		};
	},
	print(game) {
		const walk = walkOf(game);
		return [formatWalkBoard(walk), ...(isFinished(walk) ? [FINISHED, verdictOf(walk)] : [])].join(
			'\n',
		);
	},
	flags: ({moves, deal}) => ({moves: formatSquares(moves.slice(deal?.count))}),

	tip(game, coach) {
		const square = bestMove(walkOf(game), coach);
		return square && {square};
	},
	hasLiveFigure: (game, coach) =>
		game.moves.length > startOfWalk(game).length &&
		!isFinished(walkOf(game)) &&
		outlookOf(walkOf(game), coach) !== undefined,
	namedLoss: provenLoss,
	loss(game, coach) {
		const parting = partingOf(game, coach);
		if (!parting) return undefined;
		const {step, proven, best} = parting;
		if (step === undefined) {
			return {keep: step, sentence: `No move has lost the goal of ${best.length}.`};
		}
		const move = `Step ${step}, to ${formatSquare(game.moves[step]!)},`;
		const verdict = proven ? 'lost the goal' : 'is where the search loses sight of the goal';
		return {keep: step, sentence: `${move} ${verdict} of ${best.length}.`};
	},
	isOver: game => isFinished(walkOf(game)),
	score: ({moves}) => moves.length,
	goalFrom: (size, start, coach) => formatTotal(outlookOf({size, path: [start]}, coach)),
	isSolved: game => game.moves.length === answerTo(game)?.length,
	bestReplay(game, coach) {
		const best = partingOf(game, coach)?.best;
		if (!best) return undefined;
		const shared = sharedLength(best, game.moves);
		const fork = shared < game.moves.length ? shared : undefined;
		return {algorithm: replayOf(best), fixed: startOfWalk(game), fork};
	},

	dealer: {
		blurb: 'find the one longest way to finish',
		sizes: GRADED_KNIGHT_SIZES,
		isSlow: true,
		deal: (size, seed, level) => dealGradedKnight(size, seed, level).path,
		task: game => `just one way goes on to ${answerTo(game)?.length} squares`,
	},
	solver: knightSolver,
};
