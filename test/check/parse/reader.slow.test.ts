import fc from 'fast-check';
import {expect, test} from 'vitest';
import {findFlaw} from '../../../source/engine/queens/flaws.ts';
import {FORMS} from './layouts.ts';
import {read} from './read.ts';

test('turning a board, or counting it from 1, changes no verdict', () => {
	const turns = [
		columns => columns.toReversed(),
		columns => columns.map(col => columns.length - 1 - col),
		columns => columns.map((_, col) => columns.indexOf(col)),
	];
	const isSolution = columns =>
		columns.every((col, row) =>
			columns.slice(0, row).every((other, at) => Math.abs(col - other) !== row - at),
		);
	const anyOrder = fc.oneof(
		fc.constantFrom([1, 3, 0, 2], [0, 2, 4, 1, 3], [1, 3, 5, 0, 2, 4], [0, 4, 7, 5, 2, 6, 1, 3]),
		fc.shuffledSubarray([0, 1, 2, 3, 4], {minLength: 5}),
	);
	const anyForm = fc.constantFrom(
		...Object.values(FORMS),
		columns => columns.join(''),
		columns => columns.map(col => col + 1).join(''),
	);
	fc.assert(
		fc.property(anyOrder, fc.array(fc.constantFrom(...turns)), anyForm, (columns, some, form) => {
			const {boards, fault} = read(form(some.reduce((turned, turn) => turn(turned), columns)));
			expect([boards.map(board => !findFlaw(board)), fault]).toEqual([
				[isSolution(columns)],
				undefined,
			]);
		}),
		{numRuns: 2000},
	);
});

test('boards on one line may pass the limit together', () => {
	const piece = `[1, 3, 0, 2],${' '.repeat(2 ** 20)}`;
	const {boards, fault} = read('[', ...Array(40).fill(piece), ']');
	expect([boards.length, fault]).toEqual([40, undefined]);
});

test('any text, however split, gives boards that fit their size or a fault on a line', () => {
	const unit = fc.constantFrom(
		...'0011Q. \n\n,;[]{}()"/:|-23x\r',
		'0 1 0 0\n',
		'array(',
		'1e99',
		'a1 ',
		'(1,2)',
		'1 2 3\n',
	);
	const anyText = fc.oneof(fc.string({unit: 'binary'}), fc.string({unit, maxLength: 30}));
	fc.assert(
		fc.property(anyText, text => {
			const {boards, fault} = read(text);
			for (const {size, queens} of boards) {
				expect(
					queens.every((place, at) => place > (queens[at - 1] ?? -1) && place < size ** 2),
				).toBe(true);
			}
			expect(read(...text)).toEqual(read(text));
			if (!fault) return;
			expect(Number.parseInt(fault)).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
			expect(fault).not.toMatch(/undefined|NaN|\n/);
		}),
		{numRuns: 10_000},
	);
});
