import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readBoard} from '../../../source/check/parse/reader.ts';
import {constructSolution} from '../../../source/engine/queens/construct.ts';
import {MAX_TEXT} from '../../../source/check/parse/line-splitter.ts';
import {FORMS, PROSE} from './layouts.ts';
import {read} from './read.ts';

const boardOf = columns => ({
	size: columns.length,
	queens: columns.map((col, row) => row * columns.length + col),
});

/** Any columns, attacking or not, that no form could mistake for a row or a heading. */
const anyColumns = fc
	.integer({min: 4, max: 12})
	.chain(size => fc.array(fc.nat(size - 1), {minLength: size, maxLength: size}))
	.filter(columns => columns.includes(0) && columns.filter(col => col > 1).length > 1)
	.filter(columns => Math.abs(columns[0] - columns[1]) > 1 && new Set(columns).size > 2);

describe('reading boards', () => {
	test.each(Object.entries(FORMS))('%s gives the same board as the clean grid', (_, form) => {
		fc.assert(
			fc.property(anyColumns, columns => {
				expect(read(form(columns))).toEqual({boards: [boardOf(columns)]});
			}),
			{numRuns: 30},
		);
	});

	test.each(PROSE)('%j around boards is skipped', prose => {
		for (const form of [FORMS.matrix, FORMS.dots, FORMS.list, FORMS['NumPy print']]) {
			const board = boardOf([1, 3, 0, 2]);
			const text = ['', form([1, 3, 0, 2]), form([1, 3, 0, 2]), ''].join(`\n${prose}\n`);
			expect(read(text)).toEqual({boards: [board, board]});
		}
	});

	test('any mixture of forms and prose is read the same, however it arrives in pieces', () => {
		const part = fc.tuple(
			anyColumns,
			fc.constantFrom(...Object.values(FORMS)),
			fc.constantFrom(...PROSE),
		);
		fc.assert(
			fc.property(fc.array(part, {maxLength: 5}), fc.integer({min: 1, max: 50}), (parts, step) => {
				const text = parts.map(([columns, form, prose]) => `${prose}\n${form(columns)}\n`).join('');
				const pieces = text.match(new RegExp(`.{1,${step}}`, 'gs')) ?? [];
				expect(read(...pieces)).toEqual({boards: parts.map(([columns]) => boardOf(columns))});
			}),
			{numRuns: 300},
		);
	});

	test.each([
		...['0', '[0]', '1', '[1]', '[[1]]', 'Q', '["Q"]', '(0,)', 'Solution 1: [0]'].map(text => [
			text,
			[[0]],
		]),
		['1 2', [[0, 1]]],
		[
			'[[1,3,0,2],[2,0,3,1]]',
			[
				[1, 3, 0, 2],
				[2, 0, 3, 1],
			],
		],
		[
			'[[[1,0],[0,1]],[[0,1],[0,1]]]',
			[
				[0, 1],
				[1, 1],
			],
		],
		[
			'[["Q.", "Q."], [".Q", ".Q"]]',
			[
				[0, 0],
				[1, 1],
			],
		],
		[
			'10\n01\n01\n10',
			[
				[0, 1],
				[1, 0],
			],
		],
		['Q.\n.Q', [[0, 1]]],
		[
			'0 0 2 0\n0 0 0 3',
			[
				[0, 0, 2, 0],
				[0, 0, 0, 3],
			],
		],
		['[1 3\n 0 2]', [[1, 3, 0, 2]]],
		['[]', []],
		['-1\n-1', []],
		['7. [0]', [[0]]],
		['array([[0, 1],\n [1, 0]])', [[1, 0]]],
		[
			'4,4,4,4\n----\n2,1',
			[
				[3, 3, 3, 3],
				[1, 0],
			],
		],
	])('%j', (text, boards) => {
		expect(read(text)).toEqual({boards: boards.map(boardOf)});
	});

	test('grids may hold any number of queens', () => {
		expect(read('[[0]]').boards).toEqual([{size: 1, queens: []}]);
		expect(read('4/4/4/4').boards).toEqual([{size: 4, queens: []}]);
		expect(read('Q Q\n- -').boards).toEqual([{size: 2, queens: [0, 1]}]);
	});

	const [good, bad] = [
		[1, 3, 0, 2],
		[0, 2, 3, 1],
	];
	const [first, second] = [FORMS.matrix(good), FORMS.matrix(bad)];

	test.each([
		'1302\n0231',
		'2413\n1342.\n2680',
		'Solution 1: 1302\nSolution 2: 0231\nNodes: 2013',
		'["1302", "0231"]',
		'1 3 0 2\nA0 C1 D2 B3',
		'Date: 2024/01/02/03\n1 3 0 2\n0 2 3 1\n14200',
		'queen(4,3) queen(1,2) queen(3,1) queen(2,4)\nqueen(1,1) queen(2,3) queen(3,4) queen(4,2)',
		'[[(0, 1), (1, 3), (2, 0), (3, 2)], [(0, 0), (1, 2), (2, 3), (3, 1)]]',
		'(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)\n\n(0, 0)\n(1, 2)\n(2, 3)\n(3, 1)',
		"{0: 2, 1: 4, 2: 1, 3: 3}\n{'a': 1, 'c': 2, 'd': 3, 'b': 4}",
		`1\n${first}\n2\n${second}`,
		`0\n${first}\n\n1\n${second}`,
		'[1]\n1 3 0 2\n[2]\n0 2 3 1',
		'Queens at b1 d2 a3 c4\nSolution 2 a-1, c-2, d-3, b-4',
		'The solution is 2 4 1 3\nSolution   2    1  3  4  2',
		'Solution: Q_0=1, Q_1=3, Q_2=0, Q_3=2,\nR1C1 R2C3 R3C4 R4C2',
		'.Q. \n . Q\nQ . \n .Q.\n\nQ .\n .Q.\n. .Q\n Q .',
		'□♛□■\n■□■♛\n♛■□■\n■□♛□\n\n♛■□■\n■□♛□\n□■□♛\n■♛■□',
		...[
			(row, col) => `Queen ${row + 1} placed at (${row}, ${col})`,
			(row, col) => `The queen in row ${row + 1} goes in column ${col + 1}.`,
			(row, col) => `Queen ${row + 1}: ${'abcd'[col]}${row + 1}`,
			(row, col) => `x[${row + 1}] = ${col + 1}`,
			(row, col) => `${row} -> ${col}`,
			(row, col) => `${row + 1} ${col + 1}`,
		].map(form => [good, bad].flatMap(cols => cols.map((col, row) => form(row, col))).join('\n')),
		`${FORMS.list(good)}\n[${bad.map((y, x) => `Queen { x: ${x}, y: ${y} }`).join(', ')}]`,
		`${first}\n${second}`.replaceAll('1', '8'),
		`- - - -\n${FORMS.dashes(good)}\n${FORMS.dashes(bad)}`,
	])('%j is a solution and then a board that is none', text => {
		expect(read(text)).toEqual({boards: [boardOf(good), boardOf(bad)]});
	});

	test.each([
		['1303\n1302', [[1, 3, 0, 3], good]],
		['1302\n1303', [good, [1, 3, 0, 3]]],
		['1302\n13022\n1302', [good, [1, 3, 0, 2, 2], good]],
		[`0 1 2 3\n\n${first}`, [[0, 1, 2, 3], good]],
		[`${first}\n0 1 2 3`, [good, [0, 1, 2, 3]]],
		[
			'0 1 2 3\n0 1 3 2\n2',
			[
				[0, 1, 2, 3],
				[0, 1, 3, 2],
			],
		],
		[`1\n${first}`, [[0], good]],
		['[(0, 0)]', [[0]]],
		['A B C D\n(0, 0) (1, 1) (2, 2) (3, 3)', [[0, 1, 2, 3]]],
	])('%j holds no total, heading or title in place of a board', (text, boards) => {
		expect(read(text)).toEqual({boards: boards.map(boardOf)});
	});

	test.each([
		['Placed queen at (0, 0)\nPlaced queen at (1, 2)\nRemoved queen at (1, 2)', [0, 1, 2, 3]],
		['', [0, 1, 1, 2, 0, 1, 2, 3]],
		['', [0, 1, 2, 3]],
	])('the steps of a search, %j and rows %j, are no board of their own', (start, rows) => {
		const steps = rows.map(row => `Placed queen at (${row}, ${good[row]})`);
		expect(read([start, ...steps, 'Solution:', first].join('\n'))).toEqual({
			boards: [boardOf(good)],
		});
	});

	test.each(['1 -> 1\n2 -> 0\n3 -> 0\n4 -> 2\n5 -> 10', 'n4 = 2\nn5 = 10\nn6 = 4\nn7 = 40'])(
		'the totals %j are no board',
		totals => expect(read(totals)).toEqual({boards: []}),
	);

	test.each(['Backtrack count: 4', 'Try again?', 'Solved by backtracking'])(
		'placed queens of several sizes before %j are no trace',
		end => {
			const boards = [good, [0, 1, 2, 4, 3]];
			const lines = boards.flatMap(cols =>
				cols.map((col, row) => `Queen placed at (${row}, ${col})`),
			);
			expect(read([...lines, end].join('\n'))).toEqual({boards: boards.map(boardOf)});
		},
	);
});

test.each([
	[
		'B0 D1',
		4,
		[
			[0, 1],
			[1, 3],
		],
	],
	[
		'(0,0) (0,0) (1,2) (2,1)',
		4,
		[
			[0, 0],
			[1, 2],
			[2, 1],
		],
	],
	[
		'Mine:\nQ Q .\n. . .\n. . .\n0 1 x 0',
		3,
		[
			[0, 0],
			[0, 1],
		],
	],
	['- - - -\n'.repeat(4), 4, []],
])('readBoard gives the first board of %j, solved or not', (text, size, queens) => {
	expect(readBoard(text).value).toEqual({size, queens: queens.map(([row, col]) => ({row, col}))});
});

test('readBoard says why there is none', () => {
	expect(readBoard('Hello').reason).toBe('this text holds no board');
	expect(readBoard('\n0 1 0 0').reason).toMatch(/^on line 2, this 4×4 board is cut off/);
});

describe('faults', () => {
	const good = '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n';

	test.each([
		['0 1 0 0\n0 0 1\n1 0 0 0\n0 0 1 0', 'the same length', 2],
		['[[0,1,0,0],\n[0,0,0,1],\n[1,0,0],\n[0,0,1,0]]', 'the same length', 3],
		['[".Q..",\n"...Q",\n"Q....",\n"..Q."]', 'the same length', 3],
		['0 1 0 0\n0\n', 'the same length', 2],
		['Board\n0 1 0 0\n0 0 0 1\n1 0 0 0', 'cut off', 2],
		['0 1 0 0\n0 0 0 1\nSolution 2\n1 0 0 0\n0 0 1 0', 'cut off', 1],
		['[[0,1,0,0],[0,0,0,1]]\n[[1,0,0,0],[0,0,1,0]]', 'cut off', 1],
		['0 1', 'cut off', 1],
		[`${good}0 0 0 0`, 'cut off', 5],
		['[[1,0],\n[0,1],\n[1,0],\n[0,1]]', 'one too many', 3],
		['[[0,1,0,0],\n[0,0', 'never closed', 2],
		['[1, 3, 0, 2)', 'no open one', 1],
		['1 3 0 4', 'off the board', 1],
		['1 2 3 5', 'off the board', 1],
		['1\n3\n0\n2', 'one value each', 1],
		['0\n0\n0\n0', 'one value each', 1],
		['Q   \nQ   \nQ   \nQ   ', 'one value each', 1],
		['{"size":4,"columns":[1,3,0,2]}', 'object', 1],
		["[{'board': [[0, 1], [1, 0]]}]", 'object', 1],
		['Solution 9: 1 3 0 2\nSolution 10: 2 0', 'damaged', 2],
		['Solution 1: [1, 3, 0, 2]\nTime: 2\nSolution 2: 203', 'damaged', 3],
		['1303', 'ambiguous', 1],
		['Solution 1 3 0 2', 'damaged', 1],
		['[[a, b]]', 'cut off', 1],
		['2,,0,3,1', 'damaged', 1],
		['1302\n1304', 'off the board', 2],
		['X Q X X\nX X X Q', 'cut off', 1],
		['#+##\n###+', 'cut off', 1],
		['X Q X X\nX X O Q\nQ X X X\nX X Q X', 'damaged', 2],
		['  1 2 3 4\n1 . Q . .\n2 . . . Q', 'cut off', 2],
		['1 3 0 2\n{0: 1, 1: 3, 2: None, 3: -1}', 'damaged', 2],
		['1 3 0 2\na2 b4 c1 d?', 'damaged', 2],
		['1 3 0 2\n[(0, 1), (1, 3), (2, -1), (3, 2)]', 'damaged', 2],
		['1 3 0 2\n(0, 1) (1, 3) (2, 0) (3, 2) is valid', 'damaged', 2],
		[' Q  \n   Q\nQ   \n  Q ', 'one value each', 1],
		['Solution 1: (1, 3, 0, 2)\nSolution 2: (2,', 'never closed', 2],
		['1Q2/3Q/Q3/2Q', 'not a FEN', 1],
		['1Q2/3Q/Q3', 'not a FEN', 1],
		['1Q2/3K/Q3/2Q1 w - - 0 1', 'not a FEN', 1],
		['Title\n\u0001', 'binary', 2],
	])('%j is %s on line %i', (text, kind, line) => {
		expect(read(text).fault).toMatch(new RegExp(`^${line}: .*${kind}`));
	});

	test.each([
		...['0 1 O 0', '0 0 2 0', '0 l 0 0', '0 1 . 0', '01x0'],
		...['-1 -1 -1 -1', '[-1, -1, -1, -1]', '[2, 0, None, None]', '[2,null,null,null]'],
		...['[nil, nil, nil, nil]', '[ 2. nan nan nan]', 'Solution 2: 1 3 ? 2'],
		...['. X . .', '.X..', 'x Q x x', '□■□□', '0 1 0 0 <- here', '[0, 1, x, 0]', '1 3 -1 2'],
		...['1 3 x 2', '1-3-0-2', '1 3 0 2.5', 'Solution 2: 1 3 x 2', '0, 1, 0, 0]', '[1 3 ... 0 2]'],
	])('%j is a damaged row, wherever it stands', row => {
		for (const line of [1, 2, 4]) {
			const {boards, fault} = read(
				good
					.split('\n')
					.with(line - 1, row)
					.join('\n'),
			);
			expect(boards).toEqual([]);
			expect(fault).toMatch(new RegExp(`^${line}: .*damaged`));
		}
	});

	test('a missing row is blamed on its own board, not on the last', () => {
		const {fault} = read([good, good.slice(8), good, good].join('\n'));
		expect(fault).toMatch(/^6: this 4×4 board is cut off after 3 rows/);
	});

	test.each([
		['a line', '', '0 '],
		['a list', '[\n', `${' '.repeat(1021)}2,\n`],
	])('%s may not pass the limit', (_, start, filler) => {
		const piece = filler.repeat(2 ** 20 / filler.length);
		const {fault} = read(start, ...Array(MAX_TEXT / 2 ** 20 + 1).fill(piece));
		expect(fault).toMatch(/^1: this board is more than 32 MB/);
	});

	test('a long line of squares is one board, wherever the pieces end', () => {
		const columns = constructSolution(12_000);
		for (const form of [FORMS.clingo, FORMS.pairs, FORMS.dict]) {
			for (const pieces of [/.+/g, /.{1,4093}/g]) {
				expect(read(...form(columns).match(pieces))).toEqual({boards: [boardOf(columns)]});
			}
		}
	});
});
