import {execSync} from 'node:child_process';
import {beforeAll, describe, expect, test} from 'vitest';
import {classroom, FIXTURES, lacksCompiler} from '../support/marking.ts';

const room = classroom();

describe.skipIf(lacksCompiler)('a program in C++', () => {
	beforeAll(() => {
		room.compile('walk', `${FIXTURES}/walk.cpp`);
		for (const name of ['no-turn-back', 'narrow']) room.link(name, 'walk');
	});

	test('gets a report, with a command that shows the fault', () => {
		const {status, stdout} = room.mark(['knight', './no-turn-back']);
		expect(status).toBe(1);
		expect(stdout).toMatchInlineSnapshot(`
			"✓ start      squares off the board are refused
			✓ lowercase  lowercase columns are refused
			✓ bounds     leaps off each side are refused
			✓ leap       squares that are no leap away are refused
			✓ revisit    visited squares are refused
			✗ turn-back  after A0 B2 you accepted C0, which turns back
			             try: printf 'A 0\\nB 2\\nC 0\\n' | ./no-turn-back | head -24
			             expected               got
			                A  B  C  D  E  F       A  B  C  D  E  F
			             0  k  .  .  .  .  .    0  k  .  K  .  .  . <
			             1  .  .  .  .  .  .    1  .  .  .  .  .  .
			             2  .  K  .  .  .  .    2  .  1  .  .  .  . <
			             3  .  .  .  .  .  .    3  .  .  .  .  .  .
			             4  .  .  .  .  .  .    4  .  .  .  .  .  .
			             5  .  .  .  .  .  .    5  .  .  .  .  .  .
			             Steps: 1               Steps: 2            <

			✓ legal      legal moves are accepted
			✓ finish     it ends once a move leaves no other, and not before
			✓ verdict    its verdict fits the number of squares visited
			✓ board      the boards show k, K, the numbers and the steps
			✓ wording    it prints only the right prompts and messages
			✓ spacing    the white space is right, wherever the words are right

			90 of 100: 11 of 12 cases passed
			"
		`);
		const shown = execSync(/try: (.*)/.exec(stdout)[1], {cwd: room.cwd, encoding: 'utf8'});
		expect(shown).toMatch(/Steps: 2\n$/);
	});

	test('gets a row in the table of a class, as does one that cannot start', () => {
		const {status, stdout} = room.mark(['knight', 'walk', 'narrow', './absent']);
		expect(status).toBe(1);
		expect(stdout).toMatchInlineSnapshot(`
			"program   score  cases         failed
			./walk      100  ✓✓✓✓✓✓✓✓✓✓✓✓
			./narrow     95  ✓✓✓✓✓✓✓✓✓✓✓✗  spacing
			./absent      0                was not found

			3 programs: 1 with full marks, and a mean of 65
			"
		`);
	});
});
