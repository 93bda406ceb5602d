/** Each of these fetches the build's tools and builds afresh, which takes a minute. .ci/run asks for them. */
import {exec} from 'node:child_process';
import {rmSync} from 'node:fs';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {SOLUTIONS} from '../support/known.ts';
import {ROOT, temporaryFolder} from '../support/terminal.js';

test.runIf(process.env.TEST_INSTALL).for([
	['a git URL', '"git+file://$PWD/clone"'],
	['a fresh clone', './clone'],
])(
	'npm install -g of %s gives a command that counts on threads',
	{timeout: 600_000},
	async ([, source], {onTestFinished}) => {
		const cwd = temporaryFolder();
		onTestFinished(() => rmSync(cwd, {recursive: true}));
		const shell = line => promisify(exec)(line, {cwd});
		await shell(`git clone "${ROOT}" clone`);
		await shell(`npm install -g --prefer-offline --prefix "$PWD/prefix" ${source}`);
		expect(await shell('prefix/bin/queens-knight count -n 16')).toEqual({
			stdout: `${SOLUTIONS[16]}\n`,
			stderr: '',
		});
	},
);
