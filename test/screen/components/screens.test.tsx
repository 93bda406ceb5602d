/** Whole screens at the usual window sizes. After a change, look at the difference before `vitest -u`. */
import {describe, expect, test} from 'vitest';
import {openApp, openSearch} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {openPuzzle} from '../../support/puzzles.ts';
import {screenOf} from '../../support/screen.tsx';

const SCENES = {
	'knight playing': window => openApp({game: 'knight'}, window).paste('D5 C3 A2').press('right'),
	'knight finished': window => openApp({game: 'knight'}, window).paste(REFERENCE_WALK),
	'knight watched': window => openSearch('knight 6 fewest 700', window),
	'queens playing': window => openApp({game: 'queens'}, window).press('P p t t'),
	'queens finished': window => openApp({game: 'queens'}, window).paste('0 4 7 5 2 6 1 3'),
	'queens watched': window => openSearch('queens 8 plain 1300', window),
};
const PAGES = {
	menu: window => openApp({}, window),
	help: window => openApp({game: 'knight'}, window).press('?'),
	'your turn': window => openSearch('queens 6 plain 30', window).press('y down enter'),
	'knight among holes': window => openPuzzle('knight 8 easy 5 holes', window).press('t t'),
	'four queens': window => openSearch('queens 4 plain 139', window),
};

describe.each([
	[80, 24, {...SCENES, ...PAGES}],
	[100, 30, SCENES],
	[120, 30, {...SCENES, ...PAGES}],
	[120, 40, SCENES],
	[160, 50, SCENES],
])('%i×%i', (width, height, scenes) => {
	test('looks as it did', async () => {
		const screens = Object.entries(scenes).map(
			([name, open]) => `[${name}]\n${screenOf(open({width, height}).think())}\n`,
		);
		await expect(screens.join('\n')).toMatchFileSnapshot(`screens/${width}x${height}.txt`);
	});
});
