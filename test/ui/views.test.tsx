/** The views of a search, as they stand on the screen. */
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {formatSquare} from '../../source/engine/notation.ts';
import {VIEW_NAMES} from '../../source/game/state/state.ts';
import {treeLines} from '../../source/game/view/tree/index.ts';
import {sentencesOf} from '../../source/ui/panels/table.ts';
import {toAscii} from '../../source/ui/theme/ascii.ts';
import {openSearch} from '../support/app.ts';
import {placeOf, screenOf} from '../support/screen.tsx';

const LARGE = {width: 160, height: 50};
const textOf = lines => lines.map(line => line.map(({text}) => text).join(''));

describe('the tree', () => {
	test('of 4 queens is whole, with its dead ends and solutions', () => {
		const {state} = openSearch('queens 4 plain 139');
		expect(
			textOf(treeLines(state, state.tabs[state.mode].watch, {width: 32, height: 10})).join('\n'),
		).toMatchInlineSnapshot(`
			"                ●
			    ┌────────┬──┴──┬────────┐
			   A0       B0    C0       D0
			 ┌──┴──┐     │     │     ┌──┴──┐
			C1    D1    D1    A1    A1    B1
			 ×     │     │     │     │     ×
			      B2    A2    D2    C2
			       ×     │     │     ×
			            C3    B3
			             ★     ★"
		`);
	});

	test('of 8 queens folds, with true sizes', () => {
		const app = openSearch('queens 8 plain 1858').press('O O O O O O O o down down down');
		expect(screenOf(app)).toMatch(/C1 ×38 +D1 ×41 +E1 ★1\/36 +F1/);
		expect(screenOf(app.press('G'))).toMatch(/A0 ★4\/227[^]*H0 ★4\/227/);
	});

	test('shows pruned moves', () => {
		expect(screenOf(openSearch('queens 4 forward 999'))).toMatch(/Tree ─[^]*≤[^]*Log/);
	});

	test('keeps to any panel, with the newest node in view and no two labels touching', () => {
		const searches = [
			'queens 8 plain',
			'queens 12 forward',
			'queens 5 brute',
			'queens 26 plain',
			'knight 6 plain',
			'knight 12 fewest',
		];
		const extents = fc.record({
			width: fc.integer({min: 30, max: 100}),
			height: fc.integer({min: 3, max: 40}),
		});
		fc.assert(
			fc.property(fc.constantFrom(...searches), fc.nat(6000), extents, (search, step, extent) => {
				const {state, tab} = openSearch(`${search} ${step}`);
				const lines = textOf(treeLines(state, state.tabs[state.mode].watch, extent));
				const {square} = tab.watch.frame.path.at(-1);
				expect(lines.length).toBeLessThanOrEqual(extent.height);
				expect(Math.max(...lines.map(({length}) => length))).toBeLessThanOrEqual(extent.width);
				expect(lines.join('\n')).toContain(square ? formatSquare(square) : '●');
				expect(lines.join('\n')).not.toMatch(/[\d×★≤][A-Z×★≤]/);
			}),
			{numRuns: 300},
		);
	});

	test('scrolls back to its root', () => {
		const app = openSearch('knight 6 plain 3000');
		expect(screenOf(app)).toMatch(/\d+ levels above ↑/);
		for (let notch = 0; notch < 9; notch++) app.input({type: 'wheel', by: -1});
		expect(screenOf(app)).toMatch(/Tree ─.*\n.* ●\n/);
	});

	test('goes to the step that placed a node when it is clicked', () => {
		const app = openSearch('queens 4 plain 139');
		const {frame} = app.click(placeOf(app, 'D2')).tab.watch;
		expect([frame.events.at(-1).kind, frame.pieces.map(formatSquare)]).toEqual([
			'place',
			['C0', 'A1', 'D2'],
		]);
	});

	test('has the code and the stack beside it in a large window', () => {
		expect(screenOf(openSearch('queens 8 plain 1858', LARGE))).toMatch(
			/Tree ─[^]*Pseudocode.*Call stack/,
		);
	});
});

test.each([
	['queens 8', 120, 30],
	['knight 6', 120, 30],
	['queens 8', 100, 28],
	['queens 4', 100, 28],
	['knight 6', 100, 28],
	['queens 12', 160, 50],
	['queens 26', 160, 50],
	['knight 12', 160, 50],
])('%s at %i×%i has both the tree and the code', (search, width, height) => {
	expect(screenOf(openSearch(`${search} plain 999`, {width, height}))).toMatch(
		/^(?=[^]*Pseudocode)[^]*Tree ─/,
	);
});

test.each(['queens 8', 'knight 8', 'queens 26'])(
	'%s keeps its views at 60×20, and says when it cannot',
	search => {
		expect(
			screenOf(openSearch(`${search} plain 999`, {width: 60, height: 20}).press('v')),
		).toContain('Call stack');
		expect(
			screenOf(openSearch(`${search} plain 999`, {width: 40, height: 12}).press('v')),
		).toContain('need a larger window');
	},
);

test('v and V go round the views, and their names can be clicked', () => {
	const app = openSearch('queens 4 plain 0');
	expect(VIEW_NAMES.map(() => app.press('v').state.view)).toEqual([...VIEW_NAMES.slice(1), 'Tree']);
	expect(screenOf(app.press('V'))).toContain('[Solutions]');
	expect(screenOf(app.click(placeOf(app, 'Compare')))).toContain('[Compare]');
});

test('the code marks its line, and the stack shows a call returning', () => {
	const app = openSearch('queens 4 plain 13').press('v');
	expect(screenOf(app)).toMatch(
		/▸ +for each square[^]*solve\(0\) {2}trying A0[^]*solve\(1\) {2}trying C1[^]*▸ solve\(2\) {2}trying C2/,
	);
	expect(screenOf(app.press('o'))).toMatch(
		/▸ +lift the queen[^]*▸ solve\(1\) {2}lifts C1\n.*solve\(2\) {2}returned/,
	);
});

test('the stack of forward checking names the rows in the order that it took them', () => {
	const app = openSearch('queens 8 forward 58').press('v');
	const rows = [...screenOf(app).matchAll(/solve\((\d)\) {2}trying [A-H](\d)/g)];
	expect(rows.map(([, call]) => call)).toEqual(rows.map(([, , row]) => row));
	expect(rows.map(([, call]) => call).join('')).toMatch(/^01235/);
});

test('the log has all the counters, and the chart', () => {
	expect(screenOf(openSearch('queens 8 plain 99999').press('v v'))).toMatch(
		/Depth: 0[^]*Backtracks: 2,056 +Tried: 15,720[^]*Explored: 100%[^]*Depth over time, 0 to 8/,
	);
	expect(screenOf(openSearch('queens 3 plain 999').press('v v'))).toContain('0 to 3 ');
	expect(screenOf(openSearch('queens 4 brute 9999').press('v v'))).toContain('Boards: 256');
});

test('repair shows conflicts in place of a tree', () => {
	const screen = screenOf(openSearch('queens 8 repair 15'));
	expect(screen).toContain('Conflicts over time');
	expect(screen).not.toMatch(/Tree ─/);
});

test('Compare has whole searches, and says when one is too long', () => {
	const app = openSearch('queens 8 plain 0').press('V V');
	expect(screenOf(app)).toContain('…');
	expect(screenOf(app.think(20_000))).toMatch(
		/Brute force\n.* over [\d,]+000\n.* over [\d,]+000\n[^]*▸ Plain backtracking\n.* 113\n.* 2,056\n/,
	);
});

test('Compare times the knight to the same walk', () => {
	const screen = screenOf(openSearch('knight 6 plain 0').press('V V').think());
	const figures = [...screen.matchAll(/(?:longest walk|the proof) .* ([\d,]+)\n/g)];
	const [, plainProof, , fewestProof] = figures.map(([, figure]) =>
		Number(figure.replace(',', '')),
	);
	expect(fewestProof).toBeLessThan(plainProof / 5);
	expect(screen).toContain('The longest walk has 32 squares.');
});

test('the twelve families of 8 queens fit 80×24, and add up', () => {
	const screen = screenOf(openSearch('queens 8 plain 99999').press('V'));
	expect([screen.match(/8 of 8/g).length, screen.match(/4 of 4\*/g).length]).toEqual([11, 1]);
	expect(screen).toMatch(/Families: 12[^]*11×8 \+ 1×4 = 92/);
});

test('a large board shows its latest solutions, and the knight its records', () => {
	expect(screenOf(openSearch('queens 11 forward 0').press('n n n V'))).toMatch(
		/Latest solutions[^]*no\. 3/,
	);
	const app = openSearch('knight 5 plain 99999').press('V');
	app.click(placeOf(app, '19 squares, to'));
	expect(app.text).toContain('New longest walk: 19 squares.');
});

test.each([
	'queens 6 plain',
	'queens 6 forward',
	'queens 6 repair',
	'queens 4 brute',
	'knight 5 plain',
	'knight 5 fewest',
])(
	'every view of %s has ASCII for its glyphs, and something of its own to tell a screen reader',
	search => {
		const app = openSearch(`${search} 0`).press('n');
		const said = VIEW_NAMES.map(() => {
			app.press('v').think(20_000);
			const screen = screenOf(app, {colours: 'none', unicode: false});
			expect(toAscii(screen).split('?').length, screen).toBe(screen.split('?').length);
			return sentencesOf(app.state)
				.filter(sentence => !sentence.startsWith('View:'))
				.join(' ');
		});
		expect(new Set(said).size).toBe(VIEW_NAMES.length);
		expect(said.join(' ')).toMatch(/^[ -~]+$/);
	},
);

test.each([
	['queens 8 forward 301', 'Safe squares: row 3 has 2, row 5 has 2, row 6 has 2, row 7 has 3.'],
	['queens 4 repair 1', /Conflicts: A0 has 0, B0 has 0, C0 has 0, D0 has 0\./],
	['knight 6 fewest 0', 'Moves onward: C1 has 4, B2 has 4.'],
])('%s shows the figures that it chooses by', (search, figures) => {
	expect(sentencesOf(openSearch(search).state).join(' ')).toMatch(figures);
});
