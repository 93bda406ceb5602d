/** A new algorithm is one file and one line in the list. Here the file is a copy of forward checking. */
import {expect, test, vi} from 'vitest';
import {COMMANDS} from '../../source/cli/catalogue.ts';
import {formatHelp} from '../../source/cli/help.ts';
import {readSearch} from '../../source/cli/search-flags.ts';
import {trace} from '../../source/library/trace.ts';
import {SOLVERS} from '../../source/describe/solvers.ts';
import {openSearch} from '../support/app.ts';
import {screenOf} from '../support/screen.tsx';

vi.mock('../../source/engine/algorithms.ts', async load => {
	const listed = await load();
	const forward = listed.findAlgorithm(listed.ALGORITHMS.queens, 'forward');
	listed.ALGORITHMS.queens.push({...forward, id: 'newcomer'});
	return listed;
});

test.each([20, 41, 97])('at step %i it is shown just as its original is', step => {
	const [copy, original] = ['newcomer', 'forward'].map(id =>
		screenOf(openSearch(`queens 8 ${id} ${step}`, {width: 160, height: 50})),
	);
	expect(copy).toContain('Call stack');
	expect(copy).toBe(original);
});

test('the help, the flags, the library and the key a all know it', () => {
	for (const name of ['queens', 'trace', 'draw']) {
		expect(formatHelp(COMMANDS.find(command => command.name === name))).toContain('newcomer');
	}
	expect(
		readSearch({algorithm: 'newcomer'}, SOLVERS.queens, {size: 5, fixed: []}).algorithm.id,
	).toBe('newcomer');
	const steps = algorithm => [...trace('queens', {size: 5, algorithm})];
	expect(steps('newcomer')).toEqual(steps('forward'));
	expect(openSearch('queens 8 brute 3').press('a').tab.watch.search.algorithm.id).toBe('newcomer');
});
