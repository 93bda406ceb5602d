import {spawnSync} from 'node:child_process';
import {readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {startPool} from '../../source/threads/pool.ts';
import {CLI, ROOT, temporaryFolder, TerminalSession} from '../support/terminal.js';

const preloading = code => ['--import', `data:text/javascript,${encodeURIComponent(code)}`, CLI];

/** The file of the first call in source/, and its text from the line and column that are named. */
function firstCallIn(stack) {
	expect(stack).not.toContain(path.join(ROOT, 'dist'));
	const frame = stack.split('\n').find(line => line.includes(path.join(ROOT, 'source')));
	const [file, line, column] = frame
		.slice(frame.indexOf(ROOT))
		.replace(/\)$/, '')
		.split(/:(?=\d)/);
	const lines = readFileSync(file, 'utf8').split('\n');
	return `${path.basename(file)}: ${lines[line - 1].slice(column - 1)}`;
}

test('an internal error in a line command prints its stack in source terms, and exits with 70', () => {
	const fault = "process.stdout.write = () => { throw new Error('boom'); }";
	const {status, stderr} = spawnSync(process.execPath, [...preloading(fault), 'count'], {
		encoding: 'utf8',
	});
	expect(status).toBe(70);
	expect(stderr).toMatch(/^queens-knight stopped on an internal error\.\nError: boom\n {4}at /);
	expect(firstCallIn(stderr)).toMatch(/^[\w-]+\.ts: \.?write\(/);
});

test('an error on the full screen has its stack in source terms', async ({onTestFinished}) => {
	const home = temporaryFolder();
	onTestFinished(() => rmSync(home, {recursive: true}));
	const file = path.join(home, 'stack');
	const fault = `import {writeFileSync} from 'node:fs';
		process.stdin.setRawMode = isRaw => { if (isRaw) throw new Error('boom'); };
		process.on('uncaughtExceptionMonitor', ({stack}) => writeFileSync(${JSON.stringify(file)}, stack));`;
	const command = [process.execPath, ...preloading(fault)];
	expect(await new TerminalSession(['knight'], {home, command}).exited).toBe(70);
	expect(firstCallIn(readFileSync(file, 'utf8'))).toMatch(/^[\w-]+\.ts: \.?setRawMode\(/);
});

test.each([
	['coach.worker.js', 'default', {kind: 'nonsense'}, /^coach\.worker\.ts: .*\(given/],
	['count.worker.js', 'countQueue', {size: 8, queue: {}}, /^count-queue\.ts: add\(/],
])('an error in %s arrives with its stack in source terms', async (worker, name, task, call) => {
	const pool = await startPool(worker, 1);
	const error = await pool.run(task, {name}).catch(error => error);
	await pool.destroy();
	expect(firstCallIn(error.stack)).toMatch(call);
});
