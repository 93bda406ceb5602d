/** What it costs to record a student's search: on the screen, in a class, and from a log. */
import {spawnSync} from 'node:child_process';
import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {CLI, ROOT, temporaryFolder, TerminalSession} from '../test/support/terminal.js';
import {runNode} from './processes.js';
import {measureRatio, millisecondsFor} from './support.js';

const RIGHT = path.join(ROOT, 'test/fixtures/marking/queens/plain');
const FINDING = 'At the fault';
const STUDENTS = 10;
const SHORT_LOG = 24_000;

/** Copies the right class, and takes out its lift if it is to be faulty. */
function writeClass(folder, isFaulty) {
	cpSync(RIGHT, folder, {recursive: true});
	const file = path.join(folder, 'NQueens.cpp');
	const text = readFileSync(file, 'utf8');
	if (isFaulty) writeFileSync(file, text.replace('chessboard[row][col] = 0;', ''));
	return folder;
}

async function secondsUntil(text, ...flags) {
	let app;
	const milliseconds = await millisecondsFor(() => {
		app = new TerminalSession(['queens', '--no-save', ...flags]);
		return app.until(text);
	});
	await app.close();
	return milliseconds / 1000;
}

/** The start of plain backtracking on 26×26. */
function writeLog(file, steps) {
	const lines = [];
	function solve(columns) {
		const row = columns.length;
		for (let col = 0; col < 26 && lines.length < steps; col++) {
			if (columns.some((other, at) => other === col || Math.abs(other - col) === row - at)) {
				continue;
			}
			lines.push(`+ ${row} ${col}`);
			solve([...columns, col]);
			lines.push(`- ${row} ${col}`);
		}
	}
	solve([]);
	writeFileSync(file, lines.join('\n'));
	return file;
}

async function* measureFolders(folder) {
	const mark = async (args, env = process.env) =>
		(await runNode([CLI, 'mark', 'queens', ...args], {env, codes: [0, 1]})).seconds;
	const faulty = writeClass(path.join(folder, 'faulty'), true);
	for (const [moment, text] of [
		['it says that it is building', 'Building'],
		['its finding is shown', FINDING],
	]) {
		yield await measureRatio(
			`queens --program FOLDER, until ${moment} ÷ mark on that folder`,
			5,
			1,
			() => secondsUntil(text, '--program', faulty),
			() => mark([faulty]),
		);
	}

	const download = path.join(folder, 'class');
	for (let student = 0; student < STUDENTS; student++) {
		writeClass(path.join(download, `Student ${student}`), student % 2 === 1);
	}
	// A compiler that refuses the recorder's flags at once gives the time without recording.
	const markWith = (name, script) => {
		const CXX = path.join(folder, name);
		writeFileSync(CXX, `#!/bin/sh\n${script}\nexec c++ "$@"\n`, {mode: 0o755});
		return () => mark(['--class', download], {...process.env, CXX});
	};
	yield await measureRatio(
		'mark queens --class, where half fail solve ÷ the same without recording',
		3,
		1.25,
		markWith('records', ''),
		markWith('refuses', 'case "$*" in *-fsanitize-coverage*) exit 1;; esac'),
	);
}

export default async function* measure() {
	const folder = temporaryFolder();
	process.on('exit', () => rmSync(folder, {recursive: true}));
	if (spawnSync('c++', ['--version']).status === 0) yield* measureFolders(folder);
	const open = steps => {
		const log = writeLog(path.join(folder, `${steps}.txt`), steps);
		return () => secondsUntil(FINDING, '-n', '26', '--program', log);
	};
	const name = 'queens --program, for a log of 240,000 steps ÷ for 24,000';
	yield await measureRatio(name, 3, 11, open(10 * SHORT_LOG), open(SHORT_LOG));
}
