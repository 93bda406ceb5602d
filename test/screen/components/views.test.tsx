/** The views of a search, as they stand on the screen. */
import {expect, test} from 'vitest';
import {VIEW_NAMES} from '../../../source/screen/state/state.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {getLayout} from '../../../source/screen/layout/layout.ts';
import {interpretInput} from '../../../source/screen/layout/input.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {toAscii} from '../../../source/screen/effects/presenter.tsx';
import {openApp, openSearch} from '../../support/app.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';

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
		/^(?=[^]*Code ─)[^]*\[Tree\][^]*[A-Z]\d+/,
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

test.each(['queens 8 plain', 'queens 4 repair', 'knight 6 fewest'])(
	'at 100×28 v and V pass over the code of %s, but not for a screen reader',
	search => {
		const app = openSearch(`${search} 9`, {width: 100, height: 28});
		expect(interpretInput(app.state, {type: 'key', key: 'v'}, true).type).toBe('next-view');
		expect([app.press('v').state.view, app.press('V').state.view]).toEqual(['Log', 'Tree']);
		expect(screenOf(app.click(placeOf(app, 'Code')))).toContain('[Code]');
	},
);

test('each tab keeps its place, whichever is open', () => {
	const app = openSearch('queens 8 plain 0');
	const placesOf = names => names.map(name => placeOf(app, name).x).join();
	const views = VIEW_NAMES.map(() => (app.press('v'), placesOf(VIEW_NAMES)));
	const positions = ['tab', 'tab'].map(
		key => (app.press(key), placesOf(['Knight walk', 'Queens'])),
	);
	expect([new Set(views).size, new Set(positions).size]).toEqual([1, 1]);
});

test.each(['queens', 'knight'])('at 120×30 the %s board keeps its squares when watched', game => {
	for (let size = 4; size <= 18; size++) {
		const app = openApp({game, fresh: {[game]: newPosition(size)}}, {width: 120, height: 30});
		const {cell} = getLayout(app.state).board;
		expect(getLayout(app.press('s space').state).board.cell, `${size}`).toEqual(cell);
	}
});

test('beside the tree stand only the solutions, the step and the speed', () => {
	const figures = screenOf(openSearch('queens 8 plain 1858')).match(/[A-Z]\w+(?=: \d)|nodes/g);
	expect(figures).toEqual(['Solutions', 'Step', 'Speed']);
});

test.each(['queens 4', 'queens 8', 'knight 6'])(
	'three lines and a gap stand above each view of %s',
	search => {
		const app = openSearch(`${search} plain 999`);
		for (const view of VIEW_NAMES) {
			app.store.dispatch({type: 'set-view', view});
			const {x, y} = placeOf(app, 'a Plain');
			const [, figures, tabs, gap] = screenOf(app)
				.split('\n')
				.slice(y)
				.map(line => line.slice(x));
			expect(figures).toMatch(/^(Solutions|Longest): \d/);
			expect(tabs).toMatch(RegExp(`^v.* \\[${view}\\]( |$)`));
			expect(gap).toMatch(/^( +[↑↓].*)?$/);
		}
	},
);

test('at 80×24 the code of 4 queens has its calls beside it, and the whole tree under it', () => {
	expect(screenOf(openSearch('queens 4 plain 130').press('v'))).toMatch(
		/solve\(row\): +Calls[^]*solve\(2\)[^]*A0 +B0 +C0 +D0[^]*★ +★/,
	);
});

test('the code marks its line, and the stack shows a call returning', () => {
	const app = openSearch('queens 4 plain 13', {width: 80, height: 23}).press('v');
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
	expect(screenOf(app)).toContain('counting…');
	expect(screenOf(app.think(20_000))).toMatch(
		/▸ Plain.* 113 +100%\n[^]*▸ Plain.* 2,056 +100%\n[^]*Brute force +over [\d,]+000/,
	);
});

test('Compare times the knight to the same walk', () => {
	const screen = screenOf(openSearch('knight 6 plain 0').press('V V').think());
	const figures = [...screen.matchAll(/([\d,]+) +\d+%\n/g)].map(([, figure]) => figure);
	expect(figures).toEqual(['535', '319', '530', '318', '21,542', '1,140', '21,542', '1,139']);
	expect(screen).toContain('The longest walk has 32 squares.');
});

test('the twelve families of 8 queens fit 80×24, and add up', () => {
	const screen = screenOf(openSearch('queens 8 plain 99999').press('V'));
	expect([screen.match(/8 of 8/g).length, screen.match(/4 of 4\*/g).length]).toEqual([11, 1]);
	expect(screen).toMatch(/Families: 12[^]*11×8 \+ 1×4 = 92/);
});

test('a large board shows its latest solutions, and the knight its records', () => {
	expect(screenOf(openSearch('queens 11 forward 0').press('n n n V'))).toMatch(/no\. 3/);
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
			return buildNarration(app.state)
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
	expect(buildNarration(openSearch(search).state).join(' ')).toMatch(figures);
});
