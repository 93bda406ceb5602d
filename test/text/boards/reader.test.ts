import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BoardReader} from '../../../source/text/boards/reader.ts';
import {LineSplitter, MAX_TEXT} from '../../../source/text/lines.ts';
import {explainFault} from '../../../source/text/checking.ts';

function read(...pieces) {
	const [splitter, reader] = [new LineSplitter(), new BoardReader()];
	const steps = [
		...pieces.map(piece => () => reader.read(splitter.push(piece))),
		() => reader.read(splitter.end()),
		() => reader.end(),
	];
	const found = [];
	for (const step of steps) {
		const {boards, fault} = step();
		found.push(...boards.map(({size, queens}) => ({size, queens})));
		if (fault) return {boards: found, fault};
	}
	return {boards: found};
}

const boardOf = columns => ({
	size: columns.length,
	queens: columns.map((col, row) => row * columns.length + col),
});

const cellsOf = (columns, blank, queen) =>
	columns.map(col => columns.map((_, at) => (at === col ? queen : blank)));

const grid =
	(blank, queen, between, [before, after] = ['', ''], newline = '\n') =>
	columns =>
		cellsOf(columns, blank, queen)
			.map(cells => before + cells.join(between) + after)
			.join(newline);

const within = (before, form, after) => columns => before + form(columns) + after;
const list = between => columns => columns.join(between);
const fromOne = form => columns => form(columns.map(col => col + 1));
const fen = columns =>
	grid('.', 'Q', '', ['', ''], '/')(columns).replace(/\.+/g, run => run.length);

const FORMS = {
	matrix: grid(0, 1, '  '),
	packed: grid(0, 1, ''),
	dots: grid('.', 'Q', ' '),
	'packed dots, lowercase': grid('.', 'q', ''),
	'chess glyphs': grid('·', '♛', ' '),
	dashes: grid('-', 'Q', ' '),
	underscores: grid('_', 'Q', ''),
	tabs: grid(0, 1, '\t', ['', '\t']),
	'no-break spaces': grid(0, 1, '\u00A0'),
	commas: grid(0, 1, ',', ['', ',']),
	'semicolons and CRLF': grid('.', 'Q', '; ', ['', ';'], '\r\n'),
	'quoted CSV with spare columns': grid('"0"', '"1"', ',', [',', ',,']),
	'old Mac line ends': grid(0, 1, ' ', ['', ''], '\r'),
	'empty lines between rows': grid(0, 1, ' ', ['  ', ' '], '\n\n'),
	colours: grid('.', '\u001B[1;31mQ\u001B[0m', ' '),
	'a ruled table': grid(' ', 'Q', ' | ', ['| ', ' |'], '\n+---+---+\n'),
	'boxed cells': grid('[ ]', '[Q]', ''),
	'boxed digits': grid('[0]', '[1]', ' '),
	'labelled rows': grid(0, 1, ' ', ['Row: ', '']),
	'Python rows': grid(0, 1, ', ', ['[', ']']),
	'Python characters': grid("'.'", "'Q'", ', ', ['[', ']']),
	'Python tuples': within('(', grid(0, 1, ', ', ['(', ')'], ', '), ')'),
	'Python booleans': within('[', grid('False', 'True', ', ', ['[', ']'], ',\n '), ']'),
	'Java deepToString': within('[', grid('false', 'true', ', ', ['[', ']'], ', '), ']'),
	C: within('int board[N][N] = {\n', grid(0, 1, ', ', ['\t{', '},']), '\n};'),
	'NumPy print': within('[', grid(0, 1, ' ', ['[', ']'], '\n '), ']'),
	'NumPy floats': within('[', grid('0.', '1.', ' ', ['[', ']'], '\n '), ']'),
	'NumPy repr': within('array([', grid(0, 1, ', ', ['[', ']'], ',\n  '), '], dtype=int8)'),
	'NumPy strings': within('array([', grid("'.'", "'Q'", ', ', ['[', ']']), "], dtype='<U1')"),
	'NumPy savetxt': grid('0.000000000000000000e+00', '1.000000000000000000e+00', ' '),
	exponents: grid('0E+00', '1E+00', ','),
	'full-width characters': grid('０', '１', '，'),
	'NumPy scalars': within('[np.int64(', list('), np.int64('), ')]'),
	'indented JSON': columns => JSON.stringify(cellsOf(columns, 0, 1), undefined, 2),
	'row strings': within('[', grid('.', 'Q', '', ['"', '"'], ','), ']'),
	'row strings of digits': within('[\n', grid(0, 1, '', ["  '", "',"]), '\n]'),
	'Java row strings': within('[', grid('.', 'Q', '', ['', ''], ', '), ']'),
	list: list(' '),
	'list from 1': fromOne(list(',')),
	'JSON list': JSON.stringify,
	'indented JSON list': columns => JSON.stringify(columns, undefined, 2),
	'labelled list': within('Solution 12: ', list(' '), ''),
	'after a question': within('How many queens (4-12)? ', grid(0, 1, ' '), ''),
	'labelled tuple': within('Solution #3 (', fromOne(list(', ')), ')'),
	'numbered list': within('7. [', list(', '), ']'),
	FEN: fen,
	'whole FEN': within('', fen, ' w - - 0 1'),
	'PGN tag': within('[FEN "', fen, ' w - - 0 1"]'),
};

const PROSE = [
	...['', 'Solution 1:', 'Solution 10', 'Solution #1', '--- Solution 1 of 10 ---', '1 of 10'],
	...['=== 1 ===', '----', '- - - -', '********', '+---+', '```', '1.', '1)', '#1', 'Q1:', '(a)'],
	...['N = 4', 'N=1', '4 x 4', '4x4', '8-Queens', 'Enter N (1-20): 8', '  A B C D', 'Solving...'],
	...['Total solutions: 10', 'Solutions: 100', 'Found 92 solutions.', '(92 solutions)', '92'],
	...['Total: 14,200', '14,200', 'Nodes: 1,000,000', 'Time: 0.001 s', '0.001s', '0.25', '100%'],
	...['Count: 1000', 'Time: 1000 ms', 'Elapsed: 0:00:01.10', '2026-01-01 10:01:00', '12/25/2026'],
	...['[INFO] done', 'Solution (1)', 'Trying: (0, 1)', '1/92', 'real\t0m0.010s', '$ ./a.out 8'],
	...['None', '-1', 'Result: None', 'Again (y/n)? ', '{"size": 8, "solutions": 92}'],
	...['Lösung 1:', '解 1', 'Board:', 'Q = queen, . = empty', 'Done :)', 'Queens: Q', '1011 ms'],
];

/** Any columns, attacking or not, that no form could mistake for a row of 0s and 1s. */
const anyColumns = fc
	.integer({min: 4, max: 12})
	.chain(size => fc.array(fc.nat(size - 1), {minLength: size, maxLength: size}))
	.filter(columns => columns.includes(0) && columns.filter(col => col > 1).length > 1);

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
	])('%j', (text, boards) => {
		expect(read(text)).toEqual({boards: boards.map(boardOf)});
	});

	test('grids may hold any number of queens', () => {
		expect(read('[[0]]').boards).toEqual([{size: 1, queens: []}]);
		expect(read('4/4/4/4').boards).toEqual([{size: 4, queens: []}]);
		expect(read('Q Q\n- -').boards).toEqual([{size: 2, queens: [0, 1]}]);
	});

	test('a long number is a total only if it counts the boards before it', () => {
		expect(read('1 3 0 2\n'.repeat(2680) + '2680').fault).toBeUndefined();
		expect(read('1 3 0 2\n2031').fault).toMatchObject({kind: 'digits', line: 2});
	});
});

describe('faults', () => {
	const good = '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n';

	test.each([
		['0 1 0 0\n0 0 1\n1 0 0 0\n0 0 1 0', 'ragged', 2],
		['[[0,1,0,0],\n[0,0,0,1],\n[1,0,0],\n[0,0,1,0]]', 'ragged', 3],
		['[".Q..",\n"...Q",\n"Q....",\n"..Q."]', 'ragged', 3],
		['0 1 0 0\n0\n', 'ragged', 2],
		['Board\n0 1 0 0\n0 0 0 1\n1 0 0 0', 'cut-off', 2],
		['0 1 0 0\n0 0 0 1\nSolution 2\n1 0 0 0\n0 0 1 0', 'cut-off', 1],
		['[[0,1,0,0],[0,0,0,1]]\n[[1,0,0,0],[0,0,1,0]]', 'cut-off', 1],
		['0 1', 'cut-off', 1],
		[`${good}0 0 0 0`, 'cut-off', 5],
		['[[1,0],\n[0,1],\n[1,0],\n[0,1]]', 'too-tall', 3],
		['[[0,1,0,0],\n[0,0', 'unclosed', 2],
		['[1, 3, 0, 2)', 'unopened', 1],
		['1 3 0 4', 'off-board', 1],
		['[(1, 2), (2, 4), (3, 1), (4, 3)]', 'pairs', 1],
		[`0,1,2,3\n${good}`, 'heading', 1],
		['1 2 3 5', 'off-board', 1],
		['1\n3\n0\n2', 'one-a-line', 1],
		['0\n0\n0\n0', 'one-a-line', 1],
		['Q   \nQ   \nQ   \nQ   ', 'one-a-line', 1],
		[`1\n${good}2\n${good}`, 'numbering', 1],
		[`0\n${good}\n1\n${good}\n2\n${good}`, 'numbering', 7],
		['{"size":4,"columns":[1,3,0,2]}', 'object', 1],
		["[{'board': [[0, 1], [1, 0]]}]", 'object', 1],
		['Solution 9: 1 3 0 2\nSolution 10: 2 0', 'damaged', 2],
		['Solution 1: [1, 3, 0, 2]\nTime: 2\nSolution 2: 2031', 'damaged', 3],
		['Solution 1: (1, 3, 0, 2)\nSolution 2: (2,', 'damaged', 2],
		['1Q2/3Q/Q3/2Q', 'bad-fen', 1],
		['1Q2/3Q/Q3', 'bad-fen', 1],
		['1Q2/3K/Q3/2Q1 w - - 0 1', 'bad-fen', 1],
		['Title\n\u0000', 'binary', 2],
	])('%j is %s on line %i', (text, kind, line) => {
		expect(read(text).fault).toMatchObject({kind, line});
	});

	test.each([
		...['0 1 O 0', '0 1 0 2', '0 0 2 0', '0 l 0 0', '0 10 0', '0 1 . 0', '0,,1,0', ',Q,,', '01x0'],
		...['-1 -1 -1 -1', '[-1, -1, -1, -1]', '[2, 0, None, None]', '[2,null,null,null]'],
		...['[nil, nil, nil, nil]', '[ 2. nan nan nan]', 'Solution 2: 1 3 ? 2'],
		...['. X . .', '.X..', 'x Q x x', '□■□□', '0 1 0 0 <- here', '[0, 1, x, 0]', '1 3 -1 2'],
		...[
			'1 3 x 2',
			'1-3-0-2',
			'1 3 0 2.5',
			'Solution 2: 1 3 x 2',
			'0, 1, 0, 0]',
			'[1 3 ... 0 2]',
			'[[a, b]]',
		],
	])('%j is a damaged row, wherever it stands', row => {
		for (const line of [1, 2, 4]) {
			const {boards, fault} = read(
				good
					.split('\n')
					.with(line - 1, row)
					.join('\n'),
			);
			expect({boards, fault}).toMatchObject({boards: [], fault: {kind: 'damaged', line}});
		}
	});

	test('spaces for empty squares are not read as four boards of size 1', () => {
		expect(read(' Q  \n   Q\nQ   \n  Q ').fault).toMatchObject({kind: 'one-a-line', line: 1});
	});

	test('an empty first row that reads as a rule is named as a possible cause', () => {
		const {fault} = read('_ _ _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _');
		expect(explainFault(fault)).toMatch(/an empty first row with dots, as a line of _ is skipped/);
		expect(read('. . . .\n_ _ _ Q\nQ _ _ _\n_ _ Q _')).toEqual({
			boards: [{size: 4, queens: [7, 8, 14]}],
		});
	});

	test('a grid with a row too many gets no verdict', () => {
		expect(read(`${good}0 0 0 0\n`).boards).toEqual([]);
	});

	test('a missing row is blamed on its own board, not on the last', () => {
		const {fault} = read([good, good.slice(8), good, good].join('\n'));
		expect(fault).toMatchObject({kind: 'cut-off', line: 6, rows: 3, size: 4});
	});

	test.each([
		['a line', '', '0 '],
		['a grid', '0 1\n', `${' '.repeat(1023)}\n`],
		['a list', '[\n', `${' '.repeat(1021)}2,\n`],
	])('%s may not pass the limit', (_, start, filler) => {
		const piece = filler.repeat(2 ** 20 / filler.length);
		const {fault} = read(start, ...Array(MAX_TEXT / 2 ** 20 + 1).fill(piece));
		expect(fault).toEqual({kind: 'too-large', line: 1});
	});

	test('boards on one line may pass the limit together', () => {
		const piece = `[1, 3, 0, 2],${' '.repeat(2 ** 20)}`;
		const {boards, fault} = read('[', ...Array(40).fill(piece), ']');
		expect([boards.length, fault]).toEqual([40, undefined]);
	});

	test('any text gives boards that fit their size, or a fault on one of its lines', () => {
		const unit = fc.constantFrom(...'0011Q. \n\n,;[]{}()"/:|-23x\r', '0 1 0 0\n', 'array(', '1e99');
		const anyText = fc.oneof(fc.string({unit: 'binary'}), fc.string({unit, maxLength: 30}));
		fc.assert(
			fc.property(anyText, text => {
				const {boards, fault} = read(text);
				for (const {size, queens} of boards) {
					expect(
						queens.every((place, at) => place > (queens[at - 1] ?? -1) && place < size ** 2),
					).toBe(true);
				}
				if (!fault) return;
				expect(fault.line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
				expect(explainFault(fault)).not.toMatch(/undefined|NaN|\n/);
			}),
			{numRuns: 10_000},
		);
	});
});
