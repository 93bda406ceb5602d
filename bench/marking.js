/** How long `mark` takes, for one program and for a class. */
import {spawnSync} from 'node:child_process';
import {rmSync} from 'node:fs';
import path from 'node:path';
import {CLI, ROOT, temporaryFolder} from '../test/support/terminal.js';
import {runCommand, runNode} from './processes.js';
import {percentile} from './support.js';

export default async function* measure() {
	const folder = temporaryFolder();
	process.on('exit', () => rmSync(folder, {recursive: true}));
	const walk = path.join(folder, 'walk');
	const source = path.join(ROOT, 'test/fixtures/marking/walk.cpp');
	const row = {name: 'mark knight, a C++ program ÷ solve -n 6', target: '≤ 10'};
	if (spawnSync('c++', ['-O2', source, '-o', walk]).status !== 0) {
		yield {...row, value: 'no C++ compiler (c++)'};
		return;
	}
	const mark = count => runNode([CLI, 'mark', 'knight', ...Array(count).fill(walk)]);

	// The two take turns, so that a change in the machine's speed falls on both.
	const rounds = [];
	while (rounds.length < 9) rounds.push([await mark(1), await runCommand('solve -n 6')]);
	const [one, solve] = [0, 1].map(side =>
		percentile(
			rounds.map(round => round[side].seconds),
			0.5,
		),
	);
	const value = `${(one / solve).toFixed(1)} (${one.toFixed(2)} s ÷ ${solve.toFixed(3)} s)`;
	yield {...row, value, met: one <= 10 * solve};

	const [ten, hundred] = [await mark(10), await mark(100)];
	const growth = hundred.seconds / ten.seconds;
	yield {
		name: 'mark knight: time for a class of 100 ÷ for 10',
		value: `${growth.toFixed(1)} (${hundred.seconds.toFixed(1)} s ÷ ${ten.seconds.toFixed(1)} s)`,
		target: '≤ 10, within 1',
		met: growth <= 11,
	};
	yield {
		name: 'the same: memory of the command',
		value: `${hundred.megabytes.toFixed(0)} MB, against ${ten.megabytes.toFixed(0)} MB`,
	};
}
