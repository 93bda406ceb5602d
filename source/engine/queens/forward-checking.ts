/**
 * Backtracking that looks ahead. It keeps the safe squares of every empty row, and combines two
 * ideas.
 *
 * Pruning: it rejects a queen that would leave some row with no safe square ("starves" the row).
 *
 * Ordering: it always fills next the row that has the fewest safe squares.
 */
import {formatSquare} from '../notation.ts';
import {shareExplored, type Algorithm, type Objection, type SearchState} from '../search/search.ts';
import {outOfOrder, takenBack} from '../search/turns.ts';
import {includesSquare, type Square} from '../square.ts';
import {whyAttacked} from './backtracking.ts';
import type {QueensEvent} from './events.ts';
import {meetSolution, noFindings, type Findings} from './families.ts';
import {emptyRows, lineBetween, squaresOfRow} from './rules.ts';

export interface OpenRow {
	readonly row: number;
	readonly options: readonly Square[];
}

export interface State extends SearchState, Findings {
	readonly pinned: number;
	/** For each depth, the rows still empty there. The one being filled comes first. */
	readonly open: Array<readonly OpenRow[]>;
	/** For each depth, how many of that row's options are finished. */
	readonly done: number[];
	candidate: Square | undefined;
	/** Whether the last queen has just been placed, and no queen or solution has followed her yet. */
	fresh: boolean;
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

function step(state: State): QueensEvent {
	const {pieces: queens, open, done, candidate} = state;
	const depth = open.length - 1;
	const rows = open[depth]!;
	const current = rows[0];

	if (candidate) {
		state.candidate = undefined;
		const rest = afterPlacing(rows.slice(1), candidate);
		if (rest[0]?.options.length === 0) {
			done[depth]!++;
			return {kind: 'reject', square: candidate, why: 'starves', row: rest[0].row};
		}
		queens.push(candidate);
		open.push(rest);
		done.push(0);
		state.fresh = true;
		return {kind: 'place', square: candidate};
	}

	if (!current && state.fresh) {
		state.fresh = false;
		return meetSolution(state, queens, state.pinned);
	}

	state.candidate = current?.options[done[depth]!];
	if (state.candidate) {
		const isChoice = done[depth] === 0 && rows.length > 1;
		return {kind: 'try', square: state.candidate, fewest: isChoice ? current!.options.length : 0};
	}

	if (depth === 0) return {kind: 'end', why: 'complete'};

	const square = queens.pop()!;
	open.pop();
	done.pop();
	done[depth - 1]!++;
	state.fresh = false;
	return current
		? {kind: 'backtrack', square, why: 'exhausted', row: current.row}
		: {kind: 'backtrack', square, why: 'solved'};
}

function whyNotPlace(
	{pieces, open, done}: State,
	square: Square,
	next: Square,
): Objection<QueensEvent> {
	const attacked = whyAttacked(pieces, square);
	if (attacked) return attacked;
	const [current, ...others] = open.at(-1)! as [OpenRow, ...OpenRow[]];
	const other = others.find(({row}) => row === square.row);
	if (other) {
		const fewest = current.options.length;
		const its = other.options.length;
		const clause =
			fewest < its
				? `row ${current.row} has fewer safe squares than row ${other.row}: ${fewest} against ${its}`
				: `row ${current.row} has as few safe squares as row ${other.row}, and is nearer the top`;
		return {mistake: 'the wrong row', clause};
	}
	const [tightest] = afterPlacing(others, square);
	if (tightest?.options.length === 0) {
		const rejection = {kind: 'reject', square, why: 'starves', row: tightest.row} as const;
		return {mistake: 'a square that starves a row', rejection};
	}
	return includesSquare(current.options.slice(0, done.at(-1)), square)
		? takenBack(square)
		: outOfOrder(`${formatSquare(square)} is safe, but ${formatSquare(next)} comes first`);
}

export const forwardChecking = {
	id: 'forward',
	name: 'Forward checking',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each safe square in it:', 'try'],
		['    if it starves a row: skip', 'reject'],
		['    place; solve(tightest row)', 'place'],
		['    lift the queen again', 'backtrack'],
	],
	prunes: true,
	choosesBy: {
		name: 'Safe squares',
		figures: ({size, pieces}) =>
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
			done: [0],
			candidate: undefined,
			fresh: true,
			...noFindings(),
		};
	},
	step,
	tree: {
		call: ({size, pieces}) => `solve(${openRows(size, pieces)[0]?.row ?? size})`,
		explored: ({open, done}) =>
			shareExplored(
				open.map((rows, depth) => ({done: done[depth]!, branches: rows[0]?.options.length ?? 0})),
			),
		whyNotPlace,
		whyNotLift: ({open}) =>
			`row ${open.at(-1)![0]!.row} still has a safe square to try that starves no row`,
	},
} as const satisfies Algorithm<QueensEvent, State>;
