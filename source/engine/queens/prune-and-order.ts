/**
 * Backtracking that keeps the safe squares of every empty row. That allows two improvements, and
 * each has its own switch. Read backtracking.ts first: it has neither.
 *
 * Pruning: it rejects a queen that would leave some row with no safe square.
 *
 * Ordering: it always fills next the row that has the fewest safe squares.
 *
 * Textbooks call the first "forward checking", and the second "minimum remaining values".
 */
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
	type BoardState,
	type Improvements,
	type Objection,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, alreadyTried} from '../search/quiz.ts';
import {includesSquare, type Square} from '../square.ts';
import {whyAttacked} from './backtracking.ts';
import type {QueensEvent} from './events.ts';
import {recordSolution, noSolutionsYet, type SolutionsFound} from './families.ts';
import {emptyRows, lineBetween, squaresOfRow} from './rules.ts';

export interface OpenRow {
	readonly row: number;
	readonly options: readonly Square[];
}

export interface ImprovedQueensState extends SearchState, Improvements, SolutionsFound {
	readonly givenCount: number;
	/** For each depth, the rows still empty there. The one being filled comes first. */
	readonly open: Array<readonly OpenRow[]>;
	/** For each depth, how many of that row's options are finished. */
	readonly triedCounts: number[];
	candidate: Square | undefined;
	/** True at the start and after placing a queen. False after a solution or a backtrack. */
	hasJustPlaced: boolean;
}

/** Crosses out what `queen` attacks. */
const afterPlacing = (rows: readonly OpenRow[], queen: Square): OpenRow[] =>
	rows.map(({row, options}) => ({
		row,
		options: options.filter(square => !lineBetween(queen, square)),
	}));

const fewestFirst = (a: OpenRow, b: OpenRow) =>
	a.options.length - b.options.length || a.row - b.row;

const isBlocked = ({options}: OpenRow) => options.length === 0;

/** The empty rows of a position with their safe squares. The row to fill next comes first. */
function listOpenRows(position: BoardState, {orders}: Improvements): OpenRow[] {
	const {size, pieces} = position;
	const rows = pieces.reduce(
		afterPlacing,
		emptyRows(size, pieces).map((row): OpenRow => ({row, options: squaresOfRow(position, row)})),
	);
	return orders ? rows.sort(fewestFirst) : rows;
}

function step(state: ImprovedQueensState): QueensEvent {
	const {pieces: queens, open, triedCounts, candidate} = state;
	const depth = open.length - 1;
	const rows = open[depth]!;
	const current = rows[0];

	// The last step tried a square: prune it, or place a queen on it.
	if (candidate) {
		state.candidate = undefined;
		const rest = afterPlacing(rows.slice(1), candidate);
		if (state.orders) rest.sort(fewestFirst);
		const blocked = state.prunes && rest.find(isBlocked);
		if (blocked) {
			triedCounts[depth]!++;
			return {kind: 'reject', square: candidate, why: 'blocks-row', row: blocked.row};
		}
		queens.push(candidate);
		open.push(rest);
		triedCounts.push(0);
		state.hasJustPlaced = true;
		return {kind: 'place', square: candidate};
	}

	if (!current && state.hasJustPlaced) {
		state.hasJustPlaced = false;
		return recordSolution(state, queens, state.givenCount);
	}

	// Try the next safe square of the current row, if there is one.
	state.candidate = current?.options[triedCounts[depth]!];
	if (state.candidate) {
		const isChoice = state.orders && triedCounts[depth] === 0 && rows.length > 1;
		return {kind: 'try', square: state.candidate, fewest: isChoice ? current!.options.length : 0};
	}

	if (depth === 0) return {kind: 'end', why: 'complete'};

	// Backtrack: lift the last queen.
	const square = queens.pop()!;
	open.pop();
	triedCounts.pop();
	triedCounts[depth - 1]!++;
	state.hasJustPlaced = false;
	return current
		? {
				kind: 'backtrack',
				square,
				why: isBlocked(current) ? 'blocked' : 'exhausted',
				row: current.row,
			}
		: {kind: 'backtrack', square, why: 'solved'};
}

/** For the quiz, with ordering: why the search fills `current` and not `other`. */
function whyNotThatRow(current: OpenRow, other: OpenRow): string {
	const fewest = current.options.length;
	const otherCount = other.options.length;
	return fewest < otherCount
		? `row ${current.row} has fewer safe squares than row ${other.row}: ${fewest} against ${otherCount}`
		: `row ${current.row} has as few safe squares as row ${other.row}, and is nearer the top`;
}

function whyNotPlace(
	{pieces, open, triedCounts, prunes, orders}: ImprovedQueensState,
	square: Square,
	next: Square,
): Objection<QueensEvent> {
	const attacked = whyAttacked(pieces, square);
	if (attacked) return attacked;
	const name = formatSquare(square);
	const [current, ...others] = open.at(-1)! as [OpenRow, ...OpenRow[]];
	const other = others.find(({row}) => row === square.row);
	if (other) {
		const clause = orders
			? whyNotThatRow(current, other)
			: `${name} is safe, but the search is on row ${current.row}`;
		return {mistake: 'the wrong row', clause};
	}
	const blocked = prunes && afterPlacing(others, square).sort(fewestFirst).find(isBlocked);
	if (blocked) {
		const rejection = {kind: 'reject', square, why: 'blocks-row', row: blocked.row} as const;
		return {mistake: 'a queen that leaves a row no safe square', rejection};
	}
	return includesSquare(current.options.slice(0, triedCounts.at(-1)), square)
		? alreadyTried(square)
		: outOfOrder(`${name} is safe, but ${formatSquare(next)} comes first`);
}

function whyNotLift({open, prunes}: ImprovedQueensState): string {
	const {row} = open.at(-1)![0]!;
	return prunes
		? `row ${row} still has a square to try that leaves every row a safe square`
		: `row ${row} still has a safe square to try`;
}

type QueensAlgorithmParts = Omit<
	Algorithm<QueensEvent, ImprovedQueensState>,
	'id' | 'name' | 'rule' | 'pseudocode'
>;

const withImprovements = (improvements: Improvements): QueensAlgorithmParts => ({
	improvements,
	heuristic: {
		name: 'Safe squares',
		explanation: 'The number beside a row counts its safe squares.',
		values: position =>
			listOpenRows(position, improvements).map(({row, options}, rank) => ({
				row,
				value: options.length,
				isChosen: improvements.orders && rank === 0,
			})),
	},
	start: ({size, holes, fixed}) => ({
		prunes: improvements.prunes,
		orders: improvements.orders,
		pieces: [...fixed],
		givenCount: fixed.length,
		open: [listOpenRows({size, holes, pieces: fixed}, improvements)],
		triedCounts: [0],
		candidate: undefined,
		hasJustPlaced: true,
		...noSolutionsYet({size, holes}),
	}),
	step,
	tree: {
		describeCall: position =>
			`solve(${listOpenRows(position, improvements)[0]?.row ?? position.size})`,
		estimateExplored: ({open, triedCounts}) =>
			fractionExplored(
				open.map((rows, depth) => ({
					done: triedCounts[depth]!,
					branches: rows[0]?.options.length ?? 0,
				})),
			),
	},
	quiz: {
		whyNotPlace,
		whyNotLift,
	},
});

export const pruningQueens = {
	id: 'prune',
	name: 'Pruning only',
	shortName: 'Pruning',
	rule: 'Fill rows from the top, each from the left, but skip a square that leaves some row no safe square.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each safe square in it:', 'try'],
		['    count what it leaves safe'],
		['    if a row has none: skip it', 'reject'],
		['    place; solve(next row)', 'place'],
		['    lift the queen', 'backtrack'],
	],
	...withImprovements({prunes: true, orders: false}),
} as const satisfies Algorithm<QueensEvent, ImprovedQueensState>;

export const orderingQueens = {
	id: 'order',
	name: 'Ordering only',
	shortName: 'Ordering',
	rule: 'Take the highest row of those with the fewest safe squares, and try its safe squares from the left.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each safe square in it:', 'try'],
		['    next = row with fewest left'],
		['    place; solve(next)', 'place'],
		['    lift the queen', 'backtrack'],
	],
	...withImprovements({prunes: false, orders: true}),
} as const satisfies Algorithm<QueensEvent, ImprovedQueensState>;

export const forwardChecking = {
	id: 'forward',
	name: 'Pruning and ordering',
	shortName: 'Both',
	rule: 'Try the highest row with the fewest safe squares, from the left. Skip a queen that leaves a row no safe square.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each safe square in it:', 'try'],
		['    next = row with fewest left'],
		['    if next has none: skip it', 'reject'],
		['    place; solve(next)', 'place'],
		['    lift the queen', 'backtrack'],
	],
	...withImprovements({prunes: true, orders: true}),
} as const satisfies Algorithm<QueensEvent, ImprovedQueensState>;
