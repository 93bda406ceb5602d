import {expect, test} from 'vitest';
import {formatSquare, oneSolution, parseSquare, solutions} from '../../source/index.ts';
import {naiveSolutions} from '../support/naive.ts';

test('solutions lists in order, with or without options', () => {
	const place = [parseSquare('c 5')];
	expect([...solutions(8)]).toEqual(naiveSolutions(8));
	expect([...solutions(8, {place})]).toEqual(naiveSolutions(8, place));
	expect([...solutions(8, {unique: true})]).toHaveLength(12);
	expect([...solutions(8, {place: ['A0', 'B1']})]).toEqual([]);
	expect([...solutions(4, {place: 'C0 A1'})]).toEqual([[2, 0, 3, 1]]);
});

test('solutions searches only as far as it is read, and what it gives is free to change', () => {
	const iterator = solutions(25);
	iterator.next().value.fill(0);
	const [, second] = solutions(25);
	expect(iterator.next().value).toEqual(second);
});

test('oneSolution has none for size 3', () => {
	expect([oneSolution(3), oneSolution(4)]).toEqual([undefined, [1, 3, 0, 2]]);
});

test.each([
	[() => solutions(33), RangeError],
	[() => solutions(8, {unique: 'yes'}), TypeError],
	[() => solutions(8, {limit: 1}), TypeError],
	[() => solutions(4, {place: [{row: 4, col: 0}]}), RangeError],
	[() => solutions(4, {place: 'A4'}), RangeError],
	[() => solutions(4, {place: ['A0', 'x']}), RangeError],
	[() => oneSolution(1_000_001), RangeError],
	[() => parseSquare('5F'), RangeError],
	[() => parseSquare(5), TypeError],
	[() => formatSquare({row: 0, col: -1}), RangeError],
])('a bad argument throws at the call (%#)', (call, kind) => {
	expect(call).toThrow(kind);
});
