/** Whole pictures of a board: a position as it was given, or as a search has it at some step. */
import {formatSquares} from '../../engine/notation.ts';
import type {Frame} from '../../engine/search/run.ts';
import type {Problem, SearchEvent} from '../../engine/search/search.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import {EVENT_GLYPHS} from '../steps.ts';
import type {Search, Subject, SubjectName} from '../traces/subjects.ts';
import {formatNumber, plural} from '../words.ts';
import {badge, boardWidth, emptyBoard, piece} from './board.ts';
import {knightShapes} from './knight.ts';
import type {PieceName} from './pieces.ts';
import {queensShapes} from './queens.ts';
import {EVENT_COLOURS, formatPicture} from './svg.ts';

interface Painter {
	readonly piece: PieceName;
	shapes(pieces: readonly Square[], event: SearchEvent | undefined, problem: Problem): string[];
	/** What comes before the list of the pieces' squares. */
	readonly listing: string;
	/** What to say of the solution that a finished search leaves on the board. */
	last(frame: Frame): string;
}

const PAINTERS: Record<SubjectName, Painter> = {
	queens: {
		piece: 'queen',
		shapes: queensShapes,
		listing: 'Queens stand on',
		last: ({solutions}) =>
			solutions > 1 ? `The last of ${plural(solutions, 'solution')}` : 'The one solution found',
	},
	knight: {
		piece: 'knight',
		shapes: knightShapes,
		listing: 'The knight visits',
		last: ({pieces}) => `The longest walk: ${plural(pieces.length, 'square')}`,
	},
};

/** The log's glyph on the square that a step is about, with a hollow piece if it has none. */
function markOf({kind, square}: SearchEvent, name: PieceName, pieces: readonly Square[]): string[] {
	if (!square) return [];
	return [
		...(includesSquare(pieces, square) ? [] : [piece(name, square, EVENT_COLOURS[kind], true)]),
		...badge(square, EVENT_GLYPHS[kind], EVENT_COLOURS[kind], 'bottom'),
	];
}

function boardOf(
	subject: Subject,
	problem: Problem,
	pieces: readonly Square[],
	event?: SearchEvent,
) {
	const painter = PAINTERS[subject.name];
	return {
		description:
			pieces.length > 0 ? `${painter.listing} ${formatSquares(pieces)}.` : 'The board is empty.',
		width: boardWidth(problem.size),
		height: boardWidth(problem.size),
		shapes: [
			...emptyBoard(problem.size),
			...painter.shapes(pieces, event, problem),
			...(event ? markOf(event, painter.piece, pieces) : []),
		],
	};
}

export const positionPicture = (subject: Subject, {size, fixed}: Problem): string =>
	formatPicture({
		...boardOf(subject, {size, fixed: []}, fixed),
		title: subject.title(size),
		caption: [],
	});

export function stepPicture({subject, algorithm, problem}: Search, frame: Frame): string {
	const event = frame.events.at(-1);
	const words = `Step ${formatNumber(frame.step)}: ${event ? subject.narrate(event) : 'the start'}`;
	const showsLast = frame.finished && frame.solutions > 0;
	return formatPicture({
		...boardOf(subject, problem, frame.pieces, event),
		title: `${subject.title(problem.size)}. ${algorithm.name}. ${words}`,
		caption: showsLast ? [words, PAINTERS[subject.name].last(frame)] : [words],
	});
}
