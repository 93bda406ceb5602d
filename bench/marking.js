/** How long `mark` takes, for one program or submission, and for a class of either. */
import {execFileSync, spawnSync} from 'node:child_process';
import {cpSync, rmSync} from 'node:fs';
import path from 'node:path';
import {CLI, ROOT, temporaryFolder} from '../test/support/terminal.js';
import {runCommand, runNode} from './processes.js';
import {measureRatio, millisecondsFor, percentile} from './support.js';

const FIXTURES = path.join(ROOT, 'test/fixtures/marking');
const SMALL_CLASS = 10;
const LARGE_CLASS = 100;

/** What a marker would do by hand for a knight that uses iostream: compile its files at each size. */
function compileKnight(folder) {
	const files = ['KnightsPath.cpp', 'walk.cpp'].map(name =>
		path.join(FIXTURES, 'knight/streams', name),
	);
	const flags = ['-c', '-I', path.join(ROOT, 'source/mark/build/cpp')];
	for (const size of [1, 5, 6, 10]) {
		execFileSync('c++', [...flags, `-DBOARD_SIZE=${size}`, ...files], {cwd: folder});
	}
}

async function* measureSubmissions(folder) {
	const mark = async (style, ...flags) =>
		(await runNode([CLI, 'mark', path.dirname(style), path.join(FIXTURES, style), ...flags]))
			.seconds;
	const compile = async () => (await millisecondsFor(() => compileKnight(folder))) / 1000;
	for (const style of ['knight/streams', 'knight/printf', 'queens/plain']) {
		const name = `mark FOLDER, for ${style} ÷ compiling the iostream knight`;
		yield await measureRatio(name, 3, 2, () => mark(style), compile);
	}
	yield await measureRatio(
		'mark knight FOLDER ÷ the same with --no-sandbox',
		5,
		1.1,
		() => mark('knight/streams'),
		() => mark('knight/streams', '--no-sandbox'),
	);
}

/** The memory of each process of the pool, in megabytes. */
const listWorkerMemory = () =>
	execFileSync('ps', ['-A', '-ww', '-o', 'rss=,args='], {encoding: 'utf8'})
		.split('\n')
		.filter(line => line.includes(path.join(ROOT, 'dist/tinypool')))
		.map(line => parseInt(line) / 1024);

/** The queens are used since they build several times faster. `megabytes` is for the largest process. */
async function markDownload(folder, students) {
	const download = path.join(folder, `class-${students}`);
	for (let student = 0; student < students; student++) {
		const own = path.join(download, `Student ${student}`);
		cpSync(path.join(FIXTURES, 'queens/c-style'), own, {recursive: true});
	}
	const samples = [];
	const sampler = setInterval(() => samples.push(...listWorkerMemory()), 500);
	const args = [CLI, 'mark', 'queens', '--class', download, '--out', `${download}-marks`];
	const {seconds, megabytes} = await runNode(args).finally(() => clearInterval(sampler));
	return {seconds, megabytes: Math.max(megabytes, ...samples)};
}

async function* measureDownloads(folder) {
	const small = await markDownload(folder, SMALL_CLASS);
	const large = await markDownload(folder, LARGE_CLASS);
	const compare = (name, key, unit, most) => ({
		name,
		value: `${(large[key] / small[key]).toFixed(1)} (${large[key].toFixed(0)} ${unit} ÷ ${small[key].toFixed(0)} ${unit})`,
		target: `≤ ${most}`,
		met: large[key] <= most * small[key],
	});
	yield compare(
		`mark queens --class: time for ${LARGE_CLASS} students ÷ for ${SMALL_CLASS}`,
		'seconds',
		's',
		11,
	);
	yield compare('the same: memory of its largest process', 'megabytes', 'MB', 1.5);
}

export default async function* measure() {
	const folder = temporaryFolder();
	process.on('exit', () => rmSync(folder, {recursive: true}));
	const walk = path.join(folder, 'walk');
	const source = path.join(FIXTURES, 'walk.cpp');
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

	const [ten, hundred] = [await mark(SMALL_CLASS), await mark(LARGE_CLASS)];
	const growth = hundred.seconds / ten.seconds;
	yield {
		name: 'mark knight: time for 100 built programs ÷ for 10',
		value: `${growth.toFixed(1)} (${hundred.seconds.toFixed(1)} s ÷ ${ten.seconds.toFixed(1)} s)`,
		target: '≤ 10, within 1',
		met: growth <= 11,
	};
	yield {
		name: 'the same: memory of the command',
		value: `${hundred.megabytes.toFixed(0)} MB, against ${ten.megabytes.toFixed(0)} MB`,
	};

	yield* measureSubmissions(folder);
	yield* measureDownloads(folder);
}
