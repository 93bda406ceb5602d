import fc from 'fast-check';
import {expect, test} from 'vitest';
import {MAX_COUNT_SIZE, planCount} from '../../../../source/engine/queens/count/parts.ts';
import {assignPartsToTasks, findShardTasks} from '../../../../source/engine/queens/count/shards.ts';

test.each([1, 2, 3, 8, 9, 14, 15])('deals every part of size %i once', size => {
	const plan = planCount(size);
	const partOf = assignPartsToTasks(plan);
	const dealt = Array.from({length: plan.partCount}, (_, turn) => JSON.stringify(partOf(turn)));
	expect(new Set(dealt).size).toBe(plan.partCount);
});

test('turns multiply exactly and fit a 32-bit counter on the largest boards', () => {
	for (const size of [MAX_COUNT_SIZE - 1, MAX_COUNT_SIZE]) {
		expect(planCount(size).partCount ** 2).toBeLessThan(Number.MAX_SAFE_INTEGER);
	}
});

test('each shard starts where the one before ends, and halves into two of twice as many', () => {
	const plan = planCount(23);
	const shards = fc
		.oneof(fc.integer({min: 2, max: 5000}), fc.integer({min: 2, max: 2 ** 52 - 1}))
		.chain(count =>
			fc.record({index: fc.integer({min: 2, max: count}), count: fc.constant(count)}),
		);
	fc.assert(
		fc.property(shards, ({index, count}) => {
			const {first, end} = findShardTasks(plan, {index, count});
			expect(findShardTasks(plan, {index: 1, count}).first).toBe(0);
			expect(findShardTasks(plan, {index: index - 1, count}).end).toBe(first);
			expect(findShardTasks(plan, {index: count, count}).end).toBe(plan.partCount);
			expect(findShardTasks(plan, {index: 2 * index - 1, count: 2 * count}).first).toBe(first);
			expect(findShardTasks(plan, {index: 2 * index, count: 2 * count}).end).toBe(end);
		}),
	);
});
