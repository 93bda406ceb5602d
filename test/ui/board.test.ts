import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {cellChoices} from '../../source/game/view/board-fit.ts';
import {Canvas} from '../../source/ui/board/canvas.ts';
import {LOOKS} from '../../source/ui/board/looks.ts';
import {SquarePainter} from '../../source/ui/board/square-painter.ts';
import {themeFor} from '../../source/ui/theme/theme.ts';

const SPOTS = [
	undefined,
	...Object.keys(LOOKS).flatMap(mark => [{mark}, {mark, label: '7'}, {mark, label: '675'}]),
	{mark: 'tip', caption: '672+'},
];

/** The lines of a square, drawn between two empty places of its own size. */
function drawAlone(cell, theme, tile) {
	const canvas = new Canvas(3 * cell.width, cell.height + 1);
	const painter = new SquarePainter(canvas, cell, theme, 'queen');
	painter.background({...tile, x: cell.width, y: 0});
	painter.foreground({...tile, x: cell.width, y: 0});
	return canvas.lines().map(stripVTControlCharacters);
}

test.each([
	{colours: 'true', unicode: true},
	{colours: 'none', unicode: true},
	{colours: 'none', unicode: false},
])('nothing on a square spills onto its neighbours, with %o', display => {
	for (const cell of [...cellChoices(1, 1), ...cellChoices(26, 3)]) {
		for (const spot of SPOTS) {
			for (const hasCursor of [false, true]) {
				const lines = drawAlone(cell, themeFor('dark', display), {spot, hasCursor, isDark: true});
				const beside = lines.map(line => line.slice(0, cell.width) + line.slice(2 * cell.width));
				expect(beside.join('').trim(), JSON.stringify({cell, spot, hasCursor})).toBe('');
			}
		}
	}
});

test.each([
	[3, '[ ]'],
	[4, '[  ]'],
	[6, '[    ]'],
])('the cursor fills an empty square %i wide', (width, expected) => {
	const theme = themeFor('dark', {colours: 'true', unicode: true});
	expect(drawAlone({width, height: 1}, theme, {hasCursor: true})[0].trim()).toBe(expected);
});
