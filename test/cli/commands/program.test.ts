import {rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterAll, expect, test} from 'vitest';
import {recordSolver} from '../../support/recordings.ts';
import {call} from '../../support/run.ts';
import {temporaryFolder} from '../../support/terminal.js';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, {recursive: true}));

function save(content, name = 'steps.txt') {
	writeFileSync(path.join(folder, name), content);
	return path.join(folder, name);
}
const logOf = faults =>
	recordSolver(4, faults)
		.steps.map(({kind, square}) => `${kind === 'place' ? '+' : '-'} ${square.row} ${square.col}\n`)
		.join('');
const run = (command, log, ...flags) =>
	call([command, 'queens', '-n', '4', '--program', save(log), ...flags]);

test('trace prints the steps, then the finding on stderr, and exits 1', async () => {
	expect(await run('trace', `Starting\n${logOf({returnsInLoop: true})}`)).toEqual({
		status: 1,
		stdout: `     1    + place A0 (line 2)
     2      + place C1 (line 3)
     3    ↶ lift C1 (line 4)
     4  ↶ lift A0 (line 5)
     5  × B0 is never placed
     6  ■ the search ends
`,
		stderr: expect.stringMatching(/^With no queen on the board, you tried A0 but never tried B0/),
	});
});

test('a right log exits 0, and has the tree of plain backtracking', async () => {
	const {status, stdout} = await run('trace', logOf(), '--format', 'tree');
	const plain = await call(['trace', 'queens', '-n', '4', '--format', 'tree']);
	expect([status, stdout]).toEqual([0, plain.stdout]);
});

test.each([
	['CRLF', log => log.replaceAll('\n', '\r\n')],
	['UTF-16', log => Buffer.from(`\uFEFF${log.replaceAll('\n', '\r\n')}`, 'utf16le')],
	['a byte-order mark', log => `\uFEFF${log.trimEnd()}`],
	['tabs and indents', log => log.replaceAll(' ', '\t').replace(/^(?=.)/gm, '\t ')],
	['colour codes', log => log.replace(/^[+-]/gm, '\x1B[1;32m$&\x1B[0m')],
])('a log with %s reads the same', async (_, change) => {
	const log = logOf({noLift: true});
	expect(await run('trace', change(log))).toEqual(await run('trace', log));
});

test('draw shows the finding, and the tree has a missing branch', async () => {
	const log = logOf({fromPrevious: true});
	expect((await run('draw', log)).stdout).toMatch(/Queens stand on B0 D1[^]*you never/);
	expect((await run('draw', log, '--tree')).stdout).toContain('>missing<');
});

test.each([
	[() => ['-n', '4', '--program', save('hello\n')], 'holds no step: print "+ ROW COL"'],
	[() => ['--program', save('+ 0 0\n')], 'add --size N'],
	[() => ['--program', path.join(folder, 'none')], 'does not exist'],
	[() => ['--program', save('', 'NQueens.cpp')], 'give the folder that holds it'],
	[() => ['--program', folder, '-n', '13'], 'sizes 4 to 12'],
	[() => ['--program', folder, '--place', 'A0'], 'leave out --place'],
	[() => ['-n', '4', '--program', save('+ 0 0\n'.repeat(250_001))], 'more than 250,000 steps'],
])('bad input %# gets one sentence', async (flags, words) => {
	const {status, stdout, stderr} = await call(['trace', 'queens', ...flags()]);
	expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
	expect(stderr).toContain(words);
});
