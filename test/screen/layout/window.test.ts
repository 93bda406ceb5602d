import fc from 'fast-check';
import {expect, test} from 'vitest';
import {scrollToFocus, squareAtPoint} from '../../../source/screen/layout/board-fit.ts';
import {layOutWindow} from '../../../source/screen/layout/window.ts';

const layOut = (window, size, labelWidth, kind = 'game') =>
	layOutWindow(window, {size, labelWidth, hasHalfLines: true, kind, codeHeight: 8});

const anyCase = fc.tuple(
	fc.record({width: fc.integer({min: 40, max: 500}), height: fc.integer({min: 12, max: 150})}),
	fc.integer({min: 1, max: 26}),
	fc.integer({min: 1, max: 3}),
);
const inside = (a, b) =>
	a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
const apart = (a, b) =>
	a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

test('at 80×24 every board to 12×12 is whole', () => {
	for (let size = 1; size <= 12; size++) {
		expect(layOut({width: 80, height: 24}, size, 3).board).toMatchObject({rows: size, cols: size});
	}
});

test('the board grows with the window, up to a limit', () => {
	const cells = [
		[40, 14],
		[80, 24],
		[160, 50],
		[500, 150],
	].map(([width, height]) => layOut({width, height}, 8, 1).board.cell);
	expect(cells.map(({width, height}) => `${width}×${height}`)).toEqual([
		'3×1',
		'4×2',
		'10×5',
		'14×7',
	]);
});

test('in a narrow window the panels go below the board', () => {
	const {board, panels} = layOut({width: 50, height: 40}, 8, 1);
	expect(panels.y).toBeGreaterThanOrEqual(board.y + board.height);
});

test('in any window everything is inside it, and nothing overlaps', () => {
	fc.assert(
		fc.property(anyCase, fc.constantFrom('game', 'search'), ([window, size, labelWidth], kind) => {
			const {stage, body, board, panels, under} = layOut(window, size, labelWidth, kind);
			const rects = [board, panels, under].filter(Boolean);
			expect(inside(stage, {x: 0, y: 0, ...window})).toBe(true);
			expect(rects.every(rect => rect.height > 0 && inside(rect, body))).toBe(true);
			expect(rects.every(a => rects.every(b => a === b || apart(a, b)))).toBe(true);
			expect(panels.x > 0 && panels.x + panels.width < stage.width).toBe(true);
			expect(Math.min(board.rows, board.cols)).toBeGreaterThanOrEqual(Math.min(size, 5));
		}),
		{numRuns: 3000},
	);
});

test('a scrolled board keeps its focus in view, where a click finds it', () => {
	fc.assert(
		fc.property(
			anyCase,
			fc.array(fc.nat(), {minLength: 4}),
			([window, size, labelWidth], [a, b, c, d]) => {
				const {board} = layOut(window, size, labelWidth);
				const focus = {row: a % size, col: b % size};
				const corner = scrollToFocus({row: c % size, col: d % size}, focus, size, board);
				const x = board.x + board.gutter + (focus.col - corner.col) * board.cell.width;
				const y = board.y + 1 + (focus.row - corner.row) * board.cell.height;
				expect(squareAtPoint(board, corner, {x, y})).toEqual(focus);
			},
		),
		{numRuns: 1000},
	);
});
