import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {setTimeout as delay} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {SOLUTIONS} from '../support/known.ts';
import {call} from '../support/run.ts';
import {ROOT} from '../support/terminal.js';

/** A program that solves into a pipe. On stderr it tells the count, and the bytes still in memory. */
function solving(size) {
	const program = `import {NQueens} from 'queens-knight';
		console.log('before');
		const count = new NQueens(${size}).solveNQ();
		console.error(JSON.stringify({count, held: process.stdout.writableLength}));
		console.log('after');`;
	return spawn(process.execPath, ['--input-type=module', '--eval', program], {cwd: ROOT});
}

test('solveNQ waits for a slow reader, and holds nothing back', async () => {
	const {stdout, stderr} = solving(11);
	await once(stdout, 'readable');
	await delay(300);
	const [printed, report] = await Promise.all([text(stdout), text(stderr)]);
	expect(JSON.parse(report)).toEqual({count: SOLUTIONS[11], held: 0});
	expect(printed).toBe(`before\n${(await call(['solve', '-n', '11'])).stdout}after\n`);
});

test('solveNQ stops quietly when its reader leaves', async ({onTestFinished}) => {
	const child = solving(20);
	onTestFinished(() => void child.kill());
	await once(child.stdout, 'data');
	child.stdout.destroy();
	const [report, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
	expect(JSON.parse(report).count).toBeLessThan(10_000);
	expect(status).toBe(0);
});
