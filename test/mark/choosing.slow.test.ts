/** Files are chosen by what they define, code from other editors is marked, and equal work gets equal marks. */
import {describe, expect, test} from 'vitest';
import {addPrefix, makeFolder, readFixture} from '../support/downloads.ts';
import {CLASS, CLIENT, edited} from '../support/knight-submissions.ts';
import {lacksCompiler} from '../support/marking.ts';
import {COMPILERS, markFolder} from '../support/source-marking.ts';

const own = (...edits) => edited('printf', CLASS, ...edits);
const client = (...edits) => edited('printf', CLIENT, ...edits);
const knight = (files = {}) => ({[CLASS]: own(), [CLIENT]: client(), ...files});
const INCLUDE = '#include "KnightsPath.h"';
const UNCHECKED = ['if (!isValid(r, c)) return false;', ''];
const OWN_CLASS = `class KnightsPath { public: static const int N = 5; KnightsPath(int, int); void print() const;
int getSteps() const; bool isValid(int, int) const; bool hasMoreMoves() const; bool move(int, int);
private: int steps, currentR, currentC, previousR, previousC, board[N][N]; };`;

const PLAIN = readFixture('queens/plain');
const HEADER = PLAIN['NQueens.h'];
/** The plain class, with the word that spares it the remark on a stack. */
function source(...edits) {
	let text = `${PLAIN['NQueens.cpp']}typedef int stack;\n`;
	for (const [old, replacement] of edits) {
		expect(text).toContain(old);
		text = text.replace(old, () => replacement);
	}
	return text;
}
const queens = (...edits) => ({'NQueens.h': HEADER, 'NQueens.cpp': source(...edits)});
const first = line => ['#include <stdio.h>', `${line}\n#include <stdio.h>`];
const NO_COLUMNS = ['if (across == 0) return 0;', ''];
const HELPED = [first('int distance(int);'), ['abs(c - col)', 'distance(c - col)']];
const MAIN =
	'#include "NQueens.h"\n// tests NQueens::solve_NQ\nint main() { NQueens(4).solve_NQ(0, 0); }';

/** The game, the files, the score, and a part of each remark. */
const CHOICES = {
	'a backup and a final copy': [
		'knight',
		() => ({
			...addPrefix('Backup/', knight({[CLASS]: own(UNCHECKED)})),
			...addPrefix('Final/', knight()),
		}),
		100,
		'Final/KnightsPath.cpp (60 of 60) and Backup/KnightsPath.cpp (50 of 60). The marks are for Final/',
	],
	'a numbered copy': [
		'knight',
		() => knight({[CLASS]: own(UNCHECKED), 'KnightsPath (1).cpp': own()}),
		100,
		'The marks are for KnightsPath (1).cpp',
		'KnightsPath (1).cpp was marked as KnightsPath.cpp',
	],
	'wrong names, and a build folder': [
		'knight',
		() => ({'a.cpp': client(), 'b.cpp': own(), 'build/CompilerId.cpp': 'int main() {}'}),
		100,
		'b.cpp was marked as KnightsPath.cpp',
		'a.cpp was marked as walk.cpp',
	],
	'one file for both parts': [
		'knight',
		() => ({[CLIENT]: own() + client()}),
		100,
		'walk.cpp was marked as KnightsPath.cpp',
	],
	'a client that includes the class': [
		'knight',
		() => knight({[CLASS]: `${own()} broken`, [CLIENT]: client(['KnightsPath.h', CLASS])}),
		40,
		'walk.cpp includes KnightsPath.cpp, so the usual build',
	],
	'a class of its own': [
		'knight',
		() => ({
			'mine.h': OWN_CLASS,
			[CLASS]: own(['KnightsPath.h', 'mine.h']),
			[CLIENT]: client(['KnightsPath.h', 'mine.h']),
		}),
		100,
		'KnightsPath.cpp declares its own class KnightsPath, so it was marked only at its own N, 5',
		'walk.cpp declares its own class',
	],
	'a newer copy that does not compile': [
		'knight',
		() => knight({'new.cpp': 'int a = ;'}),
		100,
		'new.cpp does not compile, so it was not used: new.cpp:1:',
	],
	'globals, and a class that reads': [
		'knight',
		() =>
			knight({
				[CLASS]: `${own()}\nint calls; static char seen[4] = {1};\nstruct Word { Word() {} }; const Word word;
				const char *const names[] = {"a"}; int ask() { static int count; return count++ + getchar() + seen[0] + *names[0]; }`,
			}),
		100,
		'KnightsPath.cpp has global variables that are not const: seen and calls.',
		'KnightsPath.cpp reads input',
	],
	'an old copy': [
		'queens',
		() => ({...queens(), 'NQueens - Copy.cpp': source(NO_COLUMNS)}),
		100,
		'NQueens.cpp (100 of 100) and NQueens - Copy.cpp (90 of 100)',
	],
	'two folders, each with its own header': [
		'queens',
		() => ({
			...addPrefix('a/', queens(NO_COLUMNS)),
			'b/NQueens.h': HEADER.replace('isSafe', 'fits'),
			'b/NQueens.cpp': source().replaceAll('isSafe', 'fits'),
		}),
		100,
		'b/NQueens.cpp (100 of 100) and a/NQueens.cpp (90 of 100)',
	],
	'a test that names the class in a comment': ['queens', () => ({...queens(), 'A.cpp': MAIN}), 100],
	'a test that includes the class': [
		'queens',
		() => ({...queens(), 'A.cpp': MAIN.replace('.h', '.cpp')}),
		100,
	],
	'two helper files': [
		'queens',
		() => ({
			...queens(...HELPED),
			'a.cpp': 'int distance(int n) { return n; }',
			'b.cpp': 'int distance(int n) { return n < 0 ? -n : n; }',
		}),
		100,
		'NQueens.cpp with b.cpp (100 of 100) and NQueens.cpp with a.cpp (60 of 100)',
	],
	'a class in two files': [
		'queens',
		() => {
			const [start, end] = source().split(/(?=int NQueens::check)/);
			return {'NQueens.h': HEADER, 'a.cpp': start, 'b.cpp': `#include "NQueens.h"\n${end}`};
		},
		100,
	],
	'inline functions in a header alone': [
		'queens',
		() => ({
			'q.h': source(['#include "NQueens.h"', HEADER]).replace(/^(?=.*NQueens::)/gm, 'inline '),
		}),
		100,
	],
	'a class in a namespace': [
		'queens',
		() => ({
			'NQueens.h': `namespace hw { ${HEADER} }\nusing namespace hw;`,
			'NQueens.cpp': source(),
		}),
		100,
	],
	'a numbered pair beside an old header': [
		'queens',
		() => ({
			'NQueens.h': 'class NQueens {};',
			'NQueens (1).h': HEADER,
			'NQueens (1).cpp': source(),
		}),
		100,
	],
	'a header that was renamed': [
		'queens',
		() => ({'101.h': HEADER, '101.cpp': source(['NQueens.h', 'queens.h'])}),
		100,
	],
	'a helper with a main of its own, and a header called String.h': [
		'queens',
		() => ({
			...queens(...HELPED, first('#include <string.h>\nint main() { return strlen(""); }')),
			'a.cpp': 'int distance(int n) { return n < 0 ? -n : n; }\nint main() {}',
			'String.h': '',
		}),
		100,
	],
	'a client that uses more of the class file than the class': [
		'knight',
		() => ({
			[CLASS]: `${own()}typedef char Letter;`,
			[CLIENT]: client(['KnightsPath.h', CLASS], ['char letter', 'Letter letter']),
		}),
		100,
		'walk.cpp includes KnightsPath.cpp',
	],
	'many other programs': [
		'knight',
		() => ({
			...Object.fromEntries(
				Array.from({length: 20}, (_, n) => [`lab${n}.cpp`, `int main() { return ${n}; }`]),
			),
			...addPrefix('walk.cpp/', {[CLASS]: own(), 'a.cpp': client()}),
		}),
		100,
		'Only 20 of the 22',
		'a.cpp was marked as walk.cpp',
	],
	'no stack': ['queens', () => PLAIN, 100, 'check_chessboard shows no sign of a stack'],
	'five copies': [
		'queens',
		() => ({
			'NQueens.h': HEADER,
			...Object.fromEntries([1, 2, 3, 4, 5].map(n => [`${n}.cpp`, `${source()}//${n}`])),
		}),
		100,
		'2.cpp (100 of 100). The marks are for 5.cpp. There are more',
	],
};

/** These are tried with each compiler. */
const HABITS = {
	'the headers and calls of Visual Studio': [
		'knight',
		() =>
			knight({
				[CLASS]: `#include "pch.h"\n${own()}`,
				[CLIENT]: client([
					INCLUDE,
					`#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n${INCLUDE}
					#ifdef _WIN32\n#include <tchar.h>\n#endif
					int pause() { Sleep(9000); SetConsoleOutputCP(CP_UTF8); return _getch(); }`,
				])
					.replace(/scanf\(("[^"]*"), (&?\w+),/, 'scanf_s($1, $2, 1u,')
					.replace(/int main\(\w*\) \{/, 'void main() { pause();')
					.replace(/return 0;(?=\s*\}\s*$)/, 'return;'),
			}),
		100,
		'headers that Visual Studio makes',
		'walk.cpp has "void main"',
		'walk.cpp needs Windows.h',
		'walk.cpp needs conio.h',
		'walk.cpp uses scanf_s',
	],
	'a move with no return': [
		'knight',
		() => knight({[CLASS]: own().replace(/return true;(?=\s*\}\s*$)/, '')}),
		90,
		'a function can end here without a return',
	],
	'a helper with no return, whose value nobody uses': [
		'queens',
		() =>
			queens(
				first('int note() {\t(void)"中文"; }'),
				['int size = n;', 'int size = n; note();'],
				['bool NQ', 'int main() {}\nbool NQ'],
			),
		100,
		'NQueens.cpp, line 1: the compiler warns that a function can end here without a return',
	],
	'no return from check_chessboard, nor from a function that gives a reference': [
		'queens',
		() => queens(first('int &pick() {}'), ['return queens == size;', '']),
		60,
		/line 1: .* without a return\.$/,
		'It was marked as if it then returned 0',
	],
	'right habits that a compiler warns of': [
		'queens',
		() =>
			queens(
				[
					'NQueens(int n) {\n\tN = n;',
					'NQueens(int N) {\n\tint n = this->N = N, i = 0; for (i; i < 1; i++);',
				],
				first(
					'struct Word { Word(int) {} };\nvoid say(int hello);\nconst Word bye = {1}, hello = {2};\nmain() {}',
				),
			),
		100,
	],
	'a variable that is never set': [
		'queens',
		() => queens(['int size = n;', 'int size = n, bad; if (bad) return 0;']),
		100,
		'line 40: the compiler warns that bad may be read before it is set',
	],
	'memory that is never set': [
		'queens',
		() =>
			queens([
				'int size = n;',
				'int size = n; int *a = (int *)malloc(40); a[0] = a[9] = 1; free(a); a = (int *)malloc(40); if (a[0] || a[9]) return 0;',
			]),
		100,
	],
	'likely bugs': [
		'queens',
		() => queens(['int size = n;', 'int size = n;\nint N = 0;\nN == 1;\nif (N = 0) return 0;']),
		100,
		'line 41: the compiler warns that a local variable has the name of a member',
		'line 42: the compiler warns that a result is worked out and never used',
		'line 43: the compiler warns that a condition assigns',
	],
};

async function check([game, makeFiles, score, ...remarks], options = {}) {
	const marked = await markFolder(game, makeFolder(makeFiles()), options);
	expect(marked.remarks).toEqual(
		remarks.map(words =>
			words.test ? expect.stringMatching(words) : expect.stringContaining(words),
		),
	);
	expect(marked.score, JSON.stringify(marked.failures)).toBe(score);
}

describe.skipIf(lacksCompiler)('a submission', () => {
	test.each(Object.keys(CHOICES))('with %s', name => check(CHOICES[name]));

	describe.each(COMPILERS)('built by %s', CXX => {
		test.each(Object.keys(HABITS))('with %s', name => check(HABITS[name], {CXX}));
	});

	test('may include <bits/stdc++.h> under libc++', async ({skip}) => {
		const options = {CXX: 'clang++', CXXFLAGS: '-stdlib=libc++'};
		await markFolder('queens', makeFolder(), options).catch(() => skip('there is no libc++'));
		const files = () => queens(first('#include <bits/stdc++.h>'));
		await check(['queens', files, 100, 'needs bits/stdc++.h'], options);
	});

	test('is told of its errors, and not of the header that got a stand-in', async () => {
		const {results} = await markFolder(
			'queens',
			makeFolder(queens(first('#include <conio.h>\nint a = ;'))),
		);
		expect(results[0].failure.listing[0]).toMatch(/^NQueens\.cpp:2:\d+: error/);
	});
});
