/** Every planted fault of a compiled queens class. */
import {writeFileSync} from 'node:fs';
import {beforeAll, describe, expect, test} from 'vitest';
import {classroom, failuresIn, FIXTURES, lacksCompiler} from '../support/marking.ts';

const room = classroom();

/** Each fault of queens.cpp, the one case that it fails, and what is said of it. */
const FAULTS = [
	['garbage', 'print', 'one blank 4×4 board'],
	['ones', 'print', 'one blank 4×4 board'],
	['always-8', 'print', 'one blank 4×4 board'],
	['row-short', 'print', 'one blank 4×4 board'],
	['first-only', 'solve', 'the class called exit, but it must return'],
	['twice', 'solve', '4×4: 2 right, 0 wrong, 2 repeated, 0 missing'],
	['one-diagonal', 'solve', '4×4: 2 right, 5 wrong, 0 repeated, 0 missing'],
	['skips-row-0', 'solve', 'every attack involves the first row'],
	['skips-last-column', 'solve', 'The first missing solution has its queens in columns 1 3 0 2'],
	['no-solution-crash', 'solve', 'on solve 3 you crashed with SIGABRT'],
	['no-rows', 'check', 'A0 attacks B0 on a row'],
	['no-columns', 'check', 'A0 attacks A1 on a column'],
	['no-falling', 'check', 'A0 attacks B1 on a diagonal'],
	['no-rising', 'check', 'B0 attacks A1 on a diagonal'],
	['near-only', 'check', 'on a diagonal'],
	['not-last-row', 'check', 'on a diagonal'],
	['not-far-corner', 'check', 'on a diagonal'],
	['no-count', 'check', 'you answered 1, not 0, for 0 queens'],
	['own-board', 'check', 'you answered 0, not 1, for a solution'],
];

describe.skipIf(lacksCompiler)('a class in C++, with the driver', () => {
	const marks = new Map();
	beforeAll(() => {
		writeFileSync(`${room.cwd}/driver.cpp`, room.mark(['queens', '--driver']).stdout);
		const sources = ['-include', `${FIXTURES}/queens.h`, 'driver.cpp', `${FIXTURES}/queens.cpp`];
		room.compile('queens', '-Wall', '-Werror', ...sources);
		const names = [...FAULTS.map(([name]) => name), 'talks'];
		for (const name of names) room.link(name, 'queens');
		for (const [at, line] of room.json('queens', names).entries()) marks.set(names[at], line);
	});

	test.each(FAULTS)('with the fault %s fails %s alone', (name, failed, words) => {
		const line = marks.get(name);
		expect(Object.keys(failuresIn(line))).toEqual([failed]);
		expect(line.tests.find(test => test.name === failed).output).toContain(words);
	});

	test('loses nothing by printing a number before its verdict', () => {
		expect(marks.get('talks').score).toBe(100);
	});
});
