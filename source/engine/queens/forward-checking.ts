/**
 * Backtracking that looks ahead. It keeps the safe squares of every empty row, and combines two
 * ideas.
 *
 * Pruning: it rejects a queen that would leave some row with no safe square ("starves" the row).
 *
 * Ordering: it always fills next the row that has the fewest safe squares.
 */
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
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

export interface ForwardCheckingState extends SearchState, SolutionsFound {
	readonly pinned: number;
	/** For each depth, the rows still empty there. The one being filled comes first. */
	readonly open: Array<readonly OpenRow[]>;
	/** For each depth, how many of that row's options are finished. */
	readonly triedCounts: number[];
	candidate: Square | undefined;
	/** Whether the last queen has just been placed, and no queen or solution has followed her yet. */
	hasJustPlaced: boolean;
}

/** Crosses out what `queen` attacks, and sorts the rows by how many options they have left. */
const afterPlacing = (rows: readonly OpenRow[], queen: Square): OpenRow[] =>
	rows
		.map(({row, options}) => ({
			row,
			options: options.filter(square => !lineBetween(queen, square)),
		}))
		.sort((a, b) => a.options.length - b.options.length || a.row - b.row);

/** The empty rows of a position with their safe squares, the one with the fewest first. */
const openRows = (size: number, queens: readonly Square[]): OpenRow[] =>
	queens.reduce(
		afterPlacing,
		emptyRows(size, queens).map((row): OpenRow => ({row, options: squaresOfRow(size, row)})),
	);

function step(state: ForwardCheckingState): QueensEvent {
	const {pieces: queens, open, triedCounts, candidate} = state;
	const depth = open.length - 1;
	const rows = open[depth]!;
	const current = rows[0];

	if (candidate) {
		state.candidate = undefined;
		const rest = afterPlacing(rows.slice(1), candidate);
		if (rest[0]?.options.length === 0) {
			triedCounts[depth]!++;
			return {kind: 'reject', square: candidate, why: 'starves', row: rest[0].row};
		}
		queens.push(candidate);
		open.push(rest);
		triedCounts.push(0);
		state.hasJustPlaced = true;
		return {kind: 'place', square: candidate};
	}

	if (!current && state.hasJustPlaced) {
		state.hasJustPlaced = false;
		return recordSolution(state, queens, state.pinned);
	}

	state.candidate = current?.options[triedCounts[depth]!];
	if (state.candidate) {
		const isChoice = triedCounts[depth] === 0 && rows.length > 1;
		return {kind: 'try', square: state.candidate, fewest: isChoice ? current!.options.length : 0};
	}

	if (depth === 0) return {kind: 'end', why: 'complete'};

	const square = queens.pop()!;
	open.pop();
	triedCounts.pop();
	triedCounts[depth - 1]!++;
	state.hasJustPlaced = false;
	return current
		? {kind: 'backtrack', square, why: 'exhausted', row: current.row}
		: {kind: 'backtrack', square, why: 'solved'};
}

function whyNotPlace(
	{pieces, open, triedCounts}: ForwardCheckingState,
	square: Square,
	next: Square,
): Objection<QueensEvent> {
	const attacked = whyAttacked(pieces, square);
	if (attacked) return attacked;
	const [current, ...others] = open.at(-1)! as [OpenRow, ...OpenRow[]];
	const other = others.find(({row}) => row === square.row);
	if (other) {
		const fewest = current.options.length;
		const otherCount = other.options.length;
		const clause =
			fewest < otherCount
				? `row ${current.row} has fewer safe squares than row ${other.row}: ${fewest} against ${otherCount}`
				: `row ${current.row} has as few safe squares as row ${other.row}, and is nearer the top`;
		return {mistake: 'the wrong row', clause};
	}
	const [tightest] = afterPlacing(others, square);
	if (tightest?.options.length === 0) {
		const rejection = {kind: 'reject', square, why: 'starves', row: tightest.row} as const;
		return {mistake: 'a square that starves a row', rejection};
	}
	return includesSquare(current.options.slice(0, triedCounts.at(-1)), square)
		? alreadyTried(square)
		: outOfOrder(`${formatSquare(square)} is safe, but ${formatSquare(next)} comes first`);
}

export const forwardChecking = {
	id: 'forward',
	name: 'Forward checking',
	rule: 'Fill the row with fewest safe squares (top on a tie) from the left; skip a square that leaves a row none.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each safe square in it:', 'try'],
		['    if it starves a row: skip', 'reject'],
		['    place; solve(tightest row)', 'place'],
		['    lift the queen again', 'backtrack'],
	],
	prunes: true,
	heuristic: {
		name: 'Safe squares',
		values: ({size, pieces}) =>
			openRows(size, pieces).map(({row, options}, rank) => ({
				row,
				value: options.length,
				isChosen: rank === 0,
			})),
	},
	start({size, fixed}) {
		return {
			pieces: [...fixed],
			pinned: fixed.length,
			open: [openRows(size, fixed)],
			triedCounts: [0],
			candidate: undefined,
			hasJustPlaced: true,
			...noSolutionsYet(),
		};
	},
	step,
	tree: {
		describeCall: ({size, pieces}) => `solve(${openRows(size, pieces)[0]?.row ?? size})`,
		estimateExplored: ({open, triedCounts}) =>
			fractionExplored(
				open.map((rows, depth) => ({
					done: triedCounts[depth]!,
					branches: rows[0]?.options.length ?? 0,
				})),
			),
		whyNotPlace,
		whyNotLift: ({open}) =>
			`row ${open.at(-1)![0]!.row} still has a safe square to try that starves no row`,
	},
} as const satisfies Algorithm<QueensEvent, ForwardCheckingState>;
