import {mkdirSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {CLASS, CLIENT, edited, handIn} from '../support/knight-submissions.ts';
import {classroom, failuresIn, lacksCompiler} from '../support/marking.ts';

const room = classroom();

describe.skipIf(lacksCompiler)('a knight submission', () => {
	test('gets full marks as it was saved on Windows, and leaves nothing behind', () => {
		// In GBK, this comment ends in the byte of a backslash.
		const comment = Buffer.from([0x2f, 0x2f, 0xd5, 0x5c, 13, 10]);
		const source = edited('printf', CLASS, ['"KnightsPath.h"', '"..\\knightspath.H"']);
		const folder = handIn(room.cwd, {
			'knightspath.CPP': Buffer.concat([comment, Buffer.from(source.replace(/.*\n/, ''))]),
			'Walk.cpp': `\uFEFF${edited('printf', CLIENT, ['\n', '\r\n'])}`,
			'KnightsPath.h': '#error This header is replaced.',
			'._walk.cpp': 'not C++',
		});
		const TMPDIR = path.join(room.cwd, 'scratch');
		mkdirSync(TMPDIR);
		const [marked] = room.json('knight', [folder], {TMPDIR});
		expect(failuresIn(marked)).toEqual({});
		expect(marked).toMatchObject({
			score: 100,
			output: expect.stringMatching(/^Built with (g|clang)\+\+ \d[\d.]*\.$/),
		});
		expect(readdirSync(TMPDIR)).toEqual([]);
		expect(readdirSync(folder)).toHaveLength(4);
	});

	test('loses class/move for a move that never checks, though the client covers for it', () => {
		const folder = handIn(room.cwd, {
			[CLASS]: edited('printf', CLASS, ['if (!isValid(r, c)) return false;', '']),
			[CLIENT]: edited('printf', CLIENT, ['#include <stdlib.h>', '']),
		});
		const {status, stdout} = room.mark(['knight', '-n', '5,6', folder]);
		expect(status).toBe(1);
		expect(stdout).toMatch(/^Start with class\/move\. /);
		expect(stdout).toMatch(
			/✗ class\/move +after A0, move\(-2, 1\) returned true, but that square is off the board\n.*A {2}B/,
		);
		expect(stdout).toContain('Remark: walk.cpp lacks a standard #include');
		expect(stdout).toContain('90 of 100');
	});

	test("shows the compiler's errors once, and names a file that is missing", () => {
		const folder = handIn(room.cwd, {
			[CLASS]: 'int broken = ;\n',
			'KnightsPath.h': '',
			'main.cpp': '',
		});
		// Size 1 cannot test a turn back, so no student has that case, even if nothing compiles.
		const {stdout} = room.mark(['knight', '-n', '1', folder]);
		expect(stdout).not.toContain('turn-back');
		expect(stdout.match(/ KnightsPath\.cpp:1:\d+: error/g)).toHaveLength(1);
		expect(stdout).toContain('The given KnightsPath.h was used, not yours');
		expect(stdout).toContain('walk.cpp was not handed in');
		expect(stdout).toContain('the files are: KnightsPath.cpp, KnightsPath.h, main.cpp');
		expect(stdout).toContain('\n0 of 100');
	});

	test.each([
		[{CXX: 'no-such-compiler'}, 'No C++ compiler was found'],
		[{CXXFLAGS: '--no-such-flag'}, 'check CXX and CXXFLAGS'],
	])('is not marked with %o', (env, words) => {
		const {status, stderr} = room.mark(['knight', handIn(room.cwd, {[CLIENT]: ''})], env);
		expect(status).toBe(2);
		expect(stderr).toContain(words);
	});
});
