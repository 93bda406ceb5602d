import {describe, expect, test} from 'vitest';
import {CLASS, CLIENT, edited, handIn} from '../support/knight-submissions.ts';
import {classroom, failuresIn, FIXTURES, lacksCompiler} from '../support/marking.ts';
import {hasClang, markFolder} from '../support/source-marking.ts';

const room = classroom();

/** The other file is the right one that compiles soonest. */
async function markEdited(name, edits, size = 6) {
	const files = {
		[CLASS]: edited('printf', CLASS),
		[CLIENT]: edited('printf', CLIENT),
		[name]: edited('streams', name, ...edits),
	};
	return markFolder('knight', handIn(room.cwd, files), {sizes: [size], seconds: 2});
}

const MOVE_CHECK = 'if (!isValid(r, c)) return false;';
const MORE = 'bool KnightsPath::hasMoreMoves() const {';
const WARNING = 'else cout << "Invalid move. Try again!" << endl;';

/** The case that is lost, part of its sentence, the old text, the new text, and the size if it is not 6. */
const CLASS_FAULTS = [
	['constructor', 'did not set previousR', 'previousR = previousC = -1;', ''],
	['constructor', 'set board[0][1] to -1', 'board[r][c] = 0;', 'board[c][r] = 0;'],
	['constructor', 'with N = 10', 'i < N; i++', 'i < 6; i++', 10],
	['print', 'its spacing differs', 'setw(3)', 'setw(2)'],
	['print', 'has "K" on A0', "cout << 'k'", "cout << 'K'"],
	['print', 'printed "checking"', 'int down =', 'cout << "checking\\n"; int down ='],
	['print', 'print() crashed', "cout << ' ';", 'abort();'],
	['bounds', 'is off the board', 'c >= N', 'c > N'],
	['bounds', 'is off the board', 'if (r < 0 || r >= N || c < 0 || c >= N) return false;', ''],
	['leap', 'is no leap away', 'abs(down * across) != 2', 'abs(down) + abs(across) != 3'],
	['revisit', 'was already visited', 'board[r][c] != -1', 'board[r][c] > 0'],
	['turn-back', 'turns back', 'across >= 0', 'across >= -3'],
	['legal', 'is legal', 'across >= 0', 'across > 0'],
	['legal', 'is legal', 'if (steps == 0) return true;', ''],
	['hasMoreMoves', 'but the knight can go to', 'c <= currentC + 2', 'c < currentC + 2'],
	[
		'hasMoreMoves',
		'but no move is legal',
		'if (isValid(r, c)) return true;',
		'if (r != currentR) return true;',
	],
	['hasMoreMoves', 'hung', MORE, `${MORE} for (volatile int i = 0; steps > 3;) i = 1;`],
	[
		'hasMoreMoves',
		'"bool hasMoreMoves() const", which is not defined',
		MORE,
		'template <class T> bool draft() { const int currentR = 0, currentC = 0; T isValid;',
	],
	['move', 'returned true, but', MOVE_CHECK, ''],
	['move', 'left previousR at -1', 'previousR = currentR, previousC = currentC;', ''],
	[
		'move',
		'returned false, but set steps',
		MOVE_CHECK,
		'if (!isValid(r, c)) return steps++, false;',
	],
	[
		'move',
		'kept reading input',
		MOVE_CHECK,
		'while (!isValid(r, c) && steps == 9) cin >> r >> c; if (!isValid(r, c)) return false;',
	],
	['move', 'ended the program', MOVE_CHECK, 'if (!isValid(r, c)) exit(0);'],
	['move', 'getSteps() returned 1, not 0', 'return steps;', 'return steps + 1;'],
];

const CLIENT_FAULTS = [
	[
		'start',
		'KnightsPath(2, 1), not KnightsPath(1, 2)',
		"knight(row, letter - 'A')",
		"knight(letter - 'A', row)",
	],
	['start', 'A6, which is off the board', 'row < N', 'row <= N'],
	[
		'start',
		'a0, which has a lowercase column',
		'if (letter >=',
		'letter = toupper(letter); if (letter >=',
	],
	['start', 'given F5, and did not take it', 'row < N', 'row < N - 1'],
	['start', 'with N = 5', "'A' + N", "'G'", 5],
	['moves', 'and called move(', "move(row, letter - 'A')", "move(letter - 'A', row)"],
	['moves', 'after C1 you did not call print()', '\tknight.print();', ''],
	['moves', 'and ended: there was no call of move', WARNING, 'else return 0;'],
	['moves', 'crashed', WARNING, 'else abort();'],
	['finish', 'you ended, though', 'hasMoreMoves())', 'hasMoreMoves() && knight.getSteps() < 25)'],
	[
		'finish',
		'but you asked for another',
		'while (knight.hasMoreMoves())',
		'for (int late = 0; knight.hasMoreMoves() || !late++;)',
	],
	[
		'moves',
		'called move(3, 3) twice for that one entry',
		'if (knight.move(',
		"knight.move(row, letter - 'A'); if (knight.move(",
	],
	['verdict', '18 squares of 36 is not more', '+ 1 > N', '+ 1 >= N'],
	['verdict', '19 squares of 36 is more', 'getSteps() + 1', 'getSteps()'],
	['wording', 'your wording differs', 'Invalid move.', 'Invalid.'],
	['spacing', 'your spacing differs', 'knight (col row): ', 'knight (col row):'],
];

describe.skipIf(lacksCompiler)('a knight submission', () => {
	test.each([
		...CLASS_FAULTS.map(([name, ...rest]) => [`class/${name}`, CLASS, ...rest]),
		...CLIENT_FAULTS.map(([name, ...rest]) => [`client/${name}`, CLIENT, ...rest]),
	])('loses only %s for a fault in %s: %s', async (name, file, words, old, replacement, size) => {
		const {failures} = await markEdited(file, [[old, replacement]], size);
		expect(failures).toEqual({[name]: expect.stringContaining(words)});
	});

	test('earns nothing with an isValid that accepts everything', async () => {
		const {failures} = await markEdited(CLASS, [['if (r < 0 ||', 'return true; if (r < 0 ||']]);
		expect(Object.keys(failures)).toHaveLength(7);
		expect(failures['class/legal']).toContain('isValid refuses no illegal move');
	});

	test('is told which legal entry its client passed over, and that no game could be won', async () => {
		const {failures} = await markEdited(CLIENT, [
			['if (knight.move(', 'if (row > 0 && knight.move('],
		]);
		expect(failures).toEqual({
			'client/moves': expect.stringContaining('given B0, and did not take it'),
			'client/verdict': 'could not be tested: mend client/moves first',
		});
	});

	test('earns nothing with an isValid that refuses everything', async () => {
		const {failures} = await markEdited(CLASS, [['if (r < 0 ||', 'return false; if (r < 0 ||']]);
		expect(Object.keys(failures)).toHaveLength(7);
		for (const name of ['bounds', 'leap', 'revisit', 'turn-back', 'hasMoreMoves', 'move']) {
			expect(failures[`class/${name}`]).toContain('isValid accepts no legal move');
		}
	});

	test('earns nothing for moves if its client never gets to one', async () => {
		const {failures} = await markEdited(CLIENT, [
			['KnightsPath knight(', 'return 0; KnightsPath knight('],
		]);
		expect(Object.keys(failures)).toHaveLength(6);
		expect(failures['client/moves']).toBe('could not be tested: mend client/start first');
	});

	test('earns nothing with a hasMoreMoves that is always true, though its isValid agrees', async () => {
		const {failures} = await markEdited(CLASS, [
			[MORE, `${MORE} return true;`],
			['!= 2) return false', '!= 2) return true'],
		]);
		expect(Object.keys(failures)).toEqual(['class/leap', 'class/revisit', 'class/hasMoreMoves']);
		expect(failures['class/hasMoreMoves']).toContain('returned true, but no move is legal');
	});

	test('is told that it stores board[c][r], and of no call that its program gets right', async () => {
		const {failures, remarks} = await markEdited(CLASS, [['board[r][c]', 'board[c][r]']]);
		const told = expect.stringContaining('you store the square in board[c][r]');
		expect(failures).toEqual({'class/constructor': told, 'class/move': told});
		expect(remarks).toContainEqual(expect.stringContaining('print and isValid went wrong'));
	});

	test('is told when a fault shows only because mark set the members', async () => {
		const {failures} = await markEdited(CLASS, [
			[MOVE_CHECK, 'return false;'],
			["cout << 'K'", "cout << 'N'"],
		]);
		expect(failures['class/print']).toMatch(
			/^when mark set the members as they should be after .. .., print/,
		);
		expect(failures['class/move']).toMatch(/^after A0, move\(1, 2\) returned false/);
	});

	test('loses nothing by a class that waits for input', async () => {
		const {failures} = await markEdited(CLASS, [
			[
				'<< getSteps() << endl;',
				'<< getSteps() << endl; string line; cin.ignore(); getline(cin, line);',
			],
			['steps = 0;', "steps = 0; while (getchar() != '\\n');"],
			[MORE, `${MORE} int number; cin >> number; scanf("%d", &number);`],
		]);
		expect(failures).toEqual({});
	});

	test.each([
		['once', 'for (int i = 0; i++ == 0 || knight.hasMoreMoves();)'],
		['until it gets one', 'while (knight.getSteps() == 0 || knight.hasMoreMoves())'],
	])('gets only a remark if it asks for a move %s at a start that has none', async (_, loop) => {
		expect(await markEdited(CLIENT, [['while (knight.hasMoreMoves())', loop]], 1)).toMatchObject({
			failures: {},
			remarks: [expect.stringContaining('the start A0 has no move, but your program asks for one')],
		});
	});

	test.each([
		[
			'moves',
			'Invalid. Try again!',
			WARNING,
			'else { cout << "Invalid. Try again!\\n"; return 0; }',
		],
		[
			'finish',
			'Game over',
			'knight.print();\n\t\telse',
			'{ knight.print(); if (knight.getSteps() == 25) { cout << "Game over\\n"; return 0; } } else',
		],
	])(
		'loses client/wording too, if it prints wrong words where it fails %s',
		async (name, words, ...edit) => {
			expect((await markEdited(CLIENT, [edit])).failures).toEqual({
				[`client/${name}`]: expect.any(String),
				'client/wording': expect.stringContaining(`you printed "${words}"`),
			});
		},
	);

	test('earns nothing for its spacing if its client prints none of the words', async () => {
		const {failures} = await markEdited(CLIENT, [['cout <<', 'cerr <<']]);
		expect(failures['client/spacing']).toContain('could not be tested');
	});

	test('may include the source of its class in the client', async () => {
		expect((await markEdited(CLIENT, [['KnightsPath.h', 'KnightsPath.cpp']])).failures).toEqual({});
	});

	test.for([
		['streams', 'c++'],
		['angles', hasClang ? 'clang++' : 'c++'],
	])('in the style %s gets full marks with %s', ([style, CXX]) => {
		const [marked] = room.json('knight', [`${FIXTURES}/knight/${style}`], {CXX});
		expect(failuresIn(marked)).toEqual({});
		expect(marked.score).toBe(100);
		expect(marked.output).not.toContain('Remark');
	});
});
