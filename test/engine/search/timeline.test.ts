import fc from 'fast-check';
import {expect, test} from 'vitest';
import {plainKnight} from '../../../source/engine/knight/backtracking.ts';
import {fewestMovesFirst} from '../../../source/engine/knight/prune-and-order.ts';
import {plainQueens} from '../../../source/engine/queens/backtracking.ts';
import {bruteForce} from '../../../source/engine/queens/brute-force.ts';
import {forwardChecking} from '../../../source/engine/queens/prune-and-order.ts';
import {minConflicts} from '../../../source/engine/queens/min-conflicts.ts';
import {MAX_CHECKPOINTS, Timeline} from '../../../source/engine/search/timeline.ts';
import {squares} from '../../support/known.ts';
import {runTo} from '../../support/searches.ts';
import {sweep} from '../../support/sweep.ts';

function callsToReach(timeline, step) {
	let calls = 1;
	while (!timeline.seek(step)) calls++;
	return calls;
}

const move = fc.oneof(
	fc.record({by: fc.integer({min: -30, max: 30})}),
	fc.record({to: fc.nat(5000)}),
	fc.constant({solution: true}),
);

test.each([
	['plain queens', plainQueens, 7, 'C3'],
	['forward checking', forwardChecking, 9, ''],
	['min-conflicts that succeeds', minConflicts, 12, 'C3'],
	['min-conflicts that gives up', minConflicts, 6, 'A0'],
	['brute force', bruteForce, 5, ''],
	['plain knight', plainKnight, 6, 'A0 B2 C4'],
	['fewest moves first', fewestMovesFirst, 6, 'A0'],
])(
	'%s: after any mix of jumps, the board, the tree, the stack and the families are those of a straight run',
	(_, algorithm, size, fixed) => {
		const problem = {size, fixed: squares(fixed)};
		const end = runTo(algorithm, problem).step;
		fc.assert(
			// Small intervals make these short runs thin their checkpoints as long ones do.
			fc.property(
				fc.integer({min: 1, max: 40}),
				fc.array(move, {maxLength: 10}),
				(interval, moves) => {
					const timeline = new Timeline(algorithm, problem, interval);
					for (const {by, to, solution} of moves) {
						const {step, solutions} = timeline.frame();
						if (solution) {
							while (!timeline.runTo(({kind}) => kind === 'solution'));
							const frame = timeline.frame();
							expect(
								frame.finished ||
									(frame.finds.at(-1).step === frame.step && frame.solutions === solutions + 1),
							).toBe(true);
						} else {
							const target = to ?? Math.max(0, step + by);
							callsToReach(timeline, target);
							expect(timeline.step).toBe(Math.min(target, end));
						}
						expect(timeline.frame()).toEqual(runTo(algorithm, problem, timeline.step));
					}
				},
			),
			{numRuns: sweep({quick: 6, slow: 30})},
		);
	},
);

test('a long run keeps few checkpoints, and a way back costs a share of its length', () => {
	const timeline = new Timeline(plainQueens, {size: 16, fixed: []}, 16);
	while (!timeline.seek(1_000_000)) {
		if (timeline.checkpointCount > MAX_CHECKPOINTS) expect.fail('too many checkpoints');
	}
	for (let back = 1; back <= 100; back++) expect(callsToReach(timeline, 1_000_000 - back)).toBe(1);
	expect(callsToReach(timeline, 900_001) * 16).toBeLessThan(100_000 / 3);
	expect(callsToReach(timeline, 0)).toBe(1);
});

test('the log holds the latest events, and the chart covers the whole run', () => {
	const problem = {size: 8, fixed: []};
	const [before, after] = [runTo(plainQueens, problem, 1000), runTo(plainQueens, problem, 1001)];
	expect(after.events.slice(0, -1)).toEqual(before.events.slice(1));
	expect(before.samples).toHaveLength(250);
	expect(before.samples.at(-1)).toBe(before.pieces.length);
	expect(before.samples[24]).toBe(runTo(plainQueens, problem, 100).pieces.length);
});
