import {writeFileSync} from 'node:fs';
import {beforeAll, describe, expect, test} from 'vitest';
import {classroom, FIXTURES, lacksCompiler} from '../support/marking.ts';

const room = classroom();

describe.skipIf(lacksCompiler)('a class in C++, with the driver', () => {
	beforeAll(() => {
		writeFileSync(`${room.cwd}/driver.cpp`, room.mark(['queens', '--driver']).stdout);
		const sources = ['-include', `${FIXTURES}/queens.h`, 'driver.cpp', `${FIXTURES}/queens.cpp`];
		room.compile('queens', '-Wall', '-Werror', ...sources);
	});

	test('gets full marks, as JSON that Gradescope reads', () => {
		const {status, stdout} = room.mark(['queens', '--json', './queens']);
		expect(status).toBe(0);
		expect(JSON.parse(stdout)).toEqual({
			score: 100,
			output_format: 'text',
			extra_data: {program: './queens'},
			tests: Object.entries({print: 20, solve: 40, check: 40}).map(([name, score]) => ({
				name,
				score,
				max_score: score,
				output_format: 'text',
				output: expect.any(String),
			})),
		});
	});

	test('loses nothing by printing for ever once it has answered', () => {
		room.script('again', './queens; exec yes "Next request?"');
		expect(room.json('queens', ['again'])[0].score).toBe(100);
	});
});
