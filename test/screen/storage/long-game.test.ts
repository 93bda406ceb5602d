import {expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {formatSquare, formatSquares} from '../../../source/engine/notation.ts';
import {randomBelow} from '../../../source/engine/random.ts';
import {squareAt} from '../../../source/engine/square.ts';
import {MAX_MOVES, placedQueens} from '../../../source/screen/games/queens/position.ts';
import {MAX_HISTORY} from '../../../source/screen/state/history.ts';
import {openApp} from '../../support/app.ts';

/** Random puts and lifts, and the queens that stand after each of the last `MAX_HISTORY`. */
function longGame(size, length) {
	const random = {seed: size};
	const moves = Array.from({length}, () =>
		formatSquare(squareAt(randomBelow(random, size * size), size)),
	);
	const queens = new Set();
	const positions = moves.flatMap((move, index) => {
		if (!queens.delete(move)) queens.add(move);
		return index < length - MAX_HISTORY ? [] : [...queens].join(' ');
	});
	return {moves, positions};
}

const fileOf = history =>
	JSON.stringify({
		version: 1,
		mode: 'queens',
		settings: {theme: 'dark', showFigures: true},
		puzzles: {queens: {history, current: history.length - 1, bests: {}}},
	});

/** A version 1 history that spells the whole game out. */
function unabridged(size, moves) {
	const first = moves.length - MAX_HISTORY + 1;
	return [
		{size, add: moves.slice(0, first).join(' ')},
		...moves.slice(first).map((add, index) => ({size, keep: first + index, add})),
	];
}

const stepsIn = saved => saved.games.queens.history.positions;
const positionsIn = saved => stepsIn(saved).map(position => formatSquares(placedQueens(position)));
const longestIn = saved => Math.max(...stepsIn(saved).map(({moves}) => moves.length));

test.each([8, 26])('20,000 moves at size %i open with every undo step, and shrink', size => {
	const {moves, positions} = longGame(size, 20_000);
	const saved = parseSave(fileOf(unabridged(size, moves))).value;
	expect(positionsIn(saved)).toEqual(positions);
	expect(longestIn(saved)).toBeLessThanOrEqual(MAX_MOVES);
	const text = formatSave(saved);
	expect(text.length).toBeLessThan(200_000);
	expect(formatSave(parseSave(text).value)).toBe(text);
});

test('a step may keep part of a game that was abridged', () => {
	const history = [
		{size: 8, add: `C2 ${'A0 '.repeat(3000)}`},
		{size: 8, keep: 2000, add: 'B1'},
		{size: 8, keep: 2001, add: 'C2'},
	];
	expect(positionsIn(parseSave(fileOf(history)).value)).toEqual(['C2', 'C2 A0 B1', 'A0 B1']);
});

test('a game stays short as it is played, and undo passes through every position', () => {
	const {moves, positions} = longGame(8, 3000);
	const app = openApp({game: 'queens'});
	for (let at = 0; at < moves.length; at += 500) app.paste(moves.slice(at, at + 500).join(' '));
	expect(positionsIn(app.state)).toEqual(positions);
	expect(longestIn(app.state)).toBe(MAX_MOVES);
});

test('a long game keeps its given queens', () => {
	const app = openApp({game: 'queens', kind: 'given'}).press('p');
	const dealt = app.moves;
	app.press('n').paste(`${app.cursor} `.repeat(MAX_MOVES + 1));
	expect(app.paste(dealt.slice(0, 2)).text).toContain('holds a queen that the puzzle gives');
	expect(app.press('r').moves).toBe(dealt);
});
