import {describe, expect, test} from 'vitest';
import {countSolutions} from '../../source/library/count.ts';
import {SOLUTIONS, UNIQUE_SOLUTIONS} from '../support/known.ts';
import {sweep} from '../support/sweep.ts';

const upTo = last => Array.from({length: last}, (_, index) => index + 1);
const sum = numbers => numbers.reduce((total, number) => total + number);

async function shardsOf(size, count, options = {}) {
	const parts = [];
	for (const index of upTo(count)) {
		parts.push(await countSolutions(size, {...options, shard: {index, count}}));
	}
	return parts;
}

test.each(upTo(14))('counts all and unique solutions of size %i', async size => {
	expect(await countSolutions(size)).toBe(SOLUTIONS[size]);
	expect(await countSolutions(size, {unique: true})).toBe(UNIQUE_SOLUTIONS[size]);
});

test.each(sweep({quick: [2], slow: [1, 2, 1000]}))(
	'counts the same with at most %i threads',
	async threads => {
		expect(await countSolutions(16, {threads})).toBe(SOLUTIONS[16]);
	},
);

test('counts that run together do not disturb each other', async () => {
	const sizes = [15, 14, 13];
	const counts = await Promise.all(sizes.map(size => countSolutions(size)));
	expect(counts).toEqual(sizes.map(size => SOLUTIONS[size]));
});

describe('shards', () => {
	test.each([1, 2, 4, 5, 8, 9, 12, 13])('add up to the total of size %i', async size => {
		for (const count of [1, 2, 3, 7, 16]) {
			expect(sum(await shardsOf(size, count))).toBe(SOLUTIONS[size]);
		}
	});

	test.each([1, 6, 7])('may outnumber the work of size %i', async size => {
		expect(sum(await shardsOf(size, 100))).toBe(SOLUTIONS[size]);
	});

	test('may be empty on a board for the pool', async () => {
		expect(await countSolutions(24, {shard: {index: 1, count: Number.MAX_SAFE_INTEGER}})).toBe(0);
	});

	test.each(sweep({quick: [15], slow: [15, 16]}))('are roughly equal on size %i', async size => {
		const parts = await shardsOf(size, 8, {threads: 1});
		expect(Math.max(...parts) / Math.min(...parts)).toBeLessThan(1.25);
	});

	test.each(sweep({quick: [17], slow: [17, 18]}))(
		'do not depend on the threads on size %i',
		async size => {
			const shard = {index: 5, count: 40};
			const alone = await countSolutions(size, {shard, threads: 1});
			expect(await countSolutions(size, {shard, threads: 2})).toBe(alone);
		},
	);

	// Users add up shards from different releases, so these may change only with the major version.
	const small = [
		[8, 2, 3, 32],
		[13, 5, 7, 11112],
		[16, 3, 100, 129516],
		[19, 777, 1000, 4263356],
	];
	const large = [
		[22, 100, 50000, 52862076],
		[23, 2000, 500000, 67282544],
		[24, 3, 677294, 4133344],
	];
	test.each(sweep({quick: small, slow: [...small, ...large]}))(
		'of size %i keep their contents: %i of %i',
		async (size, index, count, solutions) => {
			expect(await countSolutions(size, {shard: {index, count}, threads: 1})).toBe(solutions);
		},
	);
});

describe('progress and cancelling', () => {
	test('progress never falls, and reaches 1 once, at the end', async () => {
		const fractions = [];
		await countSolutions(17, {
			shard: {index: 1, count: sweep({quick: 8, slow: 2})},
			onProgress: done => fractions.push(done),
		});
		expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
		expect(fractions.indexOf(1)).toBe(fractions.length - 1);
		expect(fractions.at(-1)).toBe(1);
	});

	test.each([8, 24])('a signal that has fired stops size %i from starting', async size => {
		await expect(countSolutions(size, {signal: AbortSignal.abort('no')})).rejects.toBe('no');
	});

	test.each([15, 17, 24])('a signal stops size %i under way', async size => {
		const controller = new AbortController();
		const counting = countSolutions(size, {signal: controller.signal, unique: true});
		setImmediate(() => controller.abort('enough'));
		await expect(counting).rejects.toBe('enough');
	});

	test('an error in onProgress stops the count', async () => {
		const onProgress = () => {
			throw new Error('broken');
		};
		await expect(countSolutions(24, {onProgress})).rejects.toThrow('broken');
	});
});

test.each([
	[[0], RangeError, 'size must be a whole number from 1 to 24, not 0.'],
	[[25], RangeError, 'from 1 to 24, not 25.'],
	[['8'], TypeError, 'from 1 to 24, not "8".'],
	[[8, null], TypeError, 'options must be an object'],
	[[8, {thread: 2}], TypeError, 'not "thread".'],
	[[8, {threads: 0}], RangeError, 'threads must be a whole number from 1 up'],
	[[8, {unique: 1}], TypeError, 'unique must be true or false'],
	[[8, {shard: '1/2'}], TypeError, 'shard must be an object like {index: 3, count: 100}'],
	[[8, {shard: {index: 1}}], TypeError, 'shard.count must be a whole number'],
	[
		[8, {shard: {index: 0, count: 2}}],
		RangeError,
		'shard.index must be a whole number from 1 to 2',
	],
	[[8, {shard: {index: 3, count: 2}}], RangeError, 'from 1 to 2, not 3.'],
	[[8, {shard: {index: 1, count: 2}, unique: true}], TypeError, 'either unique or shard'],
	[[8, {signal: {}}], TypeError, 'signal must be an AbortSignal'],
	[[8, {onProgress: true}], TypeError, 'onProgress must be a function'],
])('refuses %j', async (args, kind, message) => {
	const error = await countSolutions(...args).catch(error => error);
	expect(error).toBeInstanceOf(kind);
	expect(error.message).toContain(message);
});
