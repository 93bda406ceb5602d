import {expect, test} from 'vitest';
import {countSolutions} from '../../source/library/count.ts';
// The same tests, with each `sweep` at its full length.
import './count.test.ts';

test('counts a board that is left wholly to the pool', async () => {
	// OEIS A002562. It is right only if the total is.
	expect(await countSolutions(18, {unique: true})).toBe(83_263_591);
});
