/** Reads the game, the position and the algorithm from the flags of a line command. */
import {boardOf} from '../engine/board.ts';
import {recordedAlgorithm} from '../engine/recording/algorithm.ts';
import type {Problem} from '../engine/search/search.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {GAME_NAMES} from '../engine/games.ts';
import {SOLVERS, type GameSearch, type Solver} from '../describe/solvers.ts';
import {joinWithOr, quote, toSentence} from '../describe/words.ts';
import {UsageError, type Flags, type Invocation} from './command.ts';
import {readAlgorithm, readBoard, readCount, readMoves, readPlace} from './flag-values.ts';
import {write} from './output.ts';

export function readSolver(command: string, {argument, flags}: Invocation): Solver {
	const name = GAME_NAMES.find(name => name === argument);
	if (!name) {
		const cause =
			argument === undefined ? `${command} needs a game` : `There is no game ${quote(argument)}`;
		throw new UsageError(
			`${cause}: write ${joinWithOr(GAME_NAMES.map(name => `${command} ${name}`))}.`,
		);
	}
	const solver = SOLVERS[name];
	const other = Object.values(SOLVERS).find(one => one !== solver && flags[one.positionName]);
	if (other) {
		throw new UsageError(
			`--${other.positionName} is for ${command} ${other.name}: with ${name}, use --${solver.positionName}.`,
		);
	}
	return solver;
}

export const DEAL_FLAGS = ['puzzle', 'level', 'kind', 'daily'] as const;

export interface StartPosition extends Problem {
	/** How many of the first pieces were dealt. `task` is the sentence that sets that puzzle. */
	readonly dealt: number;
	readonly task?: string | undefined;
}

export async function readPosition(
	flags: Flags,
	{name, defaultSize, positionName}: Solver,
	size = readCount(flags, 'size', MAX_SIZE),
): Promise<StartPosition> {
	if (!DEAL_FLAGS.some(flag => flags[flag])) {
		const board = readBoard(flags, size ?? defaultSize);
		const fixed = positionName === 'place' ? readPlace(flags, board) : readMoves(flags, board).path;
		return {...board, fixed, dealt: 0};
	}
	// The screen's puzzle code is slow to load, so it is loaded only to deal a puzzle.
	const {describeDeal, readStart} = await import('./puzzle-flags.ts');
	const position = readStart(name, flags, size);
	const task = describeDeal(name, position);
	// Print a random seed, so that the user can ask for the same puzzle again.
	if (!flags.puzzle && !flags.daily) await write(process.stderr, `${task}\n`);
	return {...boardOf(position), fixed: position.moves, dealt: position.deal!.count, task};
}

export function readSearch(flags: Flags, solver: Solver, position: Problem): GameSearch {
	const problem = solver.problem({...boardOf(position), fixed: position.fixed});
	if (!problem.ok) throw new UsageError(`In --${solver.positionName}, ${problem.reason}.`);
	return {solver, algorithm: readAlgorithm(flags, solver.algorithms), problem: problem.value};
}

/** Records the program that `--program` names, as a search. */
export async function readProgram(flags: Flags, solver: Solver): Promise<GameSearch> {
	if (solver.name !== 'queens') {
		throw new UsageError('--program records a search for the queens, and not for the knight.');
	}
	// The code that builds C++ is slow to load.
	const {createRecorder} = await import('./recording.ts');
	const review = await createRecorder(flags).record();
	const problem = {size: review.recording.size, fixed: []};
	return {solver, algorithm: recordedAlgorithm(review), problem};
}

/** Prints the numbered tips for `--explain`. `draw --tip` takes the same numbers. */
export function printAnswerKey(solver: Solver, position: StartPosition): Promise<void> {
	const lines = [...solver.answerKey(position, position.dealt)].map(
		({words}, index) => `${String(index + 1).padStart(2)}. ${toSentence(words)}\n`,
	);
	return write(process.stderr, lines.join(''));
}

/** Refuses an algorithm that has no tree. `instead` names the flags that the user could try. */
export function requireTree({solver, algorithm}: GameSearch, instead: string): void {
	if (algorithm.tree) return;
	const others = joinWithOr(solver.algorithms.filter(({tree}) => tree).map(({id}) => id));
	throw new UsageError(
		`${algorithm.name} has no tree: use ${instead}, or choose --algorithm ${others}.`,
	);
}
