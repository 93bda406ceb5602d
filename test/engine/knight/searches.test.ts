import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {plainKnight} from '../../../source/engine/knight/backtracking.ts';
import {
	fewestMovesFirst,
	orderingKnight,
	pruningKnight,
} from '../../../source/engine/knight/prune-and-order.ts';
import {extendWalk, isFinished} from '../../../source/engine/knight/rules.ts';
import {sameSquare} from '../../../source/engine/square.ts';
import {LONGEST_WALKS, squares} from '../../support/known.ts';
import {naiveWalks} from '../../support/naive.ts';
import {eventsOf, runTo} from '../../support/searches.ts';
import {knightProblems} from '../positions.ts';

test.each([
	[5, 52, 19],
	[6, 8138, 32],
])('from A0 on size %i, plain backtracking meets %i walks', (size, walks, longest) => {
	const frame = runTo(plainKnight, {size, fixed: squares('A0')});
	expect([frame.deadEnds + frame.solutions, frame.pieces.length]).toEqual([walks, longest]);
});

test('plain backtracking meets as many walks as a naive search', () => {
	fc.assert(
		fc.property(knightProblems, problem => {
			const {deadEnds, solutions} = runTo(plainKnight, problem);
			expect(deadEnds + solutions).toBe(naiveWalks(problem.size, problem.fixed).walks);
		}),
	);
});

test('ordering alone makes as many placements as plain backtracking', () => {
	fc.assert(
		fc.property(knightProblems, problem => {
			expect(runTo(orderingKnight, problem).placements).toBe(
				runTo(plainKnight, problem).placements,
			);
		}),
	);
});

test('pruning alone skips a move exactly when its number on the board cannot beat the record', () => {
	const size = 5;
	const seen = new Set();
	let longest = 0;
	for (const {event, pieces} of eventsOf(pruningKnight, {size, fixed: squares('B0')})) {
		if (event.kind === 'solution') longest = pieces.length;
		if (event.kind !== 'place' && event.kind !== 'reject') continue;
		const before = event.kind === 'place' ? pieces.slice(0, -1) : pieces;
		const {value} = pruningKnight.heuristic
			.values({size, pieces: before})
			.find(({square}) => sameSquare(square, event.square));
		expect(value).toBeGreaterThanOrEqual(naiveWalks(size, [...before, event.square]).longest);
		expect(event.kind).toBe(value > longest ? 'place' : 'reject');
		seen.add(event.kind);
	}
	expect(seen.size).toBe(2);
});

test('pruning and ordering together save most of the placements', () => {
	const problem = {size: 6, fixed: squares('A0')};
	expect(runTo(fewestMovesFirst, problem).placements).toBeLessThan(
		runTo(plainKnight, problem).placements / 5,
	);
});

describe.each([plainKnight, pruningKnight, orderingKnight, fewestMovesFirst])(
	'$name',
	algorithm => {
		test.each(Object.keys(LONGEST_WALKS))('finds the known longest walks from %s', start => {
			for (const size of [3, 4, 5, 6]) {
				expect(runTo(algorithm, {size, fixed: squares(start)}).pieces).toHaveLength(
					LONGEST_WALKS[start][size],
				);
			}
		});

		test('ends on a legal, finished, longest walk that begins with the fixed moves', () => {
			fc.assert(
				fc.property(knightProblems, ({size, fixed}) => {
					const {pieces} = runTo(algorithm, {size, fixed});
					expect(pieces).toHaveLength(naiveWalks(size, fixed).longest);
					expect(pieces.slice(0, fixed.length)).toEqual(fixed);
					expect(isFinished(extendWalk({size, path: []}, pieces).value)).toBe(true);
				}),
			);
		});
	},
);
