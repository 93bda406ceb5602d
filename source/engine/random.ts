/**
 * Random numbers that are the same on every machine: a counter with a fixed step, put through a
 * 32-bit hash. The generator's state is one number, so a search can keep it in a snapshot. People
 * share the seeds of puzzles, so the numbers that these functions return must never change.
 */
export interface Random {
	seed: number;
}

/** A whole number from 0 up to, but not including, `limit`. Advances the generator. */
export function randomBelow(random: Random, limit: number): number {
	random.seed = (random.seed + 0x9e3779b9) | 0;
	let bits = random.seed;
	bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
	bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
	return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
}

/** Creates a generator from a text, by mixing in one character at a time. */
export function createRandom(seed: string): Random {
	const random = {seed: seed.length};
	for (const character of seed) {
		random.seed = randomBelow(random, 2 ** 32) ^ character.codePointAt(0)!;
	}
	return random;
}

/** One item of a list that is not empty. */
export const randomItem = <Item>(random: Random, items: readonly Item[]): Item =>
	items[randomBelow(random, items.length)]!;

/** The items in a random order. */
export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
	const left = [...items];
	return items.flatMap(() => left.splice(randomBelow(random, left.length), 1));
}
