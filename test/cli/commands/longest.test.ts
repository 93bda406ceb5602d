import {expect, test} from 'vitest';
import {extendWalk} from '../../../source/engine/knight/rules.ts';
import {squares} from '../../support/known.ts';
import {call} from '../../support/run.ts';

test('prints the board, the moves and the verdict', async () => {
	expect(await call(['longest', '-n', '3', '--moves', 'A0 C1'])).toEqual({
		status: 0,
		stderr: '',
		stdout: [
			'   A  B  C',
			'0  k  .  .',
			'1  .  .  K',
			'2  .  .  .',
			'Steps: 1',
			'Moves: A0 C1',
			'Best possible: 2 of 9 squares (proven)\n',
		].join('\n'),
	});
});

test('says "Best found" when the time is up before a proof', async () => {
	const {status, stdout} = await call(['longest', '-n', '26', '--seconds', '0.000001']);
	expect(status).toBe(0);
	expect(stdout).toMatch(/\nBest found: \d+ of 676 squares \(not proven; at most 672\)\n$/);
});

test('--json gives the figures and a legal path', async () => {
	const {stdout} = await call(['longest', '--moves', 'A0', '--json']);
	expect(stdout).toMatch(
		/^{"size":6,"squares":32,"steps":31,"proven":true,"upperBound":32,"path":\["A0",.*]}\n$/,
	);
	const path = squares(JSON.parse(stdout).path.join(' '));
	expect(extendWalk({size: 6, path: []}, path).value.path).toHaveLength(32);
});

test.for([
	[['--seconds', '0'], '--seconds must be a number above 0, such as 0.5 or 10, not "0".'],
	[['--seconds', '2s'], '--seconds must be a number above 0, such as 0.5 or 10, not "2s".'],
	[['--size', '27'], '--size must be a whole number from 1 to 26, not "27".'],
	[['--moves', 'A0 A1'], "In --moves, A1 is not a knight's leap from A0."],
])('refuses %j', async ([flags, sentence]) => {
	expect(await call(['longest', ...flags])).toEqual({
		status: 2,
		stdout: '',
		stderr: `${sentence}\n`,
	});
});
