/** The Tree view: how much it shows, where, and how still it keeps. */
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatSquare} from '../../../source/engine/notation.ts';
import {advance, captureFrame, startRun} from '../../../source/engine/search/run.ts';
import {gameOf} from '../../../source/screen/state/state.ts';
import {snapshotTree, showTree} from '../../../source/screen/layout/tree/index.ts';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {openSearch} from '../../support/app.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';
import {sweep} from '../../support/sweep.ts';

const SEARCHES = [
	'queens 8 plain',
	'queens 12 forward',
	'queens 5 brute',
	'queens 5 plain',
	'queens 26 plain',
	'knight 5 fewest',
	'knight 6 plain',
	'knight 12 fewest',
];
const extents = fc.record({
	width: fc.integer({min: 20, max: 100}),
	height: fc.integer({min: 3, max: 40}),
});

const textOf = lines => lines.map(line => line.map(({text}) => text).join(''));
const namesIn = lines => lines.join('\n').match(/[A-Z]\d+/g) ?? [];

function linesOf({state, tab}, extent, frame = tab.watch.frame) {
	return showTree(snapshotTree(gameOf(state).solver, {...tab.watch, frame}, frame.path), extent)
		.lines;
}

/** The tree as it stands on the screen, and the empty margins around it in its panel. */
function treeOnScreen(search, width, height) {
	const app = openSearch(search, {width, height});
	const {rect} = arrangePanels(app.state).find(({name}) => name === 'tree');
	const lines = screenOf(app)
		.split('\n')
		.slice(rect.y, rect.y + rect.height)
		.map(line => line.slice(rect.x, rect.x + rect.width).trimEnd());
	const drawn = lines.filter(Boolean);
	const left = Math.min(...drawn.map(line => line.search(/\S/)));
	const right = rect.width - Math.max(...drawn.map(({length}) => length));
	const [above, below] = [lines.findIndex(Boolean), rect.height - 1 - lines.findLastIndex(Boolean)];
	return {app, lines, left, right, above, below, share: 1 - (left + right) / rect.width};
}

test('4 queens is whole, with its dead ends and solutions', () => {
	const lines = textOf(linesOf(openSearch('queens 4 plain 139'), {width: 32, height: 10}));
	expect(lines.join('\n')).toMatchInlineSnapshot(`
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

test.each([
	['queens 6 plain 9999', 120, 30, 26],
	['queens 8 plain 99999', 120, 30, 50],
	['queens 8 plain 99999', 200, 55, 50],
	['queens 8 plain 1858', 80, 24, 15],
	['knight 6 fewest 700', 80, 24, 20],
	['knight 8 fewest 83', 80, 24, 41],
])(
	'%s at %i×%i shows %i squares or more, spread about the middle',
	(search, width, height, least) => {
		const {lines, left, right, above, below, share} = treeOnScreen(search, width, height);
		expect(namesIn(lines).length).toBeGreaterThanOrEqual(least);
		expect(share).toBeGreaterThan(0.75);
		expect(Math.abs(left - right)).toBeLessThanOrEqual(4);
		expect(Math.abs(above - below)).toBeLessThanOrEqual(4);
	},
);

test('a long path winds from side to side, in order', () => {
	const {app, lines} = treeOnScreen('knight 8 fewest 83', 80, 24);
	const rows = lines.map(line => namesIn([line])).filter(({length}) => length > 0);
	expect(lines.join()).toContain('●');
	expect(rows.flatMap((names, row) => (row % 2 ? names.reverse() : names))).toEqual(
		app.tab.watch.frame.pieces.slice(1).map(formatSquare),
	);
});

test('folded branches have their true sizes, and pruned moves are shown', () => {
	const app = openSearch('queens 8 plain 1858').press('O O O O O O O o down down down');
	expect(screenOf(app)).toMatch(/C1 ×38 +D1 ×41 +E1 ★1\/36 +F1/);
	expect(screenOf(app.press('G'))).toMatch(/A0 ★4\/227[^]*H0 ★4\/227/);
	expect(screenOf(openSearch('queens 4 forward 999'))).toMatch(/\[Tree\][^]*cut[^]*Log/);
});

test('it keeps to any panel, with its focus in view, no labels touching, and nothing from later', () => {
	fc.assert(
		fc.property(fc.constantFrom(...SEARCHES), fc.nat(6000), extents, (search, step, extent) => {
			const app = openSearch(`${search} ${step}`);
			const links = linesOf(app, extent);
			const [lines, {frame}] = [textOf(links), app.tab.watch];
			const {kind, square} = frame.events.at(-1) ?? {};
			const focus = kind === 'backtrack' ? square : frame.path.at(-1).square;
			expect(lines.length).toBeLessThanOrEqual(extent.height);
			expect(Math.max(...lines.map(({length}) => length))).toBeLessThanOrEqual(extent.width);
			expect(lines.join('\n')).toContain(focus ? formatSquare(focus) : '●');
			expect(lines.join('\n')).not.toMatch(/[\d×★t][A-Z×★c]/);
			expect(links.flat().every(({intent}) => !intent || intent.step <= frame.step)).toBe(true);
		}),
		{numRuns: sweep({quick: 60, slow: 400})},
	);
});

const STILL_VIEWS = [
	['queens 8 plain', 41, 15, 10],
	['queens 8 forward', 64, 14, 10],
	['queens 8 brute', 41, 15, 15],
	['queens 8 plain', 72, 33, 10],
	['knight 6 plain', 72, 33, 15],
	// This one has to scroll.
	['knight 8 plain', 41, 15, 40],
];

test.each(sweep({quick: [STILL_VIEWS[0], STILL_VIEWS.at(-1)], slow: STILL_VIEWS}))(
	'%s in %i×%i keeps still from step to step',
	(search, width, height, most) => {
		const app = openSearch(`${search} 0`);
		const {algorithm, problem} = app.tab.watch.search;
		const run = startRun(algorithm, problem);
		let [before, jumps] = [new Map(), 0];
		for (let step = 1; step <= 1500; step++) {
			advance(algorithm, run, step);
			const places = new Map();
			for (const [y, line] of linesOf(
				app,
				{width, height},
				captureFrame(algorithm, run),
			).entries()) {
				let x = 0;
				for (const {text, intent} of line) {
					if (/^[A-Z]\d+$/.test(text)) places.set(intent.step, {x, y});
					x += text.length;
				}
			}
			const kept = [...places].filter(([node]) => before.has(node));
			const far = kept.filter(
				([node, {x, y}]) =>
					Math.abs(x - before.get(node).x) > 4 || Math.abs(y - before.get(node).y) > 1,
			);
			if (2 * far.length > kept.length) jumps++;
			before = places;
		}
		// A jump is most of the nodes moving by more than a node's own size.
		expect(jumps).toBeLessThanOrEqual(most);
	},
);

test('a deep tree says how much is above it, and scrolls back to its root', () => {
	const app = openSearch('knight 8 plain 30000');
	expect(screenOf(app)).toMatch(/↑ \d+ levels above/);
	for (let notch = 0; notch < 30; notch++) app.input({type: 'wheel', by: -1});
	expect(screenOf(app)).toMatch(/\[Tree\].*\n.*\n.* ●/);
});

test('a click on a node goes to the step that placed it', () => {
	const app = openSearch('queens 4 plain 139');
	const {events, pieces} = app.click(placeOf(app, 'D2')).tab.watch.frame;
	expect([events.at(-1).kind, pieces.map(formatSquare)]).toEqual(['place', ['C0', 'A1', 'D2']]);
});

test.each([
	['queens 8 plain 1858', 'D1 ×41', /B2.*H2/],
	['queens 8 plain 1858', '×41', /B2.*H2/],
	['queens 8 plain 99999', 'A0 ★4/227', /C1.*G1 ★2\/41 +H1/],
])('in %s a click on %s goes to its last step, where it is open', (search, label, children) => {
	const app = openSearch(search);
	const {events, path} = app.click(placeOf(app, label)).tab.watch.frame;
	const lifted = path.at(-1).children.at(-1);
	expect([events.at(-1).kind, label.endsWith(String(lifted.size))]).toEqual(['backtrack', true]);
	expect(screenOf(app)).toMatch(children);
	expect(screenOf(app)).not.toContain(label);
});
