import {expect, test} from 'vitest';
import {squares} from '../support/known.ts';
import {naiveMoves} from '../support/naive.ts';
import {folder, keysFor, start} from '../support/play.ts';
import {call} from '../support/run.ts';
import {KEYS} from '../support/terminal.js';

test('a long walk in one burst of keys is well done', async () => {
	const {path} = JSON.parse((await call(['longest', '--moves', 'B1', '--json'])).stdout);
	const app = await start(['knight']);
	expect(await app.press(keysFor(path.join(' ')).join(''), 'Well done!')).toContain('Squares: 30');
});

test('following the tips from A0 visits 32 squares', async () => {
	const app = await start(['knight']);
	await app.press(KEYS.enter, 'Goal: 32');
	await app.press('t', 'Press t again');
	for (let visited = 2; visited <= 32; visited++) {
		await app.press('t', /Tip: [A-F]\d/);
		await app.press(KEYS.enter, `Squares: ${visited} `);
	}
	expect(app.text).toMatch(/Your best: 32 \(assisted\)[^]*Well done!/);
});

test('four queens are solved, and a change of size is undone', async () => {
	const app = await start(['queens', '--size', '4']);
	await app.press(keysFor('B0 D1 A2 C3').join(''), 'Solved!');
	expect(await app.press('+', '5×5')).not.toContain('Solved!');
	expect(await app.press('u', '4×4')).toContain('Solved!');
});

test('eight queens are watched to the end', async () => {
	const app = await start(['queens', '--watch']);
	await app.until('A1 is attacked by A0 on a column');
	expect(await app.press(']'.repeat(11), 'Search complete')).toContain('Solutions: 92');
});

test('a search is rewound across a backtrack and a solution', async () => {
	const app = await start(['queens', '-n', '4', '--watch']);
	const solved = await app.press('gn', 'Solution 1.');
	const step = Number(/Step: (\d+)/.exec(solved)[1]);
	const lifted = await app.press(KEYS.right, 'Lift C3 to look for more.');
	await app.press(KEYS.right.repeat(5), `Step: ${step + 6} `);

	expect(await app.press(KEYS.left.repeat(5), `Step: ${step + 1} `)).toBe(lifted);
	expect(await app.press(KEYS.left, `Step: ${step} `)).toBe(solved);
	expect(await app.press(KEYS.left, `Step: ${step - 1} `)).toContain('Solutions: 0');
});

test('keys answer while a search runs flat out, and it steps back from millions of steps', async () => {
	const app = await start(['queens', '-n', '16', '--watch']);
	await app.press('G', /Step: \d+,\d{3},\d{3}/);
	const stepOf = text => Number(/Step: ([\d,]+)/.exec(text)[1].replaceAll(',', ''));
	const paused = stepOf(await app.press('x', 'Paused'));
	await app.press(KEYS.left, text => stepOf(text) === paused - 1);
	await app.press(KEYS.escape, 'Queens: 0 of 16');
});

test('quitting prints the board and a command that opens the same position', async () => {
	const app = await start(['queens', '--puzzle', 'monday']);
	const before = await app.press('n\r', /put [A-H]\d/);
	await app.press('q', 'To open this position again');
	expect(await app.exited).toBe(0);
	expect(app.text).toMatch(/^ +A {2}B[^]* Q /);

	const [, ...args] = app.lines.find(line => line.startsWith('queens-knight ')).split(' ');
	const moves = text => text.match(/(dealt|put) [A-H]\d/g);
	expect(moves((await start(args)).text)).toEqual(moves(before));
});

test('the tree shows all 16 placements of 4 queens at 80×24, and a node can be clicked', async () => {
	const app = await start(['queens', '-n', '4', '--watch']);
	await app.press('G', 'Search complete');
	const tree = app.lines.slice(app.find('[Tree]').y + 1, app.find('Log ─').y);
	expect(tree.map(line => line.match(/[A-D]\d/g)?.join(' ')).filter(Boolean)).toEqual([
		'A0 B0 C0 D0',
		'C1 D1 D1 A1 A1 B1',
		'B2 A2 D2 C2',
		'C3 B3',
	]);
	app.click(app.find('C3'));
	await app.until('C3 is safe: place a queen.');
});

test('a best 8×8 walk takes at most two keys a move, by the arrows', async () => {
	const {path} = JSON.parse((await call(['longest', '-n', '8', '--moves', 'A0', '--json'])).stdout);
	const walk = squares(path.join(' '));
	const app = await start(['knight', '-n', '8', '--moves', 'A0']);
	let keys = 0;
	for (let step = 1; step < walk.length; step++) {
		// As a player would: just so far along the leap that no other move goes that way.
		const [from, to] = [walk[step - 1], walk[step]];
		const [down, across] = [to.row - from.row, to.col - from.col];
		const moves = naiveMoves(8, walk.slice(0, step));
		const isOnTheWay = (rows, cols) => move =>
			rows * (move.row - from.row) >= rows ** 2 && cols * (move.col - from.col) >= cols ** 2;
		const [rows, cols] = [
			[0, 0],
			[1, 0],
			[0, 1],
			[1, 1],
			[2, 0],
			[0, 2],
			[2, 1],
			[1, 2],
		]
			.map(([rows, cols]) => [rows * Math.sign(down), cols * Math.sign(across)])
			.find(way => isOnTheWay(...way)(to) && moves.filter(isOnTheWay(...way)).length === 1);
		const arrows =
			(down < 0 ? KEYS.up : KEYS.down).repeat(Math.abs(rows)) +
			(across < 0 ? KEYS.left : KEYS.right).repeat(Math.abs(cols));
		await app.press(arrows, `Enter leaps to ${path[step]}.`);
		await app.press(KEYS.enter, `Squares: ${step + 1} `);
		keys += Math.abs(rows) + Math.abs(cols) + 1;
	}
	await app.until(/Goal reached! +unaided/);
	expect(keys / (walk.length - 1)).toBeLessThanOrEqual(2);
});

test('a knight puzzle is dealt by a key, and its farewell deals it again', async () => {
	// Moves given by a flag count as help, unless they are the saved position.
	const home = folder();
	const app = await start(['knight'], {home, columns: 100});
	await app.press('Pp', /Puzzle \d+ ─+ medium[^]*Visit all/);
	const before = await app.press('n\r', text => !text.includes('Visit all') && !text.includes('…'));
	await app.press('q', '--level medium --kind holes --moves');
	const [, ...args] = app.lines.find(line => line.startsWith('queens-knight ')).split(' ');
	await (await start(args, {home, columns: 100})).until(text => text === before);
});
