import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {KnightsPath} from '../../source/index.ts';
import {REFERENCE_WALK, squares} from '../support/known.ts';
import {naiveMoves} from '../support/naive.ts';

test('the reference walk ends after 10 steps', () => {
	const [start, ...moves] = squares(REFERENCE_WALK);
	const walk = new KnightsPath(start.row, start.col);
	for (const {row, col} of moves) {
		expect([walk.hasMoreMoves(), walk.move(row, col)]).toEqual([true, true]);
	}
	expect([walk.getSteps(), walk.hasMoreMoves(), walk.isValid(0, 3)]).toEqual([10, false, false]);
	expect(walk.board[5]).toEqual([-1, -1, 7, 0, -1, -1]);
});

test('exactly the legal moves are made, and the others change nothing', () => {
	const offsets = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), {minLength: 60});
	fc.assert(
		fc.property(fc.integer({min: 1, max: 7}), offsets, (size, tries) => {
			const [walk, path] = [new KnightsPath(0, 0, size), [{row: 0, col: 0}]];
			for (const [down, right] of tries) {
				const [row, col] = [path.at(-1).row + down - 2, path.at(-1).col + right - 2];
				const isLegal = naiveMoves(size, path).some(move => move.row === row && move.col === col);
				expect(walk.move(row, col)).toBe(isLegal);
				if (isLegal) path.push({row, col});
			}
			expect(path.map(({row, col}) => walk.board[row][col])).toEqual([...path.keys()]);
			expect(walk.getSteps()).toBe(path.length - 1);
		}),
	);
});

test('print shows the board of the walk command', () => {
	const log = vi.spyOn(console, 'log').mockImplementation(() => {});
	const walk = new KnightsPath(0, 0, 3);
	walk.move(1, 2);
	walk.print();
	expect(log.mock.calls).toEqual([['   A  B  C\n0  k  .  .\n1  .  .  K\n2  .  .  .\nSteps: 1']]);
	log.mockRestore();
});

test('the board is read-only', () => {
	const walk = new KnightsPath(0, 0);
	expect(() => (walk.board[1][2] = 5)).toThrow(TypeError);
	expect(() => (walk.board = [])).toThrow(TypeError);
});

test.each([
	[() => new KnightsPath(6, 0), new RangeError('row must be a whole number from 0 to 5, not 6.')],
	[
		() => new KnightsPath(0, 'A'),
		new TypeError('col must be a whole number from 0 to 5, not "A".'),
	],
	[
		() => new KnightsPath(0, 0, 27),
		new RangeError('size must be a whole number from 1 to 26, not 27.'),
	],
	[
		() => new KnightsPath(0, 0).move(0.5, 4),
		new RangeError('row must be a whole number, not 0.5.'),
	],
	[
		() => new KnightsPath(0, 0).isValid(1),
		new TypeError('col must be a whole number, not undefined.'),
	],
])('a bad argument says what is allowed (%#)', (call, error) => {
	expect(call).toThrow(error);
});
