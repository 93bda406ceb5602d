import fc from 'fast-check';
import {expect, test} from 'vitest';
import {attackingPairs} from '../../../source/engine/queens/rules.ts';
import {findFlaw} from '../../../source/engine/queens/flaws.ts';
import {squareAt} from '../../../source/engine/square.ts';

test('the flaw is the first attack that comparing every pair finds', () => {
	const boards = fc
		.integer({min: 1, max: 7})
		.chain(size =>
			fc
				.subarray([...Array(size * size).keys()], {minLength: size, maxLength: size})
				.map(queens => ({size, queens})),
		);
	fc.assert(
		fc.property(boards, ({size, queens}) => {
			const [attack] = attackingPairs(queens.map(place => squareAt(place, size)));
			expect(findFlaw({size, queens})).toEqual(attack && {kind: 'attack', attack});
		}),
		{numRuns: 2000},
	);
});

test('safe queens are no solution if there are too few', () => {
	expect(findFlaw({size: 4, queens: [1, 7, 8]})).toEqual({kind: 'count', queens: 3, needed: 4});
});
