/** Each install fetches the build's tools and builds afresh, which takes a minute. */
import {exec} from 'node:child_process';
import {readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {SOLUTIONS} from '../support/known.ts';
import {ROOT, temporaryFolder} from '../support/terminal.js';

const LINES = ['npm ci && npm install -g .', 'npm install -g --allow-git=all git+URL'];

test.each(LINES)('the README gives %s', line => {
	expect(readFileSync(path.join(ROOT, 'README.md'), 'utf8')).toContain(`\n${line} `);
});

test.for(LINES)(
	'%s gives a command that counts on threads',
	{timeout: 600_000},
	async (line, {onTestFinished}) => {
		const folder = temporaryFolder();
		onTestFinished(() => rmSync(folder, {recursive: true}));
		const [clone, prefix] = ['clone', 'prefix'].map(name => path.join(folder, name));
		const env = {...process.env, npm_config_prefix: prefix, npm_config_prefer_offline: 'true'};
		const shell = (command, cwd = folder) => promisify(exec)(command, {cwd, env});
		await shell(`git clone "${ROOT}" clone`);
		await shell(line.replace('URL', `"file://${clone}"`), clone);
		expect(await shell('prefix/bin/queens-knight count -n 16')).toEqual({
			stdout: `${SOLUTIONS[16]}\n`,
			stderr: '',
		});
	},
);
