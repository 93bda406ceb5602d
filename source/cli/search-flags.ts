/** The puzzle, position and search that `trace` or `draw` is asked about. */
import {hasTree, type Problem} from '../engine/search/search.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {SUBJECT_NAMES, SUBJECTS, type Search, type Subject} from '../text/traces/subjects.ts';
import {oneOf, quote} from '../text/words.ts';
import {UsageError, type Flags, type Invocation} from './command.ts';
import {readAlgorithm, readCount, readMoves, readPlace} from './flag-values.ts';

export function readSubject(command: string, {argument, flags}: Invocation): Subject {
	const name = SUBJECT_NAMES.find(name => name === argument);
	if (!name) {
		const cause =
			argument === undefined
				? `${command} needs a puzzle`
				: `There is no puzzle ${quote(argument)}`;
		throw new UsageError(
			`${cause}: write ${oneOf(SUBJECT_NAMES.map(name => `${command} ${name}`))}.`,
		);
	}
	const subject = SUBJECTS[name];
	const other = Object.values(SUBJECTS).find(one => one !== subject && one.positionName in flags);
	if (other) {
		throw new UsageError(
			`--${other.positionName} is for ${command} ${other.name}: with ${name}, use --${subject.positionName}.`,
		);
	}
	return subject;
}

export function readPosition(flags: Flags, {defaultSize, positionName}: Subject): Problem {
	const size = readCount(flags, 'size', MAX_SIZE) ?? defaultSize;
	const fixed = positionName === 'place' ? readPlace(flags, size) : readMoves(flags, size).path;
	return {size, fixed};
}

export function readSearch(flags: Flags, subject: Subject): Search {
	const problem = subject.problem(readPosition(flags, subject));
	if (!problem.ok) throw new UsageError(`In --${subject.positionName}, ${problem.reason}.`);
	return {subject, algorithm: readAlgorithm(flags, subject.algorithms), problem: problem.value};
}

/** `instead` is the way to see a search that has none. */
export function requireTree({subject, algorithm}: Search, instead: string): void {
	if (hasTree(algorithm)) return;
	const others = oneOf(subject.algorithms.filter(hasTree).map(({id}) => id));
	throw new UsageError(
		`${algorithm.name} has no tree: use ${instead}, or choose --algorithm ${others}.`,
	);
}
