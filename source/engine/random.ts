/**
 * Seeded randomness that is the same on every machine: a Weyl sequence put through a 32-bit mixer.
 * The whole generator is one number, so a search can keep it in a snapshot.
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

/** One item of a list that is not empty. */
export const randomItem = <Item>(random: Random, items: readonly Item[]): Item =>
	items[randomBelow(random, items.length)]!;
