import {expect, test} from 'vitest';
import {run} from '../../support/run.ts';

const solved = line => run(['solve', ...line.split(' ')]).stdout;

test.each(['-n 1000000 --format list', '-n 50000 --format json', '-n 1000'])(
	'solve --one %s passes',
	line => {
		expect(run(['check'], solved(`--one ${line}`))).toEqual({status: 0, stdout: '1\n', stderr: ''});
	},
);

test('--all tells the solutions of the largest size apart', () => {
	const {stdout} = run(['check', '--all'], solved('-n 14 --format list --place N0'));
	expect(stdout).toBe('14×14: 11892 right, 0 wrong, 0 repeated, 353704 missing\n');
});
