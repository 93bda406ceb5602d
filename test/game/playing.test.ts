import {describe, expect, test} from 'vitest';
import {newGame} from '../../source/game/puzzles/game.ts';
import {MAX_HISTORY} from '../../source/game/state/history.ts';
import {farewell} from '../../source/game/state/launch.ts';
import {openApp} from '../support/app.ts';
import {REFERENCE_WALK, squares} from '../support/known.ts';

const queens = () => openApp({mode: 'queens'});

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
	const {history} = app.seat;
	expect(app.paste(text).text).toContain(reason);
	expect(app.seat.history).toBe(history);
});

test('restarts and size changes can be undone and redone', () => {
	const app = openApp().paste('B1 C3').press('r + 0');
	expect([app.game.size, app.press('u').game.size, app.press('u u').moves]).toEqual([
		10,
		7,
		'B1 C3',
	]);
	expect(app.press('U U').game.size).toBe(7);
});

test('sizes stop at 1 and 26', () => {
	expect(openApp().press('1 -').text).toContain('Boards go from 1×1 to 26×26');
	expect(openApp().press(Array(30).fill('=').join(' ')).game.size).toBe(26);
});

test('each mode keeps its own game and size', () => {
	const app = openApp().paste('B1').press('tab 4').paste('B0');
	expect([app.press('tab').moves, app.game.size]).toEqual(['B1', 6]);
	expect([app.press('tab').moves, app.game.size]).toEqual(['B0', 4]);
});

test('the history forgets only its oldest steps', () => {
	const app = queens();
	for (let step = 0; step < MAX_HISTORY + 5; step++) app.press(step % 2 ? '4' : '5');
	expect([app.seat.history.games.length, app.game.size, app.press('u').game.size]).toEqual([
		MAX_HISTORY,
		5,
		4,
	]);
});

describe('the prompt', () => {
	test('takes the keys that are commands elsewhere', () => {
		const app = openApp().press(': q tab ? backspace backspace d space 5 space c 3 enter');
		expect([app.moves, app.state.overlay, app.game.size]).toEqual(['D5 C3', undefined, 6]);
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

test('the menu ignores the size keys, and the help closes onto it', () => {
	const app = openApp({}).press('4 + ? escape');
	expect([app.game.size, app.state.overlay.kind]).toEqual([6, 'menu']);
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

	test('a dealt puzzle is pinned, and a restart goes back to it', () => {
		const app = queens().press('p');
		const dealt = app.moves;
		expect(app.paste(dealt).text).toContain('holds a pinned queen');
		expect(app.press('n enter r').moves).toBe(dealt);
		expect(app.think().text).toContain('Can be completed: 1 way');
		expect(app.press('p').moves).not.toBe(dealt);
		expect(app.press('r').moves).toBe('');
	});

	test('other sizes get a message in place of a puzzle', () => {
		expect(queens().press('3 p').text).toContain('sizes 4 to 14');
	});
});

test('a fresh position is one undo step on top of the saved game', () => {
	const saved = openApp().paste(REFERENCE_WALK).state;
	const app = openApp({mode: 'knight', fresh: {knight: newGame(8, squares('A0 B2'))}}, {saved});
	expect([app.moves, app.press('u').moves]).toEqual(['A0 B2', REFERENCE_WALK]);
});

test('the farewell names the command that reopens the position', () => {
	expect(farewell(openApp().paste('D5 C3').state)).toContain(
		'queens-knight knight --size 6 --moves "D5 C3"\n',
	);
	expect(farewell(queens().paste('A0 B2 A0').state)).toContain(
		'queens-knight queens --size 8 --place B2\n',
	);
	expect(farewell(queens().press('p n enter').state)).toMatch(
		/--size 8 --puzzle \d+ --place [A-H]\d\n/,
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
	expect([app.state.notice, app.state.waitingTo, app.cursor]).toEqual([undefined, undefined, 'A0']);
	expect(app.press(':').paste('C1 E2 ').press('alt+backspace').state.overlay.text).toBe('C1 ');
});

test('full-width letters and digits are read as plain ones', () => {
	expect(openApp().press(': Ｄ １ enter').paste('Ｃ３').moves).toBe('D1 C3');
});
