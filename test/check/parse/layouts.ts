/** The ways that programs write a board, from each row's column, and what they print round it. */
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

const from = (base, columns) => columns.map((_, at) => at + base);
const letters = columns => columns.map((_, at) => String.fromCharCode(97 + at));
const wide = (cells, width = 3) => cells.map(cell => String(cell).padStart(width)).join('');
const lines = (...parts) => parts.flat().join('\n');

/** A grid whose rows are written from their cells and their place, between other lines. */
const table =
	(blank, queen, row, above = () => [], below = () => []) =>
	columns =>
		lines(
			above(columns),
			cellsOf(columns, blank, queen).map((cells, at) => row(cells, at, columns.length)),
			below(columns),
		);

const squares =
	(write, between, [before, after] = ['', '']) =>
	columns =>
		before + columns.map((col, row) => write(row, col)).join(between) + after;
const nameOf = (row, col) => String.fromCharCode(97 + col) + (row + 1);
const dashes = columns => `  ${'-'.repeat(columns.length * 2 + 1)}`;

export const FORMS = {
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

	crosses: grid('X', 'Q', ' '),
	'noughts and crosses': grid('O', 'X', ' '),
	'packed letters': grid('o', 'x', ''),
	'stars on dashes': grid('-', '*', ' '),
	'hashes on dots': grid('.', '#', ''),
	'packed hashes': grid('+', '#', ''),
	'ones on crosses': grid('x', '1', ' '),
	'filled squares': grid('□', '■', ''),
	emoji: grid('⬜', '👑', ''),
	'undecodable blanks': grid('\uFFFD', 'Q', ' '),
	'packed undecodable blanks': grid('\uFFFD', 'Q', ''),
	'undecodable spaces': grid('.', 'Q', '\uFFFD'),
	'cells of two characters': grid('--', 'QQ', ' '),
	'Python hashes': grid("'#'", "'Q'", ', ', ['[', ']']),
	'Python blanks': grid("' '", "'Q'", ', ', ['[', ']']),
	'Python Nones': grid('None', "'Q'", ', ', ['[', ']']),
	'row strings of crosses': within('[', grid('x', 'Q', '', ['"', '"'], ', '), ']'),
	Julia: within('[', grid(0, 1, ' ', ['', ''], '; '), ']'),
	'MiniZinc matrix': within(
		'board = \n[| ',
		grid('false', 'true', ', ', ['', ''], '\n | '),
		'\n |];',
	),
	'CSV with blanks': grid('', 'Q', ','),
	'bars and blanks': grid(' ', 'Q', '|', ['|', '|']),
	'bars and a cross': grid(' ', 'X', ' | ', ['  | ', ' | ']),
	'a frame alone': grid(' ', 'Q', '', ['|', '|']),
	'bars without a frame': grid(' ', 'Q', ' | '),
	'bars and underscores': table(
		'_',
		'Q',
		cells => `|${cells.join('|')}|`,
		columns => ' _'.repeat(columns.length),
	),
	'bars and shading': table(
		' ',
		'Q',
		(cells, row) =>
			`|${cells.map((cell, col) => (cell === ' ' && (row + col) % 2 ? '#' : cell)).join('|')}|`,
	),
	'box drawing': table(
		' ',
		'♛',
		cells => `│ ${cells.join(' │ ')} │\n├${cells.map(() => '───').join('┼')}┤`,
		columns => `┌${columns.map(() => '───').join('┬')}┐`,
	),
	Markdown: table(
		' ',
		'Q',
		(cells, row) => `| ${row + 1} | ${cells.join(' | ')} |`,
		columns => [`|   | ${letters(columns).join(' | ')} |`, `|---${'|---'.repeat(columns.length)}|`],
	),
	'numbered rows': table(0, 1, (cells, row) => wide([row, ...cells])),
	'rows numbered down': table(0, 1, (cells, row, size) => wide([size - row, ...cells])),
	'numbered packed rows': table('.', 'Q', (cells, row) => `${row + 1} ${cells.join('')}`),
	'lettered rows': table('.', 'Q', (cells, row) => wide([letters(cells)[row], ...cells])),
	'rows with a colon': table('.', 'X', (cells, row) => `Row ${row}: ${cells.join(' ')}`),
	'a heading alone': table(
		0,
		1,
		cells => cells.join(','),
		columns => from(0, columns).join(','),
	),
	pandas: table(
		0,
		1,
		(cells, row) => wide([row, ...cells]),
		columns => wide(['', ...from(0, columns)]),
	),
	'pandas CSV': table(
		'',
		'Q',
		(cells, row) => [row, ...cells].join(),
		columns => ['', ...from(0, columns)].join(),
	),
	R: table(
		0,
		1,
		(cells, row) => wide([`[${row + 1},]`, ...cells], 6),
		columns => wide(['', ...from(1, columns).map(col => `[,${col}]`)], 6),
	),
	'tabs under a heading': table(
		'-',
		'Q',
		(cells, row) => [row + 1, ...cells].join('\t'),
		columns => [['', ...from(1, columns)].join('\t'), ''],
	),
	'blanks under tabs': table(
		'',
		'Q',
		(cells, row) => [row + 1, ...cells].join('\t').trimEnd(),
		columns => ['', ...from(1, columns)].join('\t'),
	),
	'blanks under numbers': table(
		'',
		'Q',
		(cells, row) => wide([row + 1, ...cells]).trimEnd(),
		columns => wide(['', ...from(1, columns)]),
	),
	'blanks under letters': table(
		' ',
		'*',
		cells => cells.join(''),
		columns => letters(columns).join(''),
	),
	'numbers below': table(
		'.',
		'Q',
		(cells, row) => wide([row, ...cells]),
		undefined,
		columns => wide(['', ...from(0, columns)]),
	),
	'labels all round': table(
		'.',
		'Q',
		(cells, row, size) => wide([size - row, ...cells, size - row]),
		columns => wide(['', ...letters(columns)]),
		columns => wide(['', ...letters(columns)]),
	),
	'python-chess': table(
		'⭘',
		'♕',
		(cells, row, size) => `${size - row} |${cells.join('|')}|\n${dashes(cells)}`,
		dashes,
		columns => `   ${letters(columns).join(' ')}`,
	),

	Prolog: within('Qs = [', fromOne(list(', ')), '] .'),
	'a sentence': within('The solution is: ', list(', '), '.'),
	MiniZinc: within('q = array1d(1..8, [', fromOne(list(', ')), ']);\n----------'),
	Scala: within('List(', list(', '), ')'),
	'R vector': within('[1] ', fromOne(list(' ')), ''),
	'numbered with a stop': within('12. ', list(' '), ''),
	'numbered with a dash': within('Solution 12 - ', list(' '), ''),
	'numbered with a hash': within('Solution #12 ', list(' '), ''),
	'numbered with a tab': within('12\t', list(' '), ''),
	logged: within('2026-01-02 10:01:00,123 ', list(' '), ''),

	pairs: squares((row, col) => `[${row}, ${col}]`, ', ', ['[', ']']),
	'pairs from 1': squares((row, col) => `(${row + 1},${col + 1})`, ',', ['Solution 3: [', ']']),
	'bare pairs': squares((row, col) => `(${row}, ${col})`, ' '),
	'pairs without brackets': squares((row, col) => `${row},${col}`, ' '),
	'a pair a line': squares((row, col) => `(${row}, ${col})`, '\n', ['Queens\n', '\nDone']),
	'indented JSON pairs': columns => JSON.stringify([...columns.entries()], undefined, 2),
	'angle brackets': squares((row, col) => `<${row},${col}>`, ' '),
	subscripts: squares((row, col) => `x[${row}]=${col}`, ' '),
	Erlang: squares((row, col) => `{${row + 1},${col + 1}}`, ',', ['[', ']']),
	Lisp: squares((row, col) => `(${row} . ${col})`, ' ', ['(', ')']),
	Racket: squares((row, col) => `(Q ${row} ${col})`, ' ', ['(list ', ')']),
	'Prolog pairs': squares((row, col) => `${row + 1}/${col + 1}`, ', ', ['S = [', '] ;']),
	'Prolog keys': squares((row, col) => `${row + 1}-${col + 1}`, ',', ['[', '].']),
	clingo: squares((row, col) => `queen(${row + 1},${col + 1})`, ' '),
	facts: squares((row, col) => `queen(${row + 1}, ${col + 1}).`, '\n', ['% facts\n', '\n% end']),
	records: squares((row, col) => `{"row": ${row}, "col": ${col}}`, ', ', ['[', ']']),
	sentences: squares((row, col) => `Queen ${row + 1} is at row ${row}, column ${col}`, '\n', [
		'Queens\n',
		'\nDone',
	]),
	'rows in words': squares((row, col) => `Row ${row}: Column ${col}`, '\n', ['Queens\n', '\nDone']),
	dict: squares((row, col) => `${row}: ${col}`, ', ', ['{', '}']),
	'indented JSON dict': columns => JSON.stringify({...columns}, undefined, 2),
	'Ruby hash': squares((row, col) => `${row}=>${col}`, ', ', ['Solution 1: {', '}']),
	'Go map': squares((row, col) => `${row}:${col}`, ' ', ['map[', ']']),
	'named variables': squares((row, col) => `Q_${row + 1} = ${col + 1}`, ',\n ', ['[', ']']),
	'square names': squares(nameOf, ' '),
	'square names in a list': squares(nameOf, "', '", ["Solution 1: ['", "']"]),
	'chess moves': squares((row, col) => `Q${nameOf(row, col)}`, ', ', ['1. ', '.']),
	'our own squares': squares((row, col) => nameOf(row - 1, col).toUpperCase(), ' '),
};

export const PROSE = [
	...['', 'Solution 1:', 'Solution 10', 'Solution #1', '--- Solution 1 of 10 ---', '1 of 10'],
	...['=== 1 ===', '----', '- - - -', '********', '+---+', '```', '1.', '1)', '#1', 'Q1:', '(a)'],
	...['N = 4', 'N=1', '4 x 4', '4x4', '8-Queens', 'Enter N (1-20): 8', '  A B C D', 'Solving...'],
	...['Total solutions: 10', 'Solutions: 100', 'Found 92 solutions.', '(92 solutions)', '92'],
	...['Total: 14,200', '14,200', 'Nodes: 1,000,000', 'Time: 0.001 s', '0.001s', '0.25', '100%'],
	...['Count: 1000', 'Time: 1000 ms', 'Elapsed: 0:00:01.10', '2026-01-01 10:01:00', '12/25/2026'],
	...['[INFO] done', 'Solution (1)', 'Trying: (0, 1)', '1/92', 'real\t0m0.010s', '$ ./a.out 8'],
	...['None', '-1', 'Result: None', 'Again (y/n)? ', '{"size": 8, "solutions": 92}'],
	...['Lösung 1:', '解 1', 'Board:', 'Q = queen, . = empty', 'Done :)', 'Queens: Q', '1011 ms'],
	...['1-', '10.', '- 1 -', '10', '100', '2680', '.', '...', 'false.', 'No. 1', '*** 1 ***'],
	...[
		'Date: 2024/01/02/03',
		'2024-01-02T10:01:00.123Z',
		'25.12.2026',
		'Fri Dec 25 15:26:54 UTC 2026',
	],
	...['Solution 0, time = 0.003 s', '  conflicts      : 304', '?- queens(8, Qs).', 'Models : 1+'],
	...['Time : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)', 'clingo version 5.4.0'],
	...['{4: 2, 5: 10, 6: 4, 8: 92}', '8: 92', 'Nodes: 2013', 'Best: a2', '(see below'],
	...[
		'\uFFFD\uFFFD\uFFFD\uFFFD1',
		'\uFFFD\uFFFD\uFFFD1',
		'\uFFFD\uFFFD1\uFFFD\uFFFD:',
		'\uFFFD'.repeat(4),
	],
];
