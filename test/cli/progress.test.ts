import fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	formatDuration,
	formatProgressLine,
	formatSearchingLine,
} from '../../source/cli/progress.ts';

test.each([
	[0, '1 s'],
	[7.2, '8 s'],
	[59.5, '1 min 0 s'],
	[200, '3 min 20 s'],
	[3600 * 5 + 150, '5 h 2 min'],
	[86_400 * 2.5, '2 d 12 h'],
	[86_400 * 400, '1 y 35 d'],
])('%d seconds read as %s', (seconds, text) => {
	expect(formatDuration(seconds)).toBe(text);
});

test.each([
	[0.5, 36, true, '█████░░░░░  50.0%  8 s left'],
	[0.2, 36, false, '##--------  20.0%  32 s left'],
	[0, 36, false, '----------   0.0%  estimating'],
	[0.99999, 36, false, '#########-  99.9%  1 s left'],
	[0.5, 20, true, '50.0%  8 s left'],
])('draws %d done in %i columns', (fraction, columns, unicode, line) => {
	expect(formatProgressLine({fraction, seconds: 8}, {columns, unicode})).toBe(line);
});

test.each([
	[1.9, 80, 'Still searching: 1 s'],
	[75, 80, 'Still searching: 1 min 15 s'],
	[75, 16, 'Still searching'],
])('tells of %d silent seconds in %i columns', (seconds, columns, line) => {
	expect(formatSearchingLine(seconds, {columns, unicode: true})).toBe(line);
});

test('never wraps', () => {
	const millionths = fc.integer({min: 0, max: 1e6});
	fc.assert(
		fc.property(millionths, fc.nat(), fc.integer({min: 1, max: 200}), (done, seconds, columns) => {
			const line = formatProgressLine({fraction: done / 1e6, seconds}, {columns, unicode: true});
			expect(line.length).toBeLessThan(columns);
		}),
	);
});
