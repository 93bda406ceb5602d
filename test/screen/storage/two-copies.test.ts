import path from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {mergeSaves} from '../../../source/screen/storage/merge.ts';
import {SaveFile} from '../../../source/screen/storage/save-file.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {MAX_HISTORY} from '../../../source/screen/state/history.ts';
import {savedPart} from '../../../source/screen/state/scratch.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {folder} from '../../support/play.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';

/** Gives a function that starts one more copy on the same file, with a game or a puzzle. */
function sharedFile() {
	const name = path.join(folder(), 'save.json');
	const start = (words, ms = 0) => {
		const file = new SaveFile(name, expect.unreachable, ({games}) =>
			app.store.dispatch({type: 'merged', games}),
		);
		const environment = {saved: file.load(), ms};
		const app = words.includes(' ')
			? openPuzzle(words, environment)
			: openApp({game: words}, environment);
		return Object.assign(app, {save: () => file.save(savedPart(app.state))});
	};
	return Object.assign(start, {saved: () => new SaveFile(name, expect.unreachable).load()});
}

/** The positions that undo goes through, from the one on the board. */
const undoable = ({tab: {history}}) =>
	history.positions
		.slice(0, history.index + 1)
		.map(({moves}) => formatSquares(moves))
		.reverse();

test("two copies keep each other's puzzles", async () => {
	const start = sharedFile();
	const copies = ['queens 8 easy 1', 'queens 8 easy 2'].map(game => start(game).press('n enter'));
	for (const copy of copies) await copy.save();
	expect([start('queens 8 easy 1').moves, start('queens 8 easy 2').moves]).toEqual(
		copies.map(({moves}) => moves),
	);
});

test('help in one copy counts when the other solves the puzzle afterwards', async () => {
	const start = sharedFile();
	const helped = start('queens 8 hard 42');
	const solver = start('queens 8 hard 42');
	await helped.press('t t').save();
	await solveQueens(solver).save();
	expect(solver.text).toMatch(/★ Solved! \nassisted/);
	expect(start('queens').tab.attempts['8 hard 42']).toMatchObject({solved: true, helps: 1});
});

test('a solved record is not changed by a copy that goes on playing the puzzle', async () => {
	const start = sharedFile();
	const late = start('queens 8 hard 42', 1e6);
	await solveQueens(start('queens 8 hard 42').press('left')).save();
	const {attempts} = start('queens').tab;
	await late.press('t t enter').save();
	expect(start('queens').tab.attempts).toEqual(attempts);
	expect(attempts['8 hard 42']).toMatchObject({solved: true, helps: 0});
});

describe('a window that was left open', () => {
	async function afterLaterPlay() {
		const start = sharedFile();
		const open = start('knight').paste('D5');
		await open.save();
		const later = start('knight').press('r P').paste(REFERENCE_WALK);
		await later.save();
		return {start, open, later};
	}

	test('changes no game and no setting when it quits', async () => {
		const {start, open, later} = await afterLaterPlay();
		await open.press('tab').save();
		expect(undoable(start('knight'))).toEqual(undoable(later));
		expect(start('knight').state.settings.level).toBe('medium');
	});

	test('has the board if it plays on, and undo reaches the other walk', async () => {
		const {start, open, later} = await afterLaterPlay();
		await open.paste('E3').save();
		await open.paste('F1').save();
		expect(undoable(open)).toEqual(['D5 E3 F1', 'D5 E3', 'D5', '']);
		expect(undoable(start('knight')).slice(0, 5)).toEqual([...undoable(open), later.moves]);
	});

	test('leaves a puzzle as the other window played it', async () => {
		const start = sharedFile();
		const open = start('queens 8 hard 42');
		await open.save();
		const later = start('queens 8 hard 42').press('n enter n enter');
		await later.save();
		await open.press('left', 60_000).save();
		expect([start('queens').moves, start('queens 8 hard 42').moves]).toEqual([
			later.moves,
			later.moves,
		]);
	});
});

test('two long histories are joined within the limit, and the board is kept', () => {
	const play = square => openApp({game: 'queens'}).paste(`${square} `.repeat(1100)).paste('H7');
	const ours = play('A0');
	const merged = mergeSaves(NOTHING_SAVED, ours.state, play('B0').state);
	const next = openApp({game: 'queens'}, {saved: parseSave(formatSave(merged)).value});
	expect([next.tab.history.positions.length, next.moves]).toEqual([MAX_HISTORY, ours.moves]);
});

test('copies that play, idle, save and quit in any order lose no position', async () => {
	const KEYS = {
		play: 'n n enter',
		other: 'N enter',
		restart: 'r n enter',
		idle: 'left ? escape tab tab',
	};
	const event = fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(KEYS), 'save', 'save', 'quit'));
	const positions = fc.constantFrom('knight', 'queens', 'queens 8 hard 42');

	async function followModel(words, events) {
		const start = sharedFile();
		const [game] = words.split(' ');
		await start(words).save();
		const open = () => {
			const app = start(game);
			return {app, written: app.tab.history};
		};
		const copies = [open(), open(), open()];
		/** The model: every position that a copy has saved after playing, the latest last. */
		const saved = [start(game).moves];

		for (const [index, action] of events) {
			const copy = copies[index];
			if (KEYS[action]) {
				copy.app.press(KEYS[action]);
				continue;
			}
			if (copy.app.tab.history !== copy.written) saved.push(copy.app.moves);
			copy.written = copy.app.tab.history;
			await copy.app.save();
			if (action === 'quit') copies[index] = open();
			const next = start(game);
			expect(next.moves).toBe(saved.at(-1));
			expect(undoable(next)).toEqual(expect.arrayContaining(saved));
		}
	}
	await fc.assert(
		fc.asyncProperty(positions, fc.array(event, {minLength: 12, maxLength: 24}), followModel),
		{numRuns: 30},
	);
});

test('a copy that only looks at a puzzle does not undo what the other played', async () => {
	const start = sharedFile();
	const [player, looker] = [start('queens 8 easy 1'), start('queens 8 easy 1', 1e6)];
	await player.press('n enter').save();
	await looker.press('left p').save();
	expect(start('queens 8 easy 1').moves).toBe(player.moves);
});

test('the next launch opens the game that was played last, though that copy never changed tabs', async () => {
	const start = sharedFile();
	const [knight, queens] = [start('knight'), start('queens')];
	await queens.paste('B0').save();
	await knight.press('P').save();
	expect(start.saved().game).toBe('queens');
	await knight.paste('D5').save();
	expect(start.saved().game).toBe('knight');
});

describe('the lesson in two copies', () => {
	function learn(app, keys) {
		app.store.dispatch({type: 'start-lesson'});
		return app.press(keys).save();
	}

	test.each([
		['> > >', '>'],
		['>', '> > >'],
	])('keeps the further chapter: %s, and then %s', async (...keys) => {
		const start = sharedFile();
		const copies = [start('knight'), start('knight')];
		for (const [index, copy] of copies.entries()) await learn(copy, keys[index]);
		expect(start.saved().bookmark.chapter).toBe(3);
	});

	test('goes back with a learner who goes back, whatever an idle copy saves', async () => {
		const start = sharedFile();
		await learn(start('knight'), '> > >');
		const idle = start('knight');
		await learn(start('knight'), '< <');
		await idle.paste('D5').save();
		expect(start.saved().bookmark.chapter).toBe(1);
	});

	test('stays finished', () => {
		const finished = {...NOTHING_SAVED, bookmark: {chapter: 0, finished: true}};
		expect(mergeSaves(NOTHING_SAVED, NOTHING_SAVED, finished).bookmark.finished).toBe(true);
		expect(mergeSaves(NOTHING_SAVED, finished, NOTHING_SAVED).bookmark.finished).toBe(true);
	});
});
