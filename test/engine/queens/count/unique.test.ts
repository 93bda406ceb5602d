import {expect, test} from 'vitest';
import {
	countHalfTurnSolutions,
	countQuarterTurnSolutions,
} from '../../../../source/engine/queens/count/unique.ts';
import {naiveSolutions} from '../../../support/naive.ts';

const turned = columns => columns.map((_, row) => columns.length - 1 - columns.indexOf(row));
const same = (a, b) => a.join() === b.join();

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])(
	'finds the solutions of size %i that a turn keeps',
	size => {
		const solutions = naiveSolutions(size);
		expect(countQuarterTurnSolutions(size)).toBe(
			solutions.filter(one => same(one, turned(one))).length,
		);
		expect(countHalfTurnSolutions(size)).toBe(
			solutions.filter(one => same(one, turned(turned(one)))).length,
		);
	},
);
