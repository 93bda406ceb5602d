import {execFileSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {classroom, lacksCompiler} from '../support/marking.ts';
import {callAndShow} from '../support/run.ts';

const room = classroom();
const inRoom = (...names) => path.join(room.cwd, ...names);

test.skipIf(lacksCompiler).each([
	['knight', ['KnightsPath.cpp', 'walk.cpp']],
	['queens', ['NQueens.cpp']],
])('the %s starter has no warnings', (game, sources) => {
	room.mark([game, '--starter', game]);
	const flags = ['-std=c++11', '-Wall', '-Wextra', '-Werror', '-fsyntax-only'];
	expect(execFileSync('c++', [...flags, ...sources], {cwd: inRoom(game)})).toHaveLength(0);
});

test("the knight's page shows a game just as walk prints it", async () => {
	room.mark(['knight', '--starter', 'page']);
	const [, example] = readFileSync(inRoom('page', 'README.md'), 'utf8').split('```\n');
	const typed = /(?<=\): )[A-Z] \d\n/g;
	const input = example.match(typed).join('');
	expect(example.replace(typed, '')).toBe(await callAndShow(['walk', '-n', '4'], input));
	expect(example).toMatch(/Invalid\. [^]*Invalid move\. [^]*No more moves/);
});

test.skipIf(process.platform === 'win32')('the next command is safe to paste', () => {
	const {stdout, status} = room.mark(['queens', "--starter=-Ann's $(work)"]);
	expect(status).toBe(0);
	expect(stdout).toContain("queens-knight mark queens './-Ann'\\''s $(work)'\n");
});

test.skipIf(process.platform === 'win32').each([
	['a file', file => writeFileSync(file, 'mine')],
	['a broken link', file => symlinkSync('nowhere', file)],
])('nothing is written if %s has one of the names', (folder, make) => {
	mkdirSync(inRoom(folder));
	make(inRoom(folder, 'walk.cpp'));
	const {status, stderr} = room.mark(['knight', '--starter', folder]);
	expect(status).toBe(2);
	expect(stderr).toContain("walk.cpp' already exists, so nothing was written");
	expect(readdirSync(inRoom(folder))).toEqual(['walk.cpp']);
});

test.each([
	['--starter', 'a', 'b'],
	['--starter', 'a', '--json'],
])('%s %s %s is refused', (...args) => {
	expect(room.mark(['queens', ...args]).stderr).toContain('--starter takes one folder');
});
