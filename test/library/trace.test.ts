import {expect, test} from 'vitest';
import {ALGORITHMS} from '../../source/engine/algorithms.ts';
import {trace} from '../../source/index.ts';
import {call} from '../support/run.ts';

test.each([
	...ALGORITHMS.queens.map(({id}) => ['queens', id, 'place', 'B0']),
	...ALGORITHMS.knight.map(({id}) => ['knight', id, 'moves', 'B0 C2']),
])('%s by %s has the steps that the command prints', async (game, algorithm, name, squares) => {
	const flags = ['-n', '5', '--algorithm', algorithm, `--${name}`, squares, '--format', 'json'];
	const steps = trace(game, {size: 5, algorithm, [name]: squares});
	expect(Array.from(steps, step => `${JSON.stringify(step)}\n`).join('')).toBe(
		(await call(['trace', game, ...flags])).stdout,
	);
});

test('the search goes only as far as it is read', () => {
	const [, second] = trace('knight', {size: 26});
	expect(second).toEqual({
		step: 2,
		event: 'place',
		square: 'C1',
		depth: 2,
		text: 'move 1: leap to C1',
	});
});

test.each([
	[[], TypeError, 'game must be a string, not undefined.'],
	[['rooks'], RangeError, 'game must be knight or queens, not "rooks".'],
	[['queens', 8], TypeError, 'options must be an object'],
	[['queens', {moves: 'A0'}], TypeError, 'must be size, place, holes or algorithm, not "moves"'],
	[['queens', {size: 27}], RangeError, 'size must be a whole number from 1 to 26'],
	[['knight', {algorithm: 'brute'}], RangeError, 'algorithm must be plain, prune, order or fewest'],
	[['queens', {place: 'A0 B1'}], RangeError, 'In place, A0 attacks B1 on a diagonal'],
	[['knight', {moves: 'A0 B1'}], RangeError, "In moves, B1 is not a knight's leap from A0."],
])('%j throws before a step is read', (args, kind, message) => {
	expect(() => trace(...args)).toThrow(kind);
	expect(() => trace(...args)).toThrow(message);
});
