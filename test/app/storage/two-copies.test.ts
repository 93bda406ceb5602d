import path from 'node:path';
import {expect, test} from 'vitest';
import {SaveFile} from '../../../source/app/storage/save-file.ts';
import {folder} from '../../support/play.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';

/** Gives a function that starts one more copy on the same file. */
function sharedFile() {
	const name = path.join(folder(), 'save.json');
	return (puzzle, ms = 0) => {
		const file = new SaveFile(name, expect.unreachable, ({puzzles}) =>
			app.store.dispatch({type: 'merged', puzzles}),
		);
		const app = openPuzzle(puzzle, {saved: file.load(), ms});
		return Object.assign(app, {save: () => file.save(app.state)});
	};
}

test("two copies keep each other's puzzles", async () => {
	const start = sharedFile();
	const copies = ['queens 8 easy 1', 'queens 8 easy 2'].map(puzzle =>
		start(puzzle).press('n enter'),
	);
	for (const copy of copies) await copy.save();
	expect([start('queens 8 easy 1').moves, start('queens 8 easy 2').moves]).toEqual(
		copies.map(({moves}) => moves),
	);
});

test.each(['first', 'last'])('help in the copy that saves %s counts in both', async order => {
	const start = sharedFile();
	const [helped, solver] = [start('queens 8 hard 42'), start('queens 8 hard 42')];
	helped.press('t t');
	solveQueens(solver);
	for (const copy of order === 'first' ? [helped, solver] : [solver, helped, solver]) {
		await copy.save();
	}
	expect(solver.text).toMatch(/★ Solved \nassisted/);
	expect(start('queens 8 hard 42').tab.attempts['8 hard 42']).toMatchObject({
		solved: true,
		helps: 1,
	});
});

test('a copy that only looks at a puzzle does not undo what the other played', async () => {
	const start = sharedFile();
	const [player, looker] = [start('queens 8 easy 1'), start('queens 8 easy 1', 1e6)];
	await player.press('n enter').save();
	await looker.press('left p').save();
	expect(start('queens 8 easy 1').moves).toBe(player.moves);
});
