/** The room around the panels, and inside them. */
import {expect, test} from 'vitest';
import {getLayout} from '../../../source/screen/layout/layout.ts';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {screenOf} from '../../support/screen.tsx';

const WINDOWS = [
	{width: 80, height: 24},
	{width: 120, height: 30},
	{width: 120, height: 36},
	{width: 120, height: 40},
	{width: 160, height: 50},
];

test.each(WINDOWS)('at $width×$height nothing touches the squares from below', window => {
	for (const search of [
		'queens 4 plain',
		'queens 8 forward',
		'queens 12 plain',
		'knight 6 fewest',
	]) {
		const {board, under} = getLayout(openSearch(`${search} 0`, window).state);
		const bottom = board.y + 1 + board.rows * board.cell.height;
		expect((under?.y ?? Infinity) - bottom, search).toBeGreaterThanOrEqual(1);
	}
});

test.each(WINDOWS)('at $width×$height the rule keeps clear of the status', window => {
	const {state} = openApp({game: 'knight'}, window).paste('D5 C3').think();
	const {body} = getLayout(state);
	const bottoms = arrangePanels(state).map(({rect}) => rect.y + rect.height);
	expect(Math.max(...bottoms)).toBeLessThan(body.y + body.height);
});

test('at 160×50 the call stack has every call of a long walk', () => {
	const app = openSearch('knight 6 fewest 700', {width: 160, height: 50});
	expect(screenOf(app).match(/walk\([A-F]\d\)/g)).toHaveLength(app.tab.watch.frame.pieces.length);
});

test('a line that is too long for its panel is cut between words', () => {
	const app = openSearch('knight 12 fewest 700').press('v');
	const words = new Set(
		app.tab.watch.search.algorithm.pseudocode.flatMap(([line]) => line.split(' ')),
	);
	const cut = [
		...screenOf(app)
			.split('[Code]')[1]
			.matchAll(/(\S+)…/g),
	].map(([, word]) => word);
	expect(cut.length).toBeGreaterThan(0);
	expect(cut.filter(word => !words.has(word))).toEqual([]);
});
