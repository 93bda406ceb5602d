import {execFileSync, spawnSync} from 'node:child_process';
import {rmSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterAll} from 'vitest';
import {CLI} from './run.ts';
import {ROOT, temporaryFolder} from './terminal.js';

export const FIXTURES = path.join(ROOT, 'test/fixtures/marking');
export const lacksCompiler =
	process.platform === 'win32' || spawnSync('c++', ['--version']).status !== 0;

/** A folder of programs to mark, which lasts as long as the file of tests. */
export function classroom() {
	const cwd = temporaryFolder();
	afterAll(() => rmSync(cwd, {recursive: true}));
	const mark = (args, env = {}) =>
		spawnSync(process.execPath, [CLI, 'mark', ...args], {
			cwd,
			env: {...process.env, TERM: 'xterm', ...env},
			encoding: 'utf8',
		});
	return {
		cwd,
		mark,
		json: (game, args, env = {}) =>
			mark([game, '--json', ...args], env)
				.stdout.trim()
				.split('\n')
				.map(line => JSON.parse(line)),
		compile: (name, ...args) => execFileSync('c++', ['-std=c++11', ...args, '-o', name], {cwd}),
		link: (name, target) => symlinkSync(target, path.join(cwd, name)),
		script: (name, text) =>
			writeFileSync(path.join(cwd, name), `#!/bin/sh\n${text}\n`, {mode: 0o755}),
	};
}

/** The first line of each failed case's output, by the case's name. */
export const failuresIn = ({tests}) =>
	Object.fromEntries(
		tests.filter(({score}) => score === 0).map(({name, output}) => [name, output.split('\n')[0]]),
	);
