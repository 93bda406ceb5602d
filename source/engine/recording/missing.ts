/**
 * Explains a missing solution, by the most of it that was ever on the board, and what came next.
 */
import {attackOn} from '../queens/rules.ts';
import {includesSquare, sameSquare, type Square} from '../square.ts';
import {applyEvent, atStep, boardKey, queensAfter, type RecordedEvent} from './events.ts';
import type {Axis, Clue, Finding} from './finding.ts';
import type {Recording} from './recording.ts';

const otherAxis = (axis: Axis): Axis => (axis === 'row' ? 'col' : 'row');

/** Each placement, with its step, and the number of queens before it. */
function listPlacements(events: readonly RecordedEvent[]) {
	const queens: Square[] = [];
	return events.flatMap((event, index) => {
		const before = {step: index + 1, depth: queens.length};
		applyEvent(queens, event);
		return event.kind === 'place' ? {square: event.square, attack: event.attack, ...before} : [];
	});
}

type Placements = ReturnType<typeof listPlacements>;

const hasSecondTry = (placements: Placements) =>
	placements.some(({depth}, index) => depth !== index);

/** Whether the search fills rows or columns, and the depth at which it reaches a square. */
function findOrder(size: number, placements: Placements) {
	const orders = (['row', 'col'] as const).flatMap(axis =>
		[false, true].map(isReversed => ({
			axis,
			depthOf: (square: Square) => (isReversed ? size - 1 - square[axis] : square[axis]),
		})),
	);
	const countFits = ({depthOf}: (typeof orders)[number], among: Placements) =>
		among.filter(({square, depth}) => depthOf(square) === depth).length;
	const exact = orders.find(order => countFits(order, placements) === placements.length);
	if (exact && hasSecondTry(placements)) return exact;
	// Once a queen is left behind, the number of queens no longer tells the depth.
	const firstAttack = placements.findIndex(({attack}) => attack);
	const early = firstAttack < 0 ? placements : placements.slice(0, firstAttack);
	return orders.sort((a, b) => countFits(b, early) - countFits(a, early))[0]!;
}

const lifts = (event: RecordedEvent | undefined, square: Square) =>
	event?.kind === 'backtrack' && sameSquare(event.square, square);

/** The first queen that stays in a row that has one already, or in a column if it fills those. */
export function findLeftBehind(
	size: number,
	events: readonly RecordedEvent[],
): Finding | undefined {
	const placements = listPlacements(events);
	const {axis} = findOrder(size, placements);
	const queens: Square[] = [];
	for (const [index, event] of events.entries()) {
		if (event.kind === 'place') {
			const {square} = event;
			const left = queens.find(queen => queen[axis] === square[axis]);
			const next = events[index + 1];
			if (left && !lifts(next, square) && !lifts(next, left)) {
				const isLiftedLater = events.slice(index).some(later => lifts(later, left));
				const hasGoneOn = placements.some(
					one => one.step <= index && one.square[axis] !== left[axis],
				);
				return atStep(events, index + 1, {
					kind: 'left-behind',
					square,
					left,
					isLiftedLater,
					hasGoneOn,
				});
			}
		}
		applyEvent(queens, event);
	}
	return undefined;
}

/** The first step after which the board holds the most of these queens, and no others. */
export function findClosest(events: readonly RecordedEvent[], target: readonly Square[]): number {
	const count = {inside: 0, outside: 0};
	let best = {step: 0, inside: 0};
	for (const [index, event] of events.entries()) {
		if (event.kind !== 'place' && event.kind !== 'backtrack') continue;
		const side = includesSquare(target, event.square) ? 'inside' : 'outside';
		count[side] += event.kind === 'place' ? 1 : -1;
		if (count.outside === 0 && count.inside > best.inside) best = {step: index + 1, ...count};
	}
	return best.step;
}

/** The last step at which the board is as after `step`, before one of those queens is lifted. */
function findLastChance(events: readonly RecordedEvent[], step: number): number {
	const kept = queensAfter(events, step);
	let last = step;
	for (let index = step, added = 0; index < events.length; index++) {
		const event = events[index]!;
		if (event.kind === 'place') added++;
		if (event.kind !== 'backtrack') continue;
		if (includesSquare(kept, event.square)) break;
		if (--added === 0) last = index + 1;
	}
	return last;
}

/** Whether an attacked square comes before this one, along `across`. */
const isPastAttack = (queens: readonly Square[], square: Square, across: Axis): boolean =>
	[...Array(square[across]).keys()].some(at => attackOn(queens, {...square, [across]: at}));

/** A pattern counts only if every placement follows it, and the untried square would break it. */
function findClue(
	events: readonly RecordedEvent[],
	axis: Axis,
	queens: readonly Square[],
	untried: Square,
): Clue | undefined {
	const across = otherAxis(axis);
	const placements = listPlacements(events);
	if (!hasSecondTry(placements)) return {kind: 'one-try', axis};

	function isOnlyUntried(test: (queens: readonly Square[], square: Square) => boolean): boolean {
		const before: Square[] = [];
		return (
			test(queens, untried) &&
			events.every(event => {
				const isLike = event.kind === 'place' && test(before, event.square);
				applyEvent(before, event);
				return !isLike;
			})
		);
	}
	if (isOnlyUntried((before, square) => square[across] < (before.at(-1)?.[across] ?? 0))) {
		return {kind: 'only-onward', axis};
	}
	if (isOnlyUntried((_, square) => square[across] === untried[across])) {
		return {kind: 'unused', axis: across, isDepth: false};
	}
	if (isOnlyUntried((before, square) => isPastAttack(before, square, across))) {
		return {kind: 'stops-at-attack', axis};
	}
	if (isOnlyUntried((_, square) => square[axis] === untried[axis])) {
		return {kind: 'unused', axis, isDepth: true};
	}
	const used = new Set(placements.map(({square}) => boardKey([square])));
	const isUsedUp = used.size === placements.length && used.has(boardKey([untried]));
	return isUsedUp ? {kind: 'only-once', axis} : undefined;
}

/** Whether the board only ever receives solutions, which some other array has found. */
function isOnlyForPrinting({steps, printed = []}: Recording): boolean {
	let next = 0;
	return (
		printed.length > 1 &&
		steps.every(({kind, square}, index) => {
			while (next < printed.length && printed[next]!.after <= index) next++;
			return kind === 'lift' || includesSquare(printed[next]?.queens ?? [], square);
		})
	);
}

export function explainMissing(
	recording: Recording,
	events: readonly RecordedEvent[],
	missing: readonly Square[],
): Finding {
	const {size} = recording;
	if (isOnlyForPrinting(recording)) return atStep(events, events.length, {kind: 'elsewhere'});
	const leftBehind = findLeftBehind(size, events);
	if (leftBehind) return leftBehind;

	const placements = listPlacements(events);
	const atEnd = queensAfter(events, events.length);
	const solvedAt = events.findIndex(({kind}) => kind === 'solution') + 1;
	if (solvedAt > placements.at(-1)!.step) {
		return atStep(events, solvedAt, {kind: 'first-only', areQueensLeft: atEnd.length === size});
	}
	const first = placements[0]!.square;
	if (!includesSquare(missing, first) && !events.some(event => lifts(event, first))) {
		const square = atEnd.at(-1)!;
		const {line} = events[placements.findLast(one => one.square === square)!.step - 1]!;
		return {...atStep(events, events.length, {kind: 'never-lifted', square}), line};
	}

	const closest = findClosest(events, missing);
	const queens = queensAfter(events, closest);
	const newest = queens.at(-1);
	// A search that tests after placing would show every square that it tries after a kept queen.
	const attacked = placements.filter(({attack}) => attack);
	const testsAfterPlacing =
		attacked.length > 0 && attacked.every(({step, square}) => lifts(events[step], square));
	const keepsNone = placements.every(({depth}) => depth === 0);
	if (newest && lifts(events[closest], newest) && (keepsNone || testsAfterPlacing)) {
		return atStep(events, closest + 1, {kind: 'lifted-at-once', square: newest});
	}

	const {axis, depthOf} = findOrder(size, placements);
	const square = missing
		.filter(queen => !includesSquare(queens, queen))
		.sort((a, b) => depthOf(a) - depthOf(b))[0]!;
	const clue = findClue(events, axis, queens, square);
	// This step is not the program's own: review.ts adds it.
	const step = findLastChance(events, closest) + 1;
	const tried = placements
		.filter(one => one.step > closest && one.step < step && one.depth === queens.length)
		.map(one => one.square);
	return {kind: 'untried', square, tried, clue, step, queens, line: undefined};
}
