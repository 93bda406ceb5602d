/** The promises that the board's looks make, at every size of square. */
import {stripVTControlCharacters} from 'node:util';
import xterm from '@xterm/headless';
import chalk from 'chalk';
import {expect, test} from 'vitest';
import {attackOn} from '../../../source/engine/queens/rules.ts';
import {allSquares, includesSquare} from '../../../source/engine/square.ts';
import {listCellSizes, fitBoard} from '../../../source/screen/layout/board-fit.ts';
import {walkScene} from '../../../source/describe/scenes/knight.ts';
import {queensScene} from '../../../source/describe/scenes/queens.ts';
import {Scene} from '../../../source/describe/scenes/scene.ts';
import {SOLVERS} from '../../../source/describe/solvers.ts';
import {drawBoard} from '../../../source/screen/components/board/draw-board.ts';
import {themeFor} from '../../../source/screen/components/theme/theme.ts';
import {square, squares} from '../../support/known.ts';
import {runTo} from '../../support/searches.ts';

chalk.level = 3;

const THEME = themeFor('dark', {colours: 'true', unicode: true});
const CELLS = listCellSizes(8, 2, false);
const SMALL = {width: 4, height: 2};
const WALK = {size: 8, path: squares('A0 B2 D3 E5 C6 A7 B5 C3 E2 G1 H3 G5 F7')};
const BLOCKS = /[▀-▟]/g;

function linesOf(scene, cell, piece, cursor) {
	const fit = fitBoard(scene.size, cell, {width: 400, height: 200});
	return drawBoard({scene, piece, fit, corner: square('A0'), cursor}, THEME).lines();
}

/** A function that gives the lines of text on a square. */
function drawn(scene, cell, piece, cursor = undefined) {
	const lines = linesOf(scene, cell, piece, cursor).map(stripVTControlCharacters);
	return ({row, col}) =>
		lines
			.slice(1 + row * cell.height, 1 + (row + 1) * cell.height)
			.map(line => line.slice(2 + col * cell.width, 2 + (col + 1) * cell.width));
}

test('in two lines a queen is a flared crown, with a narrower foot beside a badge', () => {
	const on = drawn(queensScene({size: 6}, squares('A0 C0 E1'), []), SMALL, 'queen');
	expect(squares('E1 A0').map(on)).toEqual([
		['▚▐▌▞', '▗██▖'],
		['▚▐▌▞', ' ▟▙!'],
	]);
});

test.each(['B1 C1', 'B1 B2'])('queens on %s are pictures, like a queen who stands alone', names => {
	const queens = squares(`${names} E4`);
	for (const cell of CELLS.filter(({height}) => height >= 2)) {
		const on = drawn(queensScene({size: 6}, queens, []), cell, 'queen');
		expect(queens.map(at => on(at).join('').match(BLOCKS)?.length > 5)).toEqual([true, true, true]);
	}
});

test.each(['queen', 'knight'])('neither a badge nor the cursor cuts into a %s', piece => {
	const at = square('A0');
	for (const cell of CELLS.filter(({height}) => height > 2)) {
		const inkOf = (mark, cursor) => {
			const scene = new Scene({size: 1});
			scene.put(at, {mark});
			return drawn(scene, cell, piece, cursor)(at).join('').match(BLOCKS);
		};
		for (const mark of ['conflict', 'solved', 'lifted', 'tip-lift']) {
			expect([inkOf(mark), inkOf(mark, at)]).toEqual([inkOf('piece'), inkOf('piece')]);
		}
	}
});

test('only the last leaps of a trail are drawn, and no line touches a number', () => {
	for (const cell of CELLS.filter(({height}) => height >= 2)) {
		const on = drawn(walkScene(WALK), cell, 'knight');
		expect(allSquares(8).flatMap(on).join('\n')).not.toMatch(/\w[▀-▟]|[▀-▟]\w/);
		expect(on(square('G5')).join('')).toMatch(BLOCKS);
		const leftHalf = allSquares(8).filter(({col}) => col < 4);
		expect(leftHalf.flatMap(on).join('')).not.toMatch(BLOCKS);
	}
});

test('a finished walk has a thin line along every leap', () => {
	const cell = {width: 6, height: 3};
	const fit = fitBoard(8, cell, {width: 400, height: 200});
	const picture = {
		scene: walkScene(WALK),
		piece: 'knight',
		fit,
		corner: square('A0'),
		hasWholePath: true,
	};
	const lines = drawBoard(picture, THEME).lines().map(stripVTControlCharacters);
	for (const [step, to] of WALK.path.slice(1).entries()) {
		const from = WALK.path[step];
		const [x, y] = [2 + 3 * (from.col + to.col + 1), 1 + Math.floor(1.5 * (from.row + to.row + 1))];
		expect(lines[y].slice(x - 1, x + 1), `leap ${step + 1}`).toMatch(/[⠁-⣿]/);
	}
});

test('a coloured mark keeps its colour under the cursor', () => {
	const at = square('A0');
	for (const mark of ['tip', 'aimed', 'turn-back']) {
		const scene = new Scene({size: 1});
		scene.put(at, {mark});
		const backgroundsOf = cursor =>
			new Set(
				linesOf(scene, {width: 6, height: 3}, 'knight', cursor)
					.join('')
					.match(/48;2;[\d;]+/g),
			);
		expect(backgroundsOf(at), mark).toEqual(backgroundsOf(undefined));
	}
});

test('an attack between queens that touch leaves no speck beside them', () => {
	const scene = new Scene({size: 8});
	for (const queen of squares('A0 B1 E0 D1')) scene.put(queen, {mark: 'conflict'});
	scene.connect('attack', squares('A0 B1'));
	scene.connect('attack', squares('E0 D1'));
	for (const cell of CELLS) {
		expect(
			squares('B0 A1 D0 E1')
				.flatMap(drawn(scene, cell, 'queen'))
				.join(''),
		).not.toMatch(BLOCKS);
	}
});

test('without colour, a large square with a small mark does not look like a hole', () => {
	const scene = new Scene({size: 2, holes: squares('B0')});
	scene.put(square('A0'), {mark: 'cut-off'});
	scene.put(square('B0'), {mark: 'hole'});
	const fit = fitBoard(2, {width: 6, height: 3}, {width: 400, height: 200});
	const theme = themeFor('dark', {colours: 'none', unicode: true});
	const lines = drawBoard({scene, piece: 'knight', fit, corner: square('A0')}, theme).lines();
	expect(lines.slice(1, 4).map(line => stripVTControlCharacters(line).slice(2).trim())).toEqual([
		'·····',
		'· ! ·',
		'·····',
	]);
});

test('only the first leaps of a tip are drawn', () => {
	const scene = new Scene({size: 8});
	scene.connect('supposed', WALK.path);
	const on = drawn(scene, SMALL, 'knight');
	const hasLine = name => /[▀-▟]/.test(on(square(name)).join(''));
	expect(['B2', 'C6', 'A7', 'G1'].map(hasLine)).toEqual([true, true, false, false]);
});

test.each(['queen', 'knight'])(
	'a mark grows with its square, and has less ink than the %s',
	piece => {
		for (const cell of CELLS.filter(({height}) => height >= 2)) {
			const inkOf = mark => {
				const scene = new Scene({size: 1});
				scene.put(square('A0'), {mark});
				return drawn(scene, cell, piece)(square('A0')).join('').replaceAll(' ', '').length;
			};
			for (const mark of ['target', 'aimed', 'turn-back', 'ruled-out', 'rejected']) {
				expect(inkOf(mark), mark).toBeLessThan(inkOf('piece'));
				expect(inkOf(mark), mark).toBeGreaterThan(cell.height > 2 ? cell.height : 0);
			}
		}
	},
);

test('dealt squares have no numbers, but for where the last leap began', () => {
	const on = drawn(walkScene(WALK, WALK.path.length), SMALL, 'knight');
	expect(allSquares(8).flatMap(on).join(' ').match(/\w+/g)).toEqual(['11']);
});

test('no attacked square is light: not in a tip, a repair or a solution, nor under the cursor', async () => {
	const {queens} = SOLVERS;
	const repair = {
		algorithm: queens.algorithms.find(({id}) => id === 'repair'),
		problem: {size: 8, fixed: []},
	};
	const steps = [3, 6, 9].map(step => runTo(repair.algorithm, repair.problem, step));
	for (const {scene, pieces, lifted = []} of [
		...queens.answerKey({size: 8, fixed: squares('A5 B7')}, 2),
		...steps.map(({pieces, events}) => ({
			pieces,
			lifted: events.at(-1).square,
			scene: queens.scene(repair, pieces, events.at(-1)),
		})),
	]) {
		const attacked = allSquares(8).filter(
			at => attackOn(pieces, at) && !includesSquare(pieces.concat(lifted), at),
		);
		const terminal = new xterm.Terminal({allowProposedApi: true});
		const text = linesOf(scene, SMALL, 'queen', attacked[0]).join('\r\n');
		await new Promise(resolve => terminal.write(text, resolve));
		const isLight = ({row, col}) => {
			const colour = terminal.buffer.active
				.getLine(1 + 2 * row)
				.getCell(2 + 4 * col)
				.getBgColor();
			// Green is most of a colour's lightness.
			return ((colour >> 8) & 0xff) > 0x80;
		};
		expect(attacked.filter(isLight)).toEqual([]);
	}
});
