import {stripVTControlCharacters} from 'node:util';
import xterm from '@xterm/headless';
import chalk from 'chalk';
import {describe, expect, test} from 'vitest';
import {walkScene} from '../../../source/describe/scenes/knight.ts';
import {queensScene} from '../../../source/describe/scenes/queens.ts';
import {Scene} from '../../../source/describe/scenes/scene.ts';
import {listCellSizes, fitBoard, squareAtPoint} from '../../../source/screen/layout/board-fit.ts';
import {drawBoard} from '../../../source/screen/components/board/draw-board.ts';
import {MARK_APPEARANCES} from '../../../source/screen/components/board/mark-appearance.ts';
import {QUADRANTS} from '../../../source/screen/components/board/sprites.ts';
import {toAscii} from '../../../source/screen/effects/presenter.tsx';
import {themeFor} from '../../../source/screen/components/theme/theme.ts';

chalk.level = 3;

const COLOUR = themeFor('dark', {colours: 'true', unicode: true});
const PLAIN = themeFor('dark', {colours: 'none', unicode: true});
const ASCII = themeFor('dark', {colours: 'none', unicode: false});
const CELLS = listCellSizes(3, 3, true);
const [CORNER, MIDDLE] = [
	{row: 0, col: 0},
	{row: 1, col: 1},
];
const SPOTS = Object.keys(MARK_APPEARANCES).flatMap(mark => [
	{mark},
	{mark, label: '675'},
	{mark, label: '♕'},
	{mark, caption: '672+'},
]);

const squares = names =>
	names.split(' ').map(name => ({row: Number(name.slice(1)), col: name.charCodeAt(0) - 65}));
const fitOf = (size, cell, height = 200) => fitBoard(size, cell, {width: 400, height});

function draw(scene, cell, theme, {piece = 'knight', cursor, fit = fitOf(scene.size, cell)} = {}) {
	return drawBoard({scene, piece, fit, corner: CORNER, cursor}, theme).lines();
}

const textOf = (...args) =>
	draw(...args)
		.map(stripVTControlCharacters)
		.join('\n');

function sceneWith(spot) {
	const scene = new Scene({size: 3});
	scene.put(MIDDLE, spot);
	return scene;
}

describe.each([
	['colour', COLOUR],
	['no colour', PLAIN],
	['ASCII', ASCII],
])('in %s', (_, theme) => {
	test('nothing on a square spills onto its neighbours', () => {
		for (const cell of CELLS) {
			const board = {...fitOf(3, cell), x: 0, y: 0};
			const isOutside = point =>
				!['1 1', '0 1'].includes(
					Object.values(squareAtPoint(board, CORNER, point) ?? {}).join(' '),
				);
			const around = (scene, cursor) =>
				textOf(scene, cell, theme, {cursor})
					.replaceAll('▄', '▀')
					.split('\n')
					.map((line, y) => [...line].filter((_, x) => isOutside({x, y})).join(''));
			const empty = around(new Scene({size: 3}));
			for (const spot of SPOTS) {
				expect(around(sceneWith(spot), MIDDLE), JSON.stringify({cell, spot})).toEqual(empty);
			}
		}
	});

	test('neither the cursor nor a figure takes anything from a piece or a mark', () => {
		const inkOf = text => text.replaceAll(/[\s┏┓┗┛[\]▸░:]/g, '');
		for (const cell of CELLS.filter(({height}) => height !== 1.5)) {
			for (const piece of ['knight', 'queen']) {
				for (const spot of SPOTS.filter(
					({mark}) => !['attacked', 'reason', 'crossed', 'hole'].includes(mark),
				)) {
					const [without, under] = [undefined, MIDDLE].map(cursor =>
						inkOf(textOf(sceneWith(spot), cell, theme, {piece, cursor})),
					);
					expect(under, JSON.stringify({cell, spot})).toBe(without);
				}
			}
		}
	});

	test('every step number can be read, at every size', () => {
		const path = squares('A0 B2 D3 E5 C6 A7 B5 C3 E2 G1 H3 G5 F7');
		for (const cell of CELLS) {
			const text = textOf(walkScene({size: 8, path}), cell, theme);
			const squaresOnly = text.replaceAll(/^\d/gm, '');
			expect(
				squaresOnly
					.match(/\d+/g)
					.map(Number)
					.sort((a, b) => a - b),
			).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
		}
	});

	test('a search’s figure shows at every size', () => {
		for (const cell of CELLS) {
			for (const mark of ['tried', 'placed', 'target', 'tip']) {
				expect(textOf(sceneWith({mark, caption: '47'}), cell, theme)).toContain('47');
			}
		}
	});
});

test('every mark has a stand-in in ASCII', () => {
	const scenes = [
		...SPOTS.map(sceneWith),
		queensScene({size: 4}, squares('A0 D3'), []),
		walkScene({size: 3, path: squares('A0 B2')}),
	];
	for (const scene of scenes) {
		for (const cell of CELLS) {
			const text = textOf(scene, cell, ASCII, {piece: 'queen', cursor: CORNER}).replaceAll('?', '');
			expect(toAscii(text)).not.toContain('?');
		}
	}
});

test('a piece is a picture from 6×3 up, inside the cursor', () => {
	const lines = textOf(walkScene({size: 1, path: [CORNER]}), {width: 6, height: 3}, PLAIN, {
		cursor: CORNER,
	});
	expect(lines.split('\n').slice(1, 4)).toEqual(['  ┏▗▟▟▖┓  ', '0 ▗█▙██   ', '  ┗▗▟█▌┛  ']);
});

/** The number of separate pieces that the quadrant characters of a text make. */
function countPieces(text) {
	const pixels = new Set();
	for (const [y, line] of text.split('\n').entries()) {
		for (const [x, character] of [...line].entries()) {
			const bits = Math.max(0, QUADRANTS.indexOf(character));
			for (let bit = 0; bit < 4; bit++) {
				if ((bits >> bit) & 1) pixels.add(1000 * (2 * y + (bit >> 1)) + 2 * x + (bit & 1));
			}
		}
	}
	const erase = at => pixels.delete(at) && [1, -1, 1000, -1000].map(by => erase(at + by));
	return [...pixels].filter(erase).length;
}

test('a leap is one unbroken line, in every direction and at every size that has lines', () => {
	const lineOf = (to, cell) => {
		const scene = new Scene({size: 5});
		scene.connect('trail', [{row: 2, col: 2}, to]);
		return textOf(scene, cell, COLOUR);
	};
	for (const cell of CELLS.filter(({height}) => height >= 2)) {
		for (const to of squares('B0 D0 A1 E1 A3 E3 B4 D4')) {
			expect(countPieces(lineOf(to, cell)), lineOf(to, cell)).toBe(1);
		}
	}
});

test('a bound is shown whole, with its sign, or not at all', () => {
	const scene = sceneWith({mark: 'hopeless', label: '≤117'});
	scene.showHeuristicValues([{square: MIDDLE, value: 9}]);
	const shown = [COLOUR, ASCII].flatMap(theme =>
		[3, 6].map(width =>
			textOf(scene, {width, height: 1}, theme).split('\n')[2].slice(2).replaceAll(/[ .]/g, ''),
		),
	);
	expect(shown).toEqual(['×', '≤117', '×', '<=117']);
});

test('a cross under the cursor is clear of the four corners', () => {
	for (const cell of CELLS.filter(({height}) => height >= 2)) {
		for (const mark of ['rejected', 'turn-back', 'ruled-out']) {
			const text = textOf(sceneWith({mark}), cell, COLOUR, {cursor: MIDDLE});
			expect(
				text
					.match(/[^\w\s]/g)
					.sort()
					.join(''),
			).toMatch(/^(×┏┓┗┛|┏┓┗┛[▀-▟]+)$/);
		}
	}
});

test('without colour, in both games, a free square has a dot and a spent one is shaded', () => {
	const text = textOf(queensScene({size: 3}, [CORNER], []), {width: 3, height: 1}, PLAIN, {
		piece: 'queen',
	});
	expect(text.split('\n').slice(1)).toEqual(['0  ♛ ░░░░░░  ', '1 ░░░░░░ ·   ', '2 ░░░ · ░░░  ']);
	const walk = textOf(
		walkScene({size: 3, path: squares('A0 C1 A2')}, 3),
		{width: 3, height: 1},
		PLAIN,
	);
	expect(walk.split('\n').slice(1)).toEqual(['0 ░░░ ·  ·   ', '1  ·  ·  1   ', '2  ♞  ·  ·   ']);
});

test('rows of a line and a half are chequered half a line at a time', async () => {
	const terminal = new xterm.Terminal({allowProposedApi: true});
	const lines = draw(new Scene({size: 4}), {width: 3, height: 1.5}, COLOUR);
	await new Promise(resolve => terminal.write(lines.join('\r\n'), resolve));
	const [light, dark] = COLOUR.palette.board.fills.plain.squares;
	for (let half = 0; half < 12; half++) {
		for (let x = 0; x < 12; x++) {
			const cell = terminal.buffer.active.getLine(1 + (half >> 1)).getCell(2 + x);
			const colour = cell.getChars() === '▀▄'[half % 2] ? cell.getFgColor() : cell.getBgColor();
			const isDark = (Math.floor(half / 3) + Math.floor(x / 3)) % 2;
			expect(`#${colour.toString(16)}`).toBe(isDark ? dark : light);
		}
	}
});

test('a row’s note and a scroll mark share the margin', () => {
	const scene = new Scene({size: 10});
	scene.rowNotes.set(0, {text: '7', isHighlighted: true}).set(7, {text: '3', isHighlighted: false});
	const cell = {width: 3, height: 1};
	const lines = textOf(scene, cell, COLOUR, {fit: fitOf(10, cell, 9)}).split('\n');
	expect([lines[1].slice(-2), lines[8].slice(-2)]).toEqual(['7 ', '3↓']);
});

test.each([
	[6, 2, 20, '6×3'],
	[8, 2, 20, '4×2'],
	[10, 2, 20, '3×1.5'],
	[12, 1, 20, '3×1.5'],
	[11, 3, 20, '4×1.5'],
	[8, 2, 9, '3×1'],
])(
	'size %i with %i digits is whole in 50 columns and %i lines, at %s',
	(size, digits, height, expected) => {
		const {cell} = listCellSizes(size, digits, true)
			.map(choice => fitBoard(size, choice, {width: 50, height}))
			.find(({rows, cols}) => rows === size && cols === size);
		expect(`${cell.width}×${cell.height}`).toBe(expected);
	},
);

test('a terminal without half blocks is offered whole lines only', () => {
	expect(listCellSizes(12, 3, false).map(({height}) => height)).toEqual([6, 5, 4, 3, 2, 1]);
});
