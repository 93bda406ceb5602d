/** Checks a recording's steps, and numbers them as the events of a search. */
import {createAnyOrderRecorder, type SolutionEvent} from '../queens/families.ts';
import {attackOn, isSolved, type Attack} from '../queens/rules.ts';
import {includesSquare, isOnBoard, sameSquare, type Square} from '../square.ts';
import type {Fault, Finding, ImpossibleStep} from './finding.ts';
import type {Ending, RecordedStep, Recording} from './recording.ts';

/** Why a replay ends. */
export type ReplayEnd =
	| {readonly why: Ending['kind'] | 'cut' | 'repeats' | 'too-wide'}
	| {readonly why: ImpossibleStep | 'not-newest'; readonly square: Square};

type EventDetails =
	| {readonly kind: 'place'; readonly square: Square; readonly attack: Attack | undefined}
	| {readonly kind: 'backtrack'; readonly square: Square}
	/** The board has become a solution, whether or not it is printed. `key` is its `boardKey`. */
	| (SolutionEvent & {readonly key: string})
	/** The program printed a board that is no solution, or a solution for the second time. */
	| {readonly kind: 'dead-end'; readonly printed: readonly Square[]; readonly isRepeat: boolean}
	/** The step that the program left out. The tree shows it as a missing branch. */
	| {readonly kind: 'reject'; readonly square: Square; readonly isMissing: true}
	| ({readonly kind: 'end'} & ReplayEnd);

export type RecordedEvent = EventDetails & {
	readonly isRecorded: true;
	readonly line?: number | undefined;
	/** Set on the one event at which the finding is shown. */
	readonly finding?: Finding;
};

export type EventOf<Kind> = Extract<RecordedEvent, {kind: Kind}>;

export const isRecorded = (event: object | undefined): event is RecordedEvent =>
	event !== undefined && 'isRecorded' in event;

/** The same text for the same queens, in whatever order they were placed. */
export const boardKey = (queens: readonly Square[]): string =>
	queens
		.map(({row, col}) => `${row},${col}`)
		.sort()
		.join(' ');

/** Changes the queens, which are in the order placed, by one event. */
export function applyEvent(queens: Square[], event: RecordedEvent): void {
	if (event.kind === 'place') queens.push(event.square);
	if (event.kind !== 'backtrack') return;
	const index = queens.findLastIndex(queen => sameSquare(queen, event.square));
	queens.splice(index, 1);
}

/** The queens on the board after a step. */
export function queensAfter(events: readonly RecordedEvent[], step: number): Square[] {
	const queens: Square[] = [];
	for (const event of events.slice(0, step)) applyEvent(queens, event);
	return queens;
}

/** A fault, with the board and the line of its step. */
export const atStep = (events: readonly RecordedEvent[], step: number, fault: Fault): Finding => ({
	...fault,
	step,
	queens: queensAfter(events, step),
	line: events[step - 1]?.line,
});

function whyImpossible(size: number, queens: readonly Square[], {kind, square}: RecordedStep) {
	if (!isOnBoard(square, size)) return 'off-board';
	const isTaken = includesSquare(queens, square);
	if (kind === 'place') return isTaken ? 'taken' : undefined;
	return isTaken ? undefined : 'no-queen';
}

/** Step K is the event at index K - 1. The last is an `end`, at any step that is impossible. */
export function listEvents({size, steps, printed = [], ending, isCut}: Recording): RecordedEvent[] {
	const events: RecordedEvent[] = [];
	const queens: Square[] = [];
	const recordSolution = createAnyOrderRecorder({size});
	const seen = new Set<string>();
	const isRecorded = true;
	let boards = 0;

	for (let index = 0; ; index++) {
		for (; printed[boards]?.after === index; boards++) {
			const board = printed[boards]!.queens;
			const isRepeat = seen.has(boardKey(board));
			if (isSolved(size, board) && !isRepeat) seen.add(boardKey(board));
			else events.push({kind: 'dead-end', printed: board, isRepeat, isRecorded});
		}
		const step = steps[index];
		if (!step) break;
		const {kind, square, line} = step;
		const why = whyImpossible(size, queens, step);
		if (why) return [...events, {kind: 'end', why, square, line, isRecorded}];

		const event: RecordedEvent =
			kind === 'place'
				? {kind, square, attack: attackOn(queens, square), line, isRecorded}
				: {kind: 'backtrack', square, line, isRecorded};
		events.push(event);
		applyEvent(queens, event);
		if (kind === 'place' && isSolved(size, queens)) {
			events.push({...recordSolution(queens), key: boardKey(queens), isRecorded});
		}
	}
	const line = isCut || ending.kind === 'returned' ? undefined : ending.line;
	return [...events, {kind: 'end', why: isCut ? 'cut' : ending.kind, line, isRecorded}];
}
