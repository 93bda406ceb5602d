/**
 * Finds the step that explains a wrong outcome. The outcome alone decides whether a program is
 * wrong, so a right search is never faulted, in whatever order it works.
 */
import {attackingPairs} from '../queens/rules.ts';
import {flattenBatches, solutionBatches} from '../queens/solutions.ts';
import {sameSquare, type Square} from '../square.ts';
import {atStep, boardKey, queensAfter, type EventOf, type RecordedEvent} from './events.ts';
import type {Fault, Finding} from './finding.ts';
import {explainMissing, findClosest, findLeftBehind} from './missing.ts';
import type {Recording} from './recording.ts';

/** How often the last steps must come round, to count as a loop. */
const LOOP_ROUNDS = 3;

/** The first placement that comes again, in a search that ends by going round and round. */
function findRepeat(events: readonly RecordedEvent[]): Finding | undefined {
	const moves = events.flatMap(({kind, square}: {kind: string; square?: Square}, index) =>
		square && kind !== 'end' ? {kind, square, step: index + 1} : [],
	);
	moves.reverse();
	const isSame = (a: number, b: number) =>
		moves[a]!.kind === moves[b]!.kind && sameSquare(moves[a]!.square, moves[b]!.square);

	// As in Knuth-Morris-Pratt: the last `length` moves have the period `length - overlaps[length]`.
	const overlaps = new Int32Array(moves.length + 1);
	let loop: {length: number; period: number} | undefined;
	for (let length = 2, overlap = 0; length <= moves.length; length++) {
		while (overlap > 0 && !isSame(length - 1, overlap)) overlap = overlaps[overlap]!;
		if (isSame(length - 1, overlap)) overlap++;
		overlaps[length] = overlap;
		if (length >= LOOP_ROUNDS * (length - overlap)) loop = {length, period: length - overlap};
	}
	if (!loop) return undefined;
	const first = moves.slice(0, loop.length).findLastIndex(({kind}) => kind === 'place');
	const {square, step: earlierStep} = moves[first]!;
	return atStep(events, moves[first - loop.period]!.step, {kind: 'repeat', square, earlierStep});
}

function explainWrongBoard(size: number, events: readonly RecordedEvent[], step: number): Finding {
	const {printed, isRepeat} = events[step - 1] as EventOf<'dead-end'>;
	if (isRepeat) return {...atStep(events, step, {kind: 'printed-twice'}), queens: printed};

	// A program may keep its boards, and print them all at the end.
	const isOnBoard = boardKey(queensAfter(events, step)) === boardKey(printed);
	const shownAt = isOnBoard ? step : findClosest(events.slice(0, step), printed);
	const queens = queensAfter(events, shownAt);
	if (!isOnBoard && (queens.length < printed.length || printed.length === 0)) {
		return atStep(events, step, {kind: 'misprinted', printed});
	}
	if (queens.length < size) return atStep(events, shownAt, {kind: 'not-full'});

	const attack = attackingPairs(queens)[0]!;
	const before = events.slice(0, shownAt);
	const placedAt =
		before.findLastIndex(event => event.kind === 'place' && sameSquare(event.square, attack.to)) +
		1;
	const leftBehind = findLeftBehind(size, events);
	return leftBehind && leftBehind.step <= shownAt
		? leftBehind
		: atStep(events, placedAt, {kind: 'attack', attack});
}

function findFirstMissing(size: number, found: ReadonlySet<string>): Square[] | undefined {
	for (const columns of flattenBatches(solutionBatches({size}))) {
		const solution = columns.map((col, row) => ({row, col}));
		if (!found.has(boardKey(solution))) return solution;
	}
	return undefined;
}

/** What is wrong with a program, or `undefined` if it found every solution, and ended. */
export function findFault(
	recording: Recording,
	events: readonly RecordedEvent[],
): Finding | undefined {
	const {size, steps, printed, unreadable, ending, isCut} = recording;
	const atEnd = (fault: Fault) => atStep(events, events.length, fault);
	const end = events.at(-1) as EventOf<'end'>;
	if ('square' in end && end.why !== 'not-newest') {
		const leftBehind = end.why === 'taken' ? findLeftBehind(size, events) : undefined;
		return leftBehind ?? atEnd({kind: end.why, square: end.square});
	}

	const repeat = ending.kind === 'returned' ? undefined : findRepeat(events);
	if (repeat) return repeat;
	const isUnseen =
		recording.isUnseen || (steps.length === 0 && printed?.some(({queens}) => queens.length > 0));
	const wrongStep = events.findIndex(({kind}) => kind === 'dead-end') + 1;
	if (wrongStep > 0) {
		if (isUnseen) return atEnd({kind: 'elsewhere'});
		const isPastCut = isCut && events.slice(wrongStep).every(event => !('square' in event));
		return isPastCut ? atEnd({kind: 'too-long'}) : explainWrongBoard(size, events, wrongStep);
	}
	if (ending.kind !== 'returned') {
		if (isCut) return atEnd({kind: 'too-long'});
		if (ending.kind === 'crashed') return atEnd({...ending, kind: 'crash'});
		return atEnd({kind: isUnseen ? 'elsewhere' : 'stuck'});
	}
	if (unreadable) return atEnd({kind: 'unreadable', reason: unreadable});

	const solutions = events.flatMap((event, index) =>
		event.kind === 'solution' ? {step: index + 1, key: event.key} : [],
	);
	const found = new Set(
		printed?.map(({queens}) => boardKey(queens)) ?? solutions.map(({key}) => key),
	);
	const missing = findFirstMissing(size, found);
	if (!missing) return undefined;
	if (isUnseen) return atEnd({kind: 'elsewhere'});
	if (steps.length === 0) return {...atEnd({kind: 'no-steps'}), line: recording.undoneLine};
	const unprinted = solutions.find(({key}) => !found.has(key));
	if (unprinted) return atStep(events, unprinted.step, {kind: 'not-printed'});
	if (isCut) return atEnd({kind: 'too-long'});
	// A log cannot say that its program was stopped.
	return (printed ? undefined : findRepeat(events)) ?? explainMissing(recording, events, missing);
}
