import {expect, test} from 'vitest';
import {call, run} from '../support/run.ts';

test.each([
	['--version', '', 0],
	['solve -n 6', '', 0],
	['solve -n 3', '', 1],
	['solve --sise 6', '', 2],
	['count -n 8', '', 0],
	['check', '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n', 0],
])('the built program and a call of main agree on %s', async (line, input, status) => {
	const called = await call(line.split(' '), input);
	expect(called.status).toBe(status);
	expect(run(line.split(' '), input)).toEqual(called);
});
