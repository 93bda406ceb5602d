import {expect, test} from 'vitest';
import * as check from '../../source/library/arguments.ts';
import {squares} from '../support/known.ts';

test.each([
	[() => check.checkWholeNumber('n', '8', 1, 26), TypeError, 'from 1 to 26, not "8".'],
	[() => check.checkWholeNumber('n', 27, 1, 26), RangeError, 'from 1 to 26, not 27.'],
	[() => check.checkWholeNumber('n', 1.5, 1), RangeError, 'from 1 up, not 1.5.'],
	[() => check.checkWholeNumber('n', NaN, 1), RangeError, 'not NaN.'],
	[() => check.checkWholeNumber('n', 8n, 1), TypeError, 'not 8n.'],
	[() => check.checkBoolean('unique', 1), TypeError, 'unique must be true or false, not 1.'],
	[() => check.checkString('text', Symbol('x')), TypeError, 'must be a string, not Symbol(x).'],
	[() => check.checkArray('board', [1], 'rows', 4), RangeError, '4 rows, not an array of 1 item.'],
	[() => check.checkSquare('start', 'A0', 4), TypeError, 'like {row: 0, col: 1}, not "A0".'],
	[() => check.checkSquares('moves', squares('A0 A4'), 4), RangeError, 'moves[1].row must be'],
	[() => check.checkSquares('moves', squares('A0 A0'), 4), RangeError, 'not A0 twice.'],
	[() => check.checkSquares('moves', Array(2), 4), TypeError, 'moves[0] must be a square'],
	[() => check.checkOptions(null, ['a']), TypeError, 'options must be an object, not null.'],
	[() => check.checkOptions({c: 1}, ['a', 'b']), TypeError, 'must be a or b, not "c".'],
	[() => check.checkSignal({}), TypeError, 'signal must be an AbortSignal, not an object.'],
])('a bad argument says what is allowed (%#)', (call, kind, message) => {
	expect(call).toThrow(kind);
	expect(call).toThrow(message);
});

test('good arguments come back, and squares as copies', () => {
	const given = squares('A0 D3');
	const checked = check.checkSquares('moves', given, 4);
	expect(checked).toEqual(given);
	expect(checked[0]).not.toBe(given[0]);
	expect(check.checkWholeNumber('row', -0, 0, 3)).toBe(0);
});
