/** Queens submissions: right ones in several styles, and the plain one with a fault planted by small edits. */
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {FIXTURES} from './marking.ts';

export const STYLES = ['plain', 'c-style', 'all-in-header'];
export const findStyle = style => path.join(FIXTURES, 'queens', style);

/** Writes the plain submission into a folder. Each edit is a pair: some text of either file, and its replacement. */
export function writeEdited(folder, edits) {
	cpSync(findStyle('plain'), folder, {recursive: true});
	const files = ['NQueens.cpp', 'NQueens.h'].map(name => path.join(folder, name));
	for (const [text, replacement] of edits) {
		const file = files.find(file => readFileSync(file, 'utf8').includes(text));
		writeFileSync(file, readFileSync(file, 'utf8').replace(text, replacement));
	}
	return folder;
}

const ALLOCATE = 'chessboard = new int *[n];';
const NEW_ROW = 'chessboard[row] = new int[n]();';
const FOUND = 'print_chessboard();\n\t\treturn;';
const LAST_LINE = 'chessboard[row][col] = 0;\n\t}';
const START = '#include "NQueens.h"';
const CHECKS = ['check/count', 'check/rows', 'check/columns', 'check/diagonals'];

/** Each fault: the cases that it loses, what is said of the first, and its edits. */
export const FAULTS = {
	'a static N': [
		['constructor'],
		'after NQueens q4(4), q8(8), q4.N is 8',
		['int N;', 'static int N;'],
		[START, `${START}\nint NQueens::N;`],
	],
	'a static matrix': [
		['constructor'],
		'q4.chessboard[0][0] is changed by q8',
		['int **chessboard;', 'static int **chessboard;'],
		[START, `${START}\nint **NQueens::chessboard;`],
	],
	'shared cells': [
		['constructor'],
		'q4.chessboard[0][0] is changed by q8',
		[
			NEW_ROW,
			'{ static int cells[20][20]; chessboard[row] = cells[row]; for (int c = 0; c < n; c++) cells[row][c] = 0; }',
		],
	],
	'one row for all': [
		['constructor'],
		'q4.chessboard[0][0] shares its memory with another cell',
		[NEW_ROW, 'chessboard[row] = row ? chessboard[0] : new int[n]();'],
	],
	'a fixed array': [
		['constructor'],
		'after NQueens q4(4), chessboard is a fixed array',
		['int **chessboard;', 'int chessboard[8][8];'],
		[ALLOCATE, ''],
		[NEW_ROW, 'for (int col = 0; col < n; col++) chessboard[row][col] = 0;'],
	],
	'no zeros': [
		['constructor'],
		'q4.chessboard[0][0] has not been set to 0',
		['new int[n]()', 'new int[n]'],
	],
	'no zeros from malloc': [
		['constructor'],
		'has not been set to 0',
		['new int[n]()', '(int *)malloc(n * sizeof(int))'],
	],
	'a local matrix': [
		['constructor'],
		'chessboard has not been set',
		[ALLOCATE, `int **${ALLOCATE}`],
	],
	'a constructor that crashes': [
		['constructor'],
		'NQueens q4(4) crashed with a segmentation fault',
		[ALLOCATE, 'chessboard = 0;'],
	],
	'a print that is a row short': [
		['print'],
		'q4.print_chessboard() did not print one blank 4×4 board',
		[
			'void NQueens::print_chessboard() {',
			'void NQueens::print_chessboard() { show(N - 1); }\nvoid NQueens::show(int rows) {',
		],
		['row < N; row++) {', 'row < rows; row++) {'],
		[FOUND, 'return show(N);'],
		['int N;', 'int N; void show(int rows);'],
	],
	'exit after solving': [
		['solve'],
		'q4.solve_NQ(0, 0) ended the program with exit, but it must return',
		[LAST_LINE, `${LAST_LINE} if (row == 0) exit(0);`],
	],
	'a missing solution': [
		['solve'],
		'4×4: 1 right, 0 wrong, 0 repeated, 1 missing',
		['if (!isSafe', 'if ((row == 0 && col == 2) || !isSafe'],
	],
	'repeated solutions': [['solve'], '2 repeated', [FOUND, `print_chessboard(); ${FOUND}`]],
	'a solve that works once': [
		['solve'],
		'after NQueens q4(4) and q4.solve_NQ(0, 0), q4.solve_NQ(0, 0) printed nothing',
		['int N;', 'int N; bool isDone = false;'],
		['if (row == N) {', 'if (isDone) return; if (row == N) {'],
		[LAST_LINE, `${LAST_LINE} isDone = row == 0;`],
	],
	'a global size in solve': [
		['solve'],
		'the objects share something static or global',
		[START, `${START}\nint last;`],
		['N = n;', 'N = last = n;'],
		['if (row == N) {', 'if (row == last) {'],
	],
	'an endless solve': [
		['solve'],
		'solve_NQ(0, 0) hung',
		['if (row == N) {', 'for (volatile int n = N; n == 5;); if (row == N) {'],
	],
	'N in place of n': [
		['check/count'],
		'after NQueens q4(4), q4.check_chessboard(board, 5) returned 0, not 1, for a solution',
		['int size = n;', 'int size = N;'],
	],
	'no count': [['check/count'], 'returned 1, not 0, for 0 queens', ['queens == size', '1']],
	'a static count': [
		['check/count'],
		'an earlier call leaves something behind',
		['int queens = 0;', 'static int queens = 0;'],
	],
	'no rows': [['check/rows'], 'A0 attacks B0 on a row', ['if (down == 0) return 0;', '']],
	'no columns': [
		['check/columns'],
		'A0 attacks A1 on a column',
		['if (across == 0) return 0;', ''],
	],
	'no falling diagonals': [
		['check/diagonals'],
		'A0 attacks B1',
		['if (down == across) return 0;', ''],
	],
	'no rising diagonals': [
		['check/diagonals'],
		'B0 attacks A1',
		['if (down == -across) return 0;', ''],
	],
	'only near diagonals': [
		['check/diagonals'],
		'on a diagonal',
		['down == across', 'down == across && down < 7'],
	],
	'a check that crashes': [
		CHECKS,
		'q4.check_chessboard(board, 4) crashed with SIGABRT',
		['int size = n;', 'int size = n; abort();'],
	],
	'a check that refuses everything': [
		CHECKS,
		'returned 0, not 1, for a solution',
		['queens == size', '0'],
	],
	'a solve that is declared and never defined': [
		['solve'],
		'needs the function "void solve_NQ(int row, int col)", which is not defined',
		['void NQueens::solve_NQ', 'void NQueens::draft'],
		['int N;', 'int N; void draft(int, int);'],
	],
	'a class under another name': [
		['constructor', 'print', 'solve', ...CHECKS],
		'the class is not declared as the assignment asks',
		[START, `#define NQueens Queens\n${START}`],
		['size;\n}', 'size;\n}\n#undef NQueens'],
	],
	'a function under another name': [
		CHECKS,
		'needs the function "int check_chessboard(int **board, const int n)"',
		['::check_chessboard', '::check'],
		['int check_chessboard', 'int check'],
	],
	'a brace left open': [
		['constructor', 'print', 'solve', ...CHECKS],
		"expected '}'",
		['size;\n}', 'size;'],
	],
	'a syntax error': [
		['constructor', 'print', 'solve', ...CHECKS],
		'NQueens.cpp:6:',
		['N = n;', 'N = ;'],
	],
};
