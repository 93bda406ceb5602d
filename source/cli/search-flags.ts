/** The puzzle, position and search that `trace` or `draw` is asked about. */
import type {Problem} from '../engine/search/search.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {SOLVER_NAMES, SOLVERS, type PuzzleSearch, type Solver} from '../text/solvers.ts';
import {oneOf, quote} from '../text/words.ts';
import {UsageError, type Flags, type Invocation} from './command.ts';
import {readAlgorithm, readCount, readMoves, readPlace} from './flag-values.ts';

export function readSolver(command: string, {argument, flags}: Invocation): Solver {
	const name = SOLVER_NAMES.find(name => name === argument);
	if (!name) {
		const cause =
			argument === undefined
				? `${command} needs a puzzle`
				: `There is no puzzle ${quote(argument)}`;
		throw new UsageError(
			`${cause}: write ${oneOf(SOLVER_NAMES.map(name => `${command} ${name}`))}.`,
		);
	}
	const solver = SOLVERS[name];
	const other = Object.values(SOLVERS).find(one => one !== solver && one.positionName in flags);
	if (other) {
		throw new UsageError(
			`--${other.positionName} is for ${command} ${other.name}: with ${name}, use --${solver.positionName}.`,
		);
	}
	return solver;
}

export function readPosition(flags: Flags, {defaultSize, positionName}: Solver): Problem {
	const size = readCount(flags, 'size', MAX_SIZE) ?? defaultSize;
	const fixed = positionName === 'place' ? readPlace(flags, size) : readMoves(flags, size).path;
	return {size, fixed};
}

export function readSearch(flags: Flags, solver: Solver): PuzzleSearch {
	const problem = solver.problem(readPosition(flags, solver));
	if (!problem.ok) throw new UsageError(`In --${solver.positionName}, ${problem.reason}.`);
	return {solver, algorithm: readAlgorithm(flags, solver.algorithms), problem: problem.value};
}

/** `instead` is the way to see a search that has none. */
export function requireTree({solver, algorithm}: PuzzleSearch, instead: string): void {
	if (algorithm.tree) return;
	const others = oneOf(solver.algorithms.filter(({tree}) => tree).map(({id}) => id));
	throw new UsageError(
		`${algorithm.name} has no tree: use ${instead}, or choose --algorithm ${others}.`,
	);
}
