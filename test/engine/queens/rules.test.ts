import {expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {
	attackingPairs,
	isSolved,
	safeSquares,
	squaresCrossed,
} from '../../../source/engine/queens/rules.ts';
import {explainAttack} from '../../../source/describe/reasons.ts';
import {squares} from '../../support/known.ts';

test.each([
	[4, 'B0 D1 A2 C3', true],
	[4, 'B0 D1 A2', false],
	[4, 'B0 D1 A2 D3', false],
	[1, 'A0', true],
])('on size %i, %s is a solution: %s', (size, queens, expected) => {
	expect(isSolved(size, squares(queens))).toBe(expected);
});

test('each attacking pair is named once, with its line', () => {
	expect(attackingPairs(squares('A0 C2 A2')).map(explainAttack)).toEqual([
		'A0 attacks C2 on a diagonal',
		'A0 attacks A2 on a column',
		'C2 attacks A2 on a row',
	]);
});

test('an attack crosses the squares between its ends', () => {
	expect(formatSquares(squaresCrossed(attackingPairs(squares('D0 A3'))[0]))).toBe('C1 B2');
});

test('safe squares are empty and unattacked', () => {
	expect(formatSquares(safeSquares({size: 4}, squares('B0 D1')))).toBe('A2 A3 C3');
});
