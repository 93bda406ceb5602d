import {expect, test} from 'vitest';
import {longestWalk} from '../../source/library/longest.ts';
import {squares} from '../support/known.ts';

test('searches 6×6 from any start by default', () => {
	const {path, ...figures} = longestWalk();
	expect(figures).toEqual({size: 6, squares: 32, steps: 31, proven: true, upperBound: 32});
	expect(path).toHaveLength(32);
});

test('takes moves as text, names or squares', () => {
	const longest = longestWalk({moves: 'd5 C3', work: 100_000});
	expect(longest.path.slice(0, 2)).toEqual(['D5', 'C3']);
	expect(longestWalk({moves: ['D5', 'C3'], work: 100_000})).toEqual(longest);
	expect(longestWalk({moves: squares('D5 C3'), seconds: Infinity})).toEqual(longest);
	expect(longestWalk({moves: longest.path})).toEqual(longest);
});

test.for([{work: 0}, {seconds: 1e-9}])('stops at the limit %o', limit => {
	expect(longestWalk({size: 26, moves: 'A0', ...limit})).toMatchObject({
		proven: false,
		upperBound: 672,
	});
});

test.for([
	[6, TypeError, 'options must be an object, not 6.'],
	[{time: 1}, TypeError, 'An option must be size, moves, holes, seconds or work, not "time".'],
	[{size: '6'}, TypeError, 'size must be a whole number from 1 to 26, not "6".'],
	[{size: 27}, RangeError, 'size must be a whole number from 1 to 26, not 27.'],
	[{seconds: 0}, RangeError, 'seconds must be a number above 0, not 0.'],
	[{seconds: NaN}, RangeError, 'seconds must be a number above 0, not NaN.'],
	[{work: -1}, RangeError, 'work must be a whole number from 0 up, not -1.'],
	[{moves: 5}, TypeError, 'moves must be an array of squares, or a string like "B0 D1", not 5.'],
	[{moves: 'A0 what'}, RangeError, 'In moves, "what" is not a square'],
	[{moves: ['A0', 'B2', 'A0']}, RangeError, 'moves must hold each square once, not A0 twice.'],
	[{moves: [{row: 6, col: 0}]}, RangeError, 'moves[0].row must be a whole number from 0 to 5'],
	[{moves: 'B1 C3 A2'}, RangeError, 'In moves, A2 would turn back'],
])('refuses %o', ([options, kind, message]) => {
	expect(() => longestWalk(options)).toThrow(kind);
	expect(() => longestWalk(options)).toThrow(message);
});
