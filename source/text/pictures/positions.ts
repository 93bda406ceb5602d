/** Whole pictures of a board: a position as it was given, or as a search has it at some step. */
import {formatSquares} from '../../engine/notation.ts';
import type {Frame} from '../../engine/search/run.ts';
import type {Problem, SearchEvent} from '../../engine/search/search.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {PuzzleSearch, Solver, SolverName} from '../solvers.ts';
import {EVENT_GLYPHS} from '../steps.ts';
import {formatNumber} from '../words.ts';
import {badge, boardWidth, emptyBoard, piece} from './board.ts';
import {knightShapes} from './knight.ts';
import type {PieceName} from './pieces.ts';
import {queensShapes} from './queens.ts';
import {EVENT_COLOURS, formatPicture} from './svg.ts';

const SHAPES: Record<
	SolverName,
	(pieces: readonly Square[], event: never, problem: Problem) => string[]
> = {queens: queensShapes, knight: knightShapes};

/** The log's glyph on the square that a step is about, with a hollow piece if it has none. */
function markOf({kind, square}: SearchEvent, name: PieceName, pieces: readonly Square[]): string[] {
	if (!square) return [];
	return [
		...(includesSquare(pieces, square) ? [] : [piece(name, square, EVENT_COLOURS[kind], true)]),
		...badge(square, EVENT_GLYPHS[kind], EVENT_COLOURS[kind], 'bottom'),
	];
}

function boardOf(solver: Solver, problem: Problem, pieces: readonly Square[], event?: SearchEvent) {
	return {
		description:
			pieces.length > 0 ? `${solver.listing} ${formatSquares(pieces)}.` : 'The board is empty.',
		width: boardWidth(problem.size),
		height: boardWidth(problem.size),
		shapes: [
			...emptyBoard(problem.size),
			...SHAPES[solver.name](pieces, event as never, problem),
			...(event ? markOf(event, solver.piece, pieces) : []),
		],
	};
}

export const positionPicture = (solver: Solver, {size, fixed}: Problem): string =>
	formatPicture({
		...boardOf(solver, {size, fixed: []}, fixed),
		title: solver.title(size),
		caption: [],
	});

export function stepPicture({solver, algorithm, problem}: PuzzleSearch, frame: Frame): string {
	const event = frame.events.at(-1);
	const words = `Step ${formatNumber(frame.step)}: ${event ? solver.narrate(event) : 'the start'}`;
	const showsLast = frame.finished && frame.solutions > 0;
	return formatPicture({
		...boardOf(solver, problem, frame.pieces, event),
		title: `${solver.title(problem.size)}. ${algorithm.name}. ${words}`,
		caption: showsLast ? [words, solver.describeLast(frame)] : [words],
	});
}
