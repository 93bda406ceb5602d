/**
 * Whole outputs, in the styles of students' programs and of public ones. Each is a board, written from
 * each row's column, and the text round it, where `$board` stands for the board, `$n` for its number and
 * `$m` for that less one. What comes before `«` and after `»` is printed once for each size.
 */
import {FORMS} from './layouts.ts';

const letter = col => String.fromCharCode(97 + col);

/** A queen at a time: `$r` and `$c` count from 0, `$R` and `$C` from 1, and `$l` and `$L` are letters. */
export const queens = (pattern, between) => columns =>
	columns
		.map((c, r) => {
			const values = {r, c, R: r + 1, C: c + 1, l: letter(c), L: letter(c).toUpperCase()};
			return pattern.replace(/\$(\w)/g, (_, name) => values[name] ?? letter(r));
		})
		.join(between);

/** A row at a time: `$cells`, with its number `$r` or `$R`, or its rank `$k`. */
const grid =
	(blanks, queen, between, pattern = '$cells', newline = '\n') =>
	columns =>
		columns
			.map((col, r) => {
				const blankAt = at => [blanks].flat().at((r + at) % 2 ? -1 : 0);
				const cells = columns.map((_, at) => (at === col ? queen : blankAt(at))).join(between);
				const values = {cells, r, R: r + 1, k: columns.length - r};
				return pattern.replace(/\$(cells|\w)/g, (_, name) => values[name]);
			})
			.join(newline);

const TITLED = 'Solution $n:\n$board';
const SPACED = '$board\n';
const TOTALLED = `${TITLED}»Total solutions: $total`;
const LOGGED = '[INFO] 12:00:01 solution: $board';

export const PROGRAMS = {
	'C, chequered': [grid(['.', ' '], 'Q', ''), '\nNo. $n\n-----\n$board'],
	'C, padded cells': [grid(' 0 ', ' 1 ', ''), '\n$board»$total'],
	'C, tabs and stars': [grid('*', 'Q', '\t'), '\nSOLUTION #$n\n$board'],
	'C, a row a line': [queens('Row $R -> Column $C', '\n'), `Number of queens: $size«${TOTALLED}`],
	'C, subscripts': [queens('x[$R] = $C', '\n'), TITLED],
	'C, subscripts without titles': [queens('q[$r]=$c', '\n')],
	'C, bare pairs': [queens('$R $C', '\n'), SPACED],
	'C, bare pairs under titles': [queens('$r\t$c', '\n'), 'Solution $n\n$board»$total solutions'],
	'C, arrows': [queens('$r -> $c', '\n'), TOTALLED],
	'C, digits': [queens('$C', ''), '$board»$total'],
	'C, digits from 0': [queens('$c', ''), 'n = $size«$board»Total solutions: $total'],
	'C, digits under titles': [queens('$C', ''), TITLED],
	'C, digits after titles': [queens('$C', ''), 'Solution $n: $board'],
	'C, numbered digits': [queens('$c', ''), '$n: $board'],
	'C, pairs with tabs': [queens('($R,$C)', '\t')],
	'C, a contest table': [queens('$C', ' '), 'SOLN       COLUMN«$n: $board'],
	'C++, bracketed with spaces': [queens('$C', ' '), '[$board ]»$total'],
	'C++, numbered by itself': [grid('.', 'Q', ' '), '$n\n$board'],
	'C++, hashes': [grid('#', 'O', ''), SPACED],
	'C++, pairs under a rule': [queens('($r, $c)', '\n'), '----------\n$board'],
	'C#, bars': [grid('_', 'Q', '|', '|$cells|'), TITLED],
	'C#, sentences': [queens('Queen $R is at row $R, column $C', '\n'), SPACED],
	'Java, stars': [grid('* ', 'Q ', ''), SPACED],
	'Java, Arrays.toString': [queens('$c', ', '), 'Solution $n: [$board]»Total: $total'],
	'Java, a map': [queens('$r=$c', ', '), '{$board}'],
	'Java, placed': [queens('Queen $R placed at ($r, $c)', '\n'), TITLED],
	'Java, placed without titles': [queens('Place queen in row $R column $C', '\n')],
	'Java, records': [queens('Queen[row=$r, col=$c]', ', '), '[$board]'],
	'Java, booleans': [grid('false', 'true', ' '), SPACED],
	'Java, T and F': [grid('F', 'T', ' '), TITLED],
	'JavaScript, console.log': [queens('$c', ', '), '[ $board ]'],
	'JavaScript, objects': [queens('  { row: $r, col: $c }', ',\n'), '[\n$board\n]'],
	'JavaScript, an object': [queens("'$r': $c", ', '), '{ $board }'],
	'Python, a dict of names': [queens("'Q$R': $C", ', '), 'Solution $n: {$board}'],
	'Python, a dict of letters': [queens("'$a': $C", ', '), '{$board}'],
	'Python, tuples': [queens('$c', ', '), '($board)»$total solutions'],
	'Python, a set of pairs': [queens('($r, $c)', ', '), '{$board}'],
	'Python, enumerated': [queens('($R, $C)', ', '), '$n [$board]'],
	'Python, squares': [queens("'$l$R'", ', '), '[$board]'],
	'Python, rows in words': [queens('row: $r, col: $c', '\n'), TITLED],
	'Python, emoji': [grid('⬛', '👸', ' '), SPACED],
	'Python, row lists': [grid("'-'", "'Q'", ', ', '[$cells]'), SPACED],
	'OR-Tools': [
		grid('_', 'Q', ' '),
		'Solution $m, time = 0.00$n s\n$board\n»Statistics\n  conflicts      : 304\n  solutions found: $total',
	],
	'Prolog, answers': [queens('$C', ', '), '?- queens($size, Qs).«Qs = [$board] ;»false.'],
	'Prolog, slashes': [queens('$R/$C', ','), 'S = [$board] ? ;'],
	'Prolog, terms': [queens('q($R,$C)', ','), '[$board]'],
	'Prolog, variables': [queens('Q$R = $C', ',\n'), '$board ;\n'],
	clingo: [queens('queen($R,$C)', ' '), 'Answer: $n\n$board»SATISFIABLE\n\nModels    : $total'],
	'Haskell, lists': [queens('$C', ','), '[$board]»$total'],
	'Haskell, fromList': [queens('($R,$C)', ','), 'fromList [$board]'],
	'Lisp, lists': [queens('$C', ' '), '($board)'],
	'Lisp, pairs': [queens('($R $C)', ' '), '($board)'],
	'OCaml, lists': [queens('$c', '; '), '[$board]'],
	'Go, slices': [queens('$c', ' '), '$n: [$board]'],
	'Go, structs': [queens('{$r $c}', ' '), '[$board]'],
	'Rust, structs': [queens('Pos { x: $c, y: $r }', ', '), '[$board]'],
	'Pascal, wide columns': [queens('   $C', '')],
	'Fortran, a title and columns': [queens('$C', '  '), ' Solution    $n    $board'],
	'BASIC, squares': [queens('$L$R', ' ')],
	'chess, a square a line': [queens('$l$R', '\n'), SPACED],
	'chess, a queen a line': [queens('Queen $R: $l$R', '\n'), TITLED],
	'chess, dashed squares': [queens('$l-$R', ', '), '$n. $board'],
	'chess, ranks': [grid('.', 'Q', ' ', '$k | $cells |'), SPACED],
	'a spreadsheet': [queens('$r,$c', '\n'), `row,col«${SPACED}`],
	'colons on a line': [queens('$R:$C', ' ')],
	R1C1: [queens('R$RC$C', ' '), 'Solution $n: $board'],
	'a log': [queens('$c', ', '), LOGGED],
	'a list and its time': [queens('$c', ', '), '[$board] (0.01 s)'],
	'words before a list': [queens('$C', ' '), 'Queens at columns $board'],
	'LeetCode, Python': [grid('.', 'Q', '', "'$cells'", ', '), '[$board]'],
	'LeetCode, Java': [grid('.', 'Q', '', '$cells', ', '), 'Arrangement $n: [$board]'],
	'LeetCode, one list': [grid('.', 'Q', '', '"$cells"', ','), 'Output: [«[$board],»]'],
	'LeetCode, words': [grid('.', 'Q', '', '$cells', ' ')],
	'words of crosses': [grid('x', 'Q', '', '$cells', ' ')],
	MiniZinc: [queens('$C', ', '), 'q = [$board];\n----------»==========\nFinished in 212msec.'],
	Gecode: [queens('$c', ', '), 'queens\t{$board}»Summary\n\truntime: 0.001 (1.234 ms)'],
	'OR-Tools, variables': [queens('x$r = $c', ' '), 'Solution $m\n$board»Solutions found: $total'],
	Choco: [queens('Q_$r = $C', '\n'), '- Solution #$n found. 0.012s, 23 Nodes\n$board'],
	Z3: [queens('Q_$R = $C', ',\n '), 'sat\n[$board]'],
	Scala: [queens('$L$R', ', '), 'Solution #$n: List($board)'],
	Swift: [queens('(row: $r, column: $c)', ', '), '[$board]'],
	Clojure: [queens('[$R $C]', ' '), '#{$board}'],
	MATLAB: [queens('     $C', ''), '\nans =\n\n$board'],
	Chinese: [queens('($R,$C)', ' '), '第$n个解: $board»共有$total种解法'],
	'a dash between row and column': [queens('Row $R - Column $C', '\n'), TITLED],
	'a number a line, given --size': [queens('$C', '\n'), TITLED],
	'pairs in a row, given --size': [queens('$R $C', ' ')],
	'words before pairs': [queens('($r, $c)', ', '), 'Queens at: $board'],
};

/** Every form of a single board too, under titles. */
export const LAYOUTS = {
	...Object.fromEntries(Object.entries(FORMS).map(([name, form]) => [name, [form, TITLED]])),
	...PROGRAMS,
};
