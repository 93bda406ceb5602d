import fc from 'fast-check';
import {expect, test} from 'vitest';
import {WAYS_THROUGH} from '../../../source/engine/knight/leaps.ts';
import {
	extendWalk,
	isFinished,
	isWellDone,
	legalMoves,
	findRefusal,
	countSteps,
} from '../../../source/engine/knight/rules.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {allSquares} from '../../../source/engine/square.ts';
import {REFERENCE_WALK, square, squares} from '../../support/known.ts';
import {naiveMoves} from '../../support/naive.ts';

const walkOf = (text, size = 6) => ({size, path: squares(text)});

test('a right angle is allowed, and no sharper turn', () => {
	expect(formatSquares(legalMoves(walkOf('B1 C3')))).toBe('E2 E4 D5 B5 A4');
});

test.each([
	['G1', {kind: 'off-board'}],
	['B1', {kind: 'visited', step: 0}],
	['C4', {kind: 'not-a-leap', from: square('C3')}],
	['A2', {kind: 'turn-back', cameFrom: square('B1')}],
	['D1', {kind: 'turn-back'}],
])('after B1 C3, %s is refused', (target, refusal) => {
	expect(findRefusal(walkOf('B1 C3'), square(target))).toMatchObject(refusal);
});

test('the reference walk ends after 10 steps', () => {
	const {value: walk} = extendWalk(walkOf(''), squares(REFERENCE_WALK));
	expect([countSteps(walk), isFinished(walk), isWellDone(walk)]).toEqual([10, true, false]);
	expect(squares('D0 E3').map(to => findRefusal(walk, to).kind)).toEqual([
		'turn-back',
		'turn-back',
	]);
});

test.each([
	[1, 'A0'],
	[2, 'B1'],
	[3, 'B1'],
])('on size %i a walk from %s ends at step 0', (size, start) => {
	expect(isFinished(walkOf('', size))).toBe(false);
	expect(isFinished(walkOf(start, size))).toBe(true);
});

test.each([
	[6, 18, false],
	[6, 19, true],
	[5, 12, false],
	[5, 13, true],
	[1, 1, true],
])('on size %i, %i squares is well done: %s', (size, length, expected) => {
	expect(isWellDone({size, path: allSquares(size).slice(0, length)})).toBe(expected);
});

test('legal moves match a naive version along random walks', () => {
	fc.assert(
		fc.property(
			fc.integer({min: 1, max: 26}),
			fc.array(fc.nat(), {minLength: 40}),
			(size, picks) => {
				const walk = {size, path: []};
				for (const pick of picks) {
					const moves = legalMoves(walk);
					if (moves.length === 0) break;
					walk.path.push(moves[pick % moves.length]);
					expect(new Set(legalMoves(walk))).toEqual(new Set(naiveMoves(size, walk.path)));
				}
			},
		),
	);
});

test('an open square has 20 ways through it, and a corner has none', () => {
	expect([WAYS_THROUGH[0b1111_1111], WAYS_THROUGH[0b0000_1100]]).toEqual([20, 0]);
});
