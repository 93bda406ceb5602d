/**
 * A family is a solution with its rotations and reflections.
 *
 * Telling a new family from an old one needs no memory. Two solutions share their search's path as
 * far as the first row in which they differ, and there the one further left was met first. So an
 * image of a solution has been met already just if it holds the pinned queens and is that one.
 */
import type {Square} from '../square.ts';
import {imageOf, symmetriesBetween, towardsEarlier, type Symmetry} from './symmetry.ts';

/** Above this size there are too many families to keep, and they are only counted. */
const MAX_LISTED_SIZE = 10;

export interface Family {
	/** Its first member, as each row's column, and which solution of the search that was. */
	readonly columns: readonly number[];
	readonly number: number;
	/** 8, or fewer if some turn leaves its solutions as they are. */
	readonly members: number;
	readonly met: number;
}

/** The solutions that a search has met. */
export interface Findings {
	solutions: number;
	familyCount: number;
	/** In the order met. It is replaced, never changed, so events can share it. */
	families: readonly Family[];
}

export const noFindings = (): Findings => ({solutions: 0, familyCount: 0, families: []});

export interface SolutionEvent {
	readonly kind: 'solution';
	readonly number: number;
	/** What makes this solution of an earlier one. A new family has none. */
	readonly symmetry: Symmetry['name'] | undefined;
	/** Its family, if families are listed. */
	readonly family: Family | undefined;
	readonly familyCount: number;
	readonly families: readonly Family[];
}

export function columnsOf(queens: readonly Square[]): number[] {
	const columns = Array<number>(queens.length).fill(0);
	for (const {row, col} of queens) columns[row] = col;
	return columns;
}

/** Counts `columns` in its family's entry, which is added if this is its first member. */
function enlist(findings: Findings, columns: readonly number[]): Family {
	const {families, solutions: number} = findings;
	const known = families.find(family => symmetriesBetween(family.columns, columns).length > 0);
	const members = 8 / (1 + symmetriesBetween(columns, columns).length);
	const family = known ? {...known, met: known.met + 1} : {columns, number, members, met: 1};
	findings.families = known
		? families.with(families.indexOf(known), family)
		: [...families, family];
	return family;
}

/** Adds a solution to the findings. `queens` are in the order placed, the `pinned` ones first. */
export function meetSolution(
	findings: Findings,
	queens: readonly Square[],
	pinned: number,
): SolutionEvent {
	const number = ++findings.solutions;
	const columns = columnsOf(queens);
	const rows = queens.map(({row}) => row);
	// Repair meets one solution out of order, and the first of any search is new.
	const back = number > 1 ? towardsEarlier(columns, queens.slice(0, pinned), rows) : undefined;
	const family = queens.length <= MAX_LISTED_SIZE ? enlist(findings, columns) : undefined;
	const earlier = back && (family?.columns ?? imageOf(columns, back));
	if (!earlier) findings.familyCount++;
	const symmetry = earlier && symmetriesBetween(earlier, columns)[0]!.name;
	const {familyCount, families} = findings;
	return {kind: 'solution', number, symmetry, family, familyCount, families};
}
