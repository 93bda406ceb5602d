import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {MAX_HISTORY} from '../../../source/screen/state/history.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK, squares} from '../../support/known.ts';
import {naiveMoves} from '../../support/naive.ts';
import {knightProblems} from '../../engine/positions.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';

const queens = () => openApp({game: 'queens'});

test('the cursor starts on A0 and stops at the edges', () => {
	const app = openApp();
	expect(app.press('up left h k').cursor).toBe('A0');
	expect(app.press('l l l l l l l down j').cursor).toBe('F2');
});

test('n and N go round the legal squares', () => {
	const app = openApp().paste('B1 C3');
	expect([...'nnnnnNN'].map(key => app.press(key).cursor)).toEqual([
		'A4',
		'E4',
		'B5',
		'D5',
		'E2',
		'D5',
		'B5',
	]);
});

test.each([
	['A2', 'A2 would turn back: the knight just came from B1'],
	['B1', 'B1 was already visited, at step 0'],
	['C4', "C4 is not a knight's leap from C3"],
	['E4 Z9', 'Z9 is off the 6×6 board'],
	['E4 quit', '"quit" is not a square'],
])('%s is refused with a reason, and changes nothing', (text, reason) => {
	const app = openApp().paste('B1 C3');
	const {history} = app.tab;
	expect(app.paste(text).text).toContain(reason);
	expect(app.tab.history).toBe(history);
});

test('restarts and size changes can be undone and redone, and a run of sizes is one step', () => {
	const app = openApp().paste('B1 C3').press('r + 0');
	expect([app.position.size, app.press('u').position.size, app.press('u').moves]).toEqual([
		10,
		6,
		'B1 C3',
	]);
	expect(app.press('U U').position.size).toBe(10);
	expect(app.press('u u + -').text).toContain('u brings your game back');
	expect(app.press('u').moves).toBe('B1 C3');
});

test('sizes stop at 1 and 26', () => {
	expect(openApp().press('1 -').text).toContain('Boards go from 1×1 to 26×26');
	expect(openApp().press(Array(30).fill('=').join(' ')).position.size).toBe(26);
});

test('each mode keeps its own game and size', () => {
	const app = openApp().paste('B1').press('tab 4').paste('B0');
	expect([app.press('tab').moves, app.position.size]).toEqual(['B1', 6]);
	expect([app.press('tab').moves, app.position.size]).toEqual(['B0', 4]);
});

test('the history forgets only its oldest steps', () => {
	const app = queens();
	for (let step = 0; step < MAX_HISTORY + 5; step++) app.press('x');
	expect([
		app.tab.history.positions.length,
		app.position.crosses.length,
		app.press('u').position.crosses.length,
	]).toEqual([MAX_HISTORY, 1, 0]);
});

describe('the prompt', () => {
	test('takes the keys that are commands elsewhere', () => {
		const app = openApp().press(': q tab ? backspace backspace d space 5 space c 3 enter');
		expect([app.moves, app.state.overlay, app.position.size]).toEqual(['D5 C3', undefined, 6]);
	});

	test('keeps a refused list to be put right', () => {
		const app = openApp().press(':').paste('D5 C4').press('enter');
		expect([app.moves, app.state.overlay.text]).toEqual(['', 'D5 C4']);
		expect(app.press('backspace 3 enter').moves).toBe('D5 C3');
	});

	test('shows no control characters', () => {
		expect(openApp().press(':').paste('a\u001B[2J\u202E\u0007界\n1').state.overlay.text).toBe(
			'a[2J? 1',
		);
	});
});

test('the size keys work in the menu, and the help closes onto it', () => {
	const app = openApp({}).press('4 + ? escape');
	expect([app.position.size, app.state.overlay.kind]).toEqual([5, 'menu']);
});

test('a window that is too small keeps the game', () => {
	const app = openApp().paste('B1');
	app.store.dispatch({type: 'resized', window: {width: 20, height: 5}});
	expect(app.press('r 4 u').moves).toBe('B1');
});

describe('queens', () => {
	test('go anywhere and can be lifted', () => {
		const app = queens().paste('A0 C2');
		expect(app.text).toContain('A0 attacks C2 on a diagonal');
		expect(app.press('enter').text).toMatch(/Queens: 1 of 8[^]*lift C2/);
	});

	test.each([
		['1', false],
		['2', true],
		['3', true],
		['4', false],
	])('on size %s, no solution exists: %s', (size, none) => {
		expect(queens().press(size).text.includes('No solution exists')).toBe(none);
	});

	test('a dealt puzzle is given, and a restart goes back to it', () => {
		const app = openApp({game: 'queens', kind: 'given'}).press('p');
		const dealt = app.moves;
		expect(app.paste(dealt).text).toContain('holds a queen that the puzzle gives');
		expect(app.press('n enter r').moves).toBe(dealt);
		expect(app.press('c c left').think().text).toContain('Can be completed: 1 way');
		expect(app.press('p').moves).not.toBe(dealt);
		expect(app.press('r').moves).toBe('');
	});

	test('other sizes get a message in place of a puzzle', () => {
		expect(queens().press('3 p').text).toContain('sizes 4 to 26');
	});
});

test('a fresh position is one undo step on top of the saved game', () => {
	const saved = openApp().paste(REFERENCE_WALK).state;
	const app = openApp({game: 'knight', fresh: {knight: newPosition(8, squares('A0 B2'))}}, {saved});
	expect([app.moves, app.press('u').moves]).toEqual(['A0 B2', REFERENCE_WALK]);
});

test('the farewell names the command that reopens the position', () => {
	expect(exitMessage(openApp().paste('D5 C3').state)).toContain(
		'queens-knight knight --size 6 --moves "D5 C3"\n',
	);
	expect(exitMessage(queens().paste('A0 B2 A0').state)).toContain(
		'queens-knight queens --size 8 --place B2\n',
	);
	expect(exitMessage(openApp({game: 'queens', kind: 'given'}).press('p n enter').state)).toMatch(
		/--size 8 --puzzle \d+ --level easy --place [A-H]\d\n/,
	);
});

test.each([
	['й', 'The key й does nothing here: ? lists the keys'],
	['Q', 'The key Q does nothing here (is Caps Lock on?): ? lists the keys'],
	['棋', 'That key does nothing here: ? lists the keys'],
])('the key %s says that it does nothing', (key, sentence) => {
	expect(openApp().press(key).text).toContain(sentence);
});

test('Alt with a key is ignored, but erases a word at the prompt', () => {
	const app = openApp().press('enter alt+b alt+q alt+left');
	expect([app.state.notice, app.state.pending, app.cursor]).toEqual([undefined, undefined, 'A0']);
	expect(app.press(':').paste('C1 E2 ').press('alt+backspace').state.overlay.text).toBe('C1 ');
});

test('full-width letters and digits are read as plain ones', () => {
	expect(openApp().press(': Ｄ １ enter').paste('Ｃ３').moves).toBe('D1 C3');
});

describe("the knight's cursor", () => {
	test('makes a forced move one key, and a choice only as many as it takes', () => {
		const app = openApp().paste('A0');
		expect(app.press('enter').text).toContain('Which one: C1 or B2?');
		expect([app.moves, app.cursor]).toEqual(['A0', 'A0']);
		expect(app.press('right right').text).toContain('Enter leaps to C1.');
		expect([app.press('enter').moves, app.cursor]).toEqual(['A0 C1', 'C1']);
		expect(openApp().paste('A1 C0 E1 F3 E5').press('enter').moves).toBe('A1 C0 E1 F3 E5 C4');
	});

	test('still plays every move by going all the way to it, in either order', () => {
		fc.assert(
			fc.property(knightProblems, fc.boolean(), ({size, fixed}, isRowFirst) => {
				const here = fixed.at(-1);
				for (const to of naiveMoves(size, fixed)) {
					const app = openApp({game: 'knight', fresh: {knight: newPosition(size, fixed)}});
					const along = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
					const keys = [
						along(to.row - here.row, 'up', 'down'),
						along(to.col - here.col, 'left', 'right'),
					];
					app.press([...(isRowFirst ? keys : keys.reverse()).flat(), 'enter'].join(' '));
					expect(app.moves).toBe(formatSquares([...fixed, to]));
				}
			}),
			{numRuns: 40},
		);
	});

	test('is on the knight after a launch, a resume, an undo and a redo', () => {
		const app = openApp({game: 'knight', fresh: {knight: newPosition(26, squares('W22 Y23'))}});
		expect([app.cursor, app.tab.corner.col > 0]).toEqual(['Y23', true]);
		expect(app.paste('Z25').press('up u').cursor).toBe('Y23');
		expect(app.press('left U').cursor).toBe('Z25');
		expect(openApp({game: 'knight'}, {saved: app.state}).cursor).toBe('Z25');
	});
});

describe('size keys', () => {
	test('say how to get a game back, if there was one', () => {
		expect(openApp().paste('A0').press('8').text).toContain('u brings your game back');
		expect(openApp().press('8').text).not.toContain('brings');
	});

	test.each([
		['1 2', 100, 12, 1],
		['2 6', 100, 26, 1],
		['1 0', 100, 10, 1],
		['2 7', 100, 6, 0],
		['1 2', 1000, 2, 1],
		['1 left 2', 100, 2, 1],
		['3 4', 100, 4, 1],
		['1 2 2 0', 100, 20, 1],
	])('%s, %i ms apart, give size %i in %i undo steps', (keys, ms, size, steps) => {
		const app = openApp().paste('A0').press(keys, ms);
		expect([app.position.size, app.tab.history.index - 1]).toEqual([size, steps]);
	});

	test('keep watching through two digits', () => {
		const {search} = queens().press('s a').press('1 6', 100).tab.watch;
		expect([search.algorithm.id, search.problem.size]).toEqual(['prune', 16]);
	});
});

describe('a pasted board', () => {
	test.each([
		'1 3 0 2',
		'[2, 4, 1, 3]',
		'. Q . .\r. . . Q\rQ . . .\r. . Q .\r',
		'0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0',
		'1Q2/3Q/Q3/2Q1',
	])('%j goes on the board, as one undo step', text => {
		const app = queens().paste('A0').paste(text);
		expect([app.position.size, app.moves, app.press('u').moves]).toEqual([4, 'B0 D1 A2 C3', 'A0']);
		expect(queens().press(':').paste(text).press('escape').state.notice).toBeUndefined();
	});

	test.each([
		['. Q . .\n. . . Q\n', 'line 1'],
		[
			Array.from({length: 30}, (_, row) => (2 * row + 1) % 31).join(' '),
			'the largest here is 26×26',
		],
		['A0 oops', '"oops" is not a square'],
	])('%j is refused, and changes nothing', (text, reason) => {
		const app = queens().paste('B1').paste(text);
		expect([app.moves, app.text]).toEqual(['B1', expect.stringContaining(reason)]);
	});
});

test('a slip in a typed list is refused, though the same text pasted is a whole board', () => {
	expect(queens().press('4 :').paste('B1 D2 A3 C4').press('enter').text).toContain(
		'C4 is off the 4×4',
	);
	expect(queens().paste('A0 C1 E2 J3').text).toContain('J3 is off the 8×8');
	expect(queens().press('4').paste('b1 d2 a3 c4').text).toContain('Solved!');
});

test('a screen reader is told what happened, and no ellipsis', () => {
	const said = app => buildNarration(app.state).join(' ');
	expect(said(openApp().paste('B1 C3 E2').press('u'))).toMatch(
		/^(?!.*moved).*undone: the knight is on C3/,
	);
	expect(said(queens().paste('A0 B2').press('u U'))).toContain('redone: queens stand on A0, B2');
	expect(said(openApp({game: 'queens', kind: 'given'}).press('p'))).toMatch(
		/^(?!.*was put).*puzzle begins: queens stand on/,
	);
	const waiting = [
		openApp().press('enter t t'),
		openApp().press('c c enter b'),
		openApp().press('p'),
		queens(),
		queens().press('?'),
		openApp().paste('x'.repeat(99)),
	];
	expect(waiting.map(said).join(' ')).not.toContain('…');
});
