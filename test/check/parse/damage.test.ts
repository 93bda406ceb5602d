import {describe, expect, test} from 'vitest';
import {columnsOf, passes, passesAll, read, testDamage} from './damage-sweep.ts';
import {outputOf, textOf} from './damage.ts';
import {PROSE} from './layouts.ts';
import {LAYOUTS} from './programs.ts';

const BOTH = [
	[1, 3, 0, 2],
	[2, 0, 3, 1],
];

test.each(Object.entries(LAYOUTS))('%s passes undamaged', (name, layout) => {
	const sizes = name.endsWith('--size') ? [4] : [];
	expect(passesAll(textOf(outputOf(layout, [BOTH])), sizes)).toBe(true);
});

// The slow tests sweep every layout.
describe.each(Object.entries(LAYOUTS).filter((_, at) => at % 15 === 0))('%s', testDamage);

test.each(['list from 1', 'dict', 'pairs', 'square names', 'C, subscripts', 'C, arrows'])(
	'no prose is taken for a damaged board of %s',
	name => {
		const board = textOf(outputOf(LAYOUTS[name], [[[1, 3, 0, 2]]]));
		const squares = ['Best: a2', '8: 92', 'Trying: (0, 1)'];
		const refused = PROSE.filter(prose => !passes(read(`${prose}\n\n${board}\n${prose}`)));
		expect(refused.filter(prose => !squares.includes(prose))).toEqual([]);
	},
);

const FOUR = ['(0, 1)', '(1, 3)', '(2, 0)', '(3, 2)'];
const placed = squares => squares.map(square => `Placed queen at ${square}`).join('\n');

test.each([
	['[(0,2),(1,0),(2,3),(3,-1)]', 1, '"-1" is no row, column or square'],
	['(0,2) (1,0) (-2,3) (3,1)', 1, '"-2" is no row'],
	['{0: 2, 1: 0, 2: 3, 3: -1}', 1, '"-1" is no row'],
	['queen(1,3) queen(2,-1) queen(3,4) queen(4,2)', 1, '"-1" is no row'],
	['Row 0: Column 2\nRow 1: Column 0\nRow 2: Column 3\nRow 3: Column -1', 4, '"-1" is no row'],
	['0 -> 2\n1 -> 0\n2 -> 3\n3 -> -1', 4, '"-1" is no row'],
	['0 2\n1 None\n2 3\n3 1', 2, '"None" is no row'],
	['c1\na2\nd-3\nb4', 3, 'not written like line 1'],
	['{0: 2, 1: 0, 2: 3, 3: 21845}', 1, '21845 is off the board'],
	['{0: 2, 1: oops, 2: 3, 3: 1}\n{0: 1, 1: 3, 2: 0, 3: 2}', 1, 'like the board on line 2'],
	['x0 = 1 x1 = 3 x2 = 0 x3 = 2\nx0 = 0 x1 = 2 x2 = 4 x3 = 1 x4 =', 2, 'like the board on line 1'],
	['0 1 0 0\n0 0 21845 1\n1 0 0 0\n0 0 1 0', 2, 'row of a grid is damaged by a stray 21845'],
	['21845 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0', 1, 'row of a grid is damaged by a stray 21845'],
	['[ ][Q][ ][ ]\n[7][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]', 2, 'damaged'],
	['| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q|?|', 4, 'damaged'],
	['xxQx Qxxx xxxQ xQxx\nxQx? xxxQ Qxxx xxQx', 2, 'cut off'],
	['xxQx Qxxx xxxQ xQxx\nxQxx xxxQ Qx:x xxQx', 2, 'damaged'],
	['[\n[1, 3, 0, 2],\noops [2, 0, 3, 1]\n]', 3, 'damaged'],
	['0 1 0 0: fine', 1, 'damaged'],
	['[".Q....", "...Q.."]', 1, 'cut off'],
	['1 3 0 2\n13524867901', 2, 'ambiguous'],
	['Solution: None 3 1 4 2', 1, '"None" is no row'],
	['c1\na2\nd3\nb4\ne?', 5, '"?" is no row'],
	['Sizes tried 4 5 6 7 8 so far', 1, 'may be prose'],
	['   A  B  C\n0  k  .  .\n1  .  .  .\n2  .  K  .', 2, "knight's board"],
	['k . . .\n. . . .\n. . . .\n. . . .', 1, "knight's board"],
	['1 4 7\n6 0 2\n3 8 5', 1, "knight's board"],
	[`${placed(FOUR)}\n1 3 0 2\n${placed(FOUR.with(1, '(1, 2)'))}\n1 3 0 2`, 10, 'differs from'],
])('%j is refused on line %i, as %s', (text, line, cause) => {
	const {fault} = read(text);
	expect([fault.line, fault.message]).toEqual([line, expect.stringContaining(cause)]);
});

test.each(['4\n2\n1\n1 3 0 2\n2\n2 0 3 1', '1 3 0 2\n2 0 3 1\n4 2 0.01'])(
	'the figures in %j are no damaged list',
	text => expect(passesAll(text, [])).toBe(true),
);

test('placings that end in a removal are the steps of a search', () => {
	const steps = placed(FOUR.with(3, '(3, 3)'));
	const {boards, fault} = read(`${steps}\nRemoved queen at (3, 3)\n1 3 0 2`);
	expect([boards.map(columnsOf), fault]).toEqual([[[1, 3, 0, 2]], undefined]);
});

test('the first square of a board may follow a title with numbers of its own', () => {
	const {boards, fault} = read(`Solution 1: ${placed(FOUR)}`);
	expect([boards.map(columnsOf), fault]).toEqual([[[1, 3, 0, 2]], undefined]);
});
