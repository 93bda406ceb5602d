import {expect, test} from 'vitest';
import {countOnThisThread} from '../../source/threads/count-here.ts';
import {SOLUTIONS} from '../support/known.ts';
import {naiveSolutions} from '../support/naive.ts';
import {sweep} from '../support/sweep.ts';

const upTo = last => Array.from({length: last}, (_, index) => index + 1);

test.each(upTo(sweep({quick: 15, slow: 17})))(
	'counts the known number of solutions for size %i',
	size => {
		expect(countOnThisThread(size)).toBe(SOLUTIONS[size]);
	},
);

test.each(upTo(9))('agrees with a plain solver on size %i', size => {
	expect(countOnThisThread(size)).toBe(naiveSolutions(size).length);
});
