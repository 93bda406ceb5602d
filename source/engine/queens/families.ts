/**
 * A family is a solution together with its rotations and reflections (its "images").
 *
 * We can tell whether a family is new without storing earlier solutions. Of two solutions, the
 * search first finds the one that is further left in the first row where they differ. So an image
 * was found earlier exactly when it contains the given queens and comes first in that order.
 */
import {hasHoles, type Board} from '../board.ts';
import type {Square} from '../square.ts';
import {
	applySymmetry,
	SYMMETRIES,
	symmetriesBetween,
	findSymmetryToEarlier,
	type Symmetry,
} from './symmetry.ts';

/** Above this size there are too many families to keep, and they are only counted. */
const MAX_LISTED_SIZE = 10;

export interface SolutionFamily {
	/** The first member found, as each row's column, and its number among the search's solutions. */
	readonly columns: readonly number[];
	readonly number: number;
	/** The family's size: 8, or fewer for a symmetric solution. `met` counts those found. */
	readonly members: number;
	readonly met: number;
}

/** The solutions that a search has found so far. */
export interface SolutionsFound {
	/** Holes spoil a board's symmetry, so its solutions have no families. */
	readonly hasFamilies: boolean;
	solutions: number;
	familyCount: number;
	/** In the order found. The array is replaced, never changed, so events can share it. */
	families: readonly SolutionFamily[];
}

export const noSolutionsYet = (board: Board): SolutionsFound => ({
	hasFamilies: !hasHoles(board),
	solutions: 0,
	familyCount: 0,
	families: [],
});

export interface SolutionEvent {
	readonly kind: 'solution';
	readonly number: number;
	/** The symmetry that turns an earlier solution into this one, or `undefined` for a new family. */
	readonly symmetry: Symmetry['name'] | undefined;
	/** Its family, if families are listed. */
	readonly family: SolutionFamily | undefined;
	/** It is 0 on a board with holes. */
	readonly familyCount: number;
	readonly families: readonly SolutionFamily[];
}

export function queensToColumns(queens: readonly Square[]): number[] {
	const columns = Array<number>(queens.length).fill(0);
	for (const {row, col} of queens) columns[row] = col;
	return columns;
}

/** Counts `columns` in its family's entry, which is added if this is its first member. */
function addToFamily(found: SolutionsFound, columns: readonly number[]): SolutionFamily {
	const {families, solutions: number} = found;
	const known = families.find(family => symmetriesBetween(family.columns, columns).length > 0);
	const members = 8 / (1 + symmetriesBetween(columns, columns).length);
	const family = known ? {...known, met: known.met + 1} : {columns, number, members, met: 1};
	found.families = known ? families.with(families.indexOf(known), family) : [...families, family];
	return family;
}

/** Records a solution and returns its event. `queens` are in the order placed, given first. */
export function recordSolution(
	found: SolutionsFound,
	queens: readonly Square[],
	givenCount: number,
): SolutionEvent {
	const number = ++found.solutions;
	if (!found.hasFamilies) {
		return {
			kind: 'solution',
			number,
			symmetry: undefined,
			family: undefined,
			familyCount: 0,
			families: [],
		};
	}
	const columns = queensToColumns(queens);
	const rows = queens.map(({row}) => row);
	// The first solution always starts a family. Min-conflicts finds only that one.
	const back =
		number > 1 ? findSymmetryToEarlier(columns, queens.slice(0, givenCount), rows) : undefined;
	const family = queens.length <= MAX_LISTED_SIZE ? addToFamily(found, columns) : undefined;
	const earlier = back && (family?.columns ?? applySymmetry(columns, back));
	if (!earlier) found.familyCount++;
	const symmetry = earlier && symmetriesBetween(earlier, columns)[0]!.name;
	const {familyCount, families} = found;
	return {kind: 'solution', number, symmetry, family, familyCount, families};
}

/** Like `recordSolution`, for a search in any order. It has to keep a solution of each family. */
export function createAnyOrderRecorder(board: Board): (queens: readonly Square[]) => SolutionEvent {
	const found = noSolutionsYet(board);
	const events = new Map<string, SolutionEvent>();
	const firstOfFamily = new Map<string, readonly number[]>();
	return queens => {
		const columns = queensToColumns(queens);
		const key = columns.join();
		if (events.has(key)) return events.get(key)!;
		const number = ++found.solutions;
		const family = queens.length <= MAX_LISTED_SIZE ? addToFamily(found, columns) : undefined;
		const earlier = firstOfFamily.get(key);
		if (!earlier) {
			found.familyCount++;
			for (const image of SYMMETRIES) {
				firstOfFamily.set(applySymmetry(columns, image).join(), columns);
			}
		}
		const symmetry = earlier && symmetriesBetween(earlier, columns)[0]!.name;
		const {familyCount, families} = found;
		events.set(key, {kind: 'solution', number, symmetry, family, familyCount, families});
		return events.get(key)!;
	};
}
