/** The longest walk with its default two seconds, in the three bands of sizes. */
import {execFileSync} from 'node:child_process';
import {CLI} from '../test/support/terminal.js';

const range = (first, last) => Array.from({length: last - first + 1}, (_, index) => first + index);

/** The starts that are not rotations or reflections of each other. */
function distinctStarts(size) {
	const half = range(0, Math.ceil(size / 2) - 1);
	return half.flatMap(col => range(0, col).map(row => String.fromCharCode(65 + col) + row));
}

/** Runs the command as a user would, so every search starts cold. */
function longest(size, start) {
	const began = performance.now();
	const output = execFileSync(process.execPath, [
		CLI,
		'longest',
		'-n',
		size,
		'--moves',
		start,
		'--json',
	]);
	return {...JSON.parse(output), seconds: (performance.now() - began) / 1000};
}

/** A proven walk is the optimum, so one row answers for both. */
function provenRow(first, last) {
	const results = range(first, last).flatMap(size =>
		distinctStarts(size).map(start => longest(size, start)),
	);
	const proven = results.filter(result => result.proven).length;
	const slowest = Math.max(...results.map(result => result.seconds));
	return {
		name: `longest, sizes ${first} to ${last}: starts with a proven optimum`,
		value: `${proven} of ${results.length}, slowest ${slowest.toFixed(2)} s`,
		target: 'all',
		met: proven === results.length,
	};
}

export default async function* () {
	yield provenRow(1, 6);
	yield provenRow(7, 10);

	const results = range(11, 26).map(size => longest(size, 'A0'));
	const worst = Math.min(...results.map(({squares, size}) => squares / size ** 2));
	const gap = Math.max(...results.map(({squares, upperBound}) => upperBound - squares));
	yield {
		name: 'longest, sizes 11 to 26 from A0: least share of the board',
		value: `${(worst * 100).toFixed(1)}%`,
		target: '≥ 95%',
		met: worst >= 0.95,
	};
	yield {
		name: 'longest, sizes 11 to 26 from A0: proven',
		value: `${results.filter(result => result.proven).length} of ${results.length}, widest gap ${gap}`,
	};
}
