/**
 * Deals a plan's parts into shards.
 *
 * Neighbouring parts cost much the same and distant ones do not, so they are taken in strides of
 * the golden ratio. Any run of turns is then a fair sample of the whole: shards come out roughly
 * equal, and the share of turns done foretells the time that is left.
 */
import {partAt, type Part, type Plan} from './parts.ts';

/** Shard `index` of `count`, counted from 1. */
export interface Shard {
	readonly index: number;
	readonly count: number;
}

/** The turns from `first` up to, but not including, `end`. */
export interface Turns {
	readonly first: number;
	readonly end: number;
}

export const WHOLE: Shard = {index: 1, count: 1};

const GOLDEN_SECTION = 0.6180339887;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Gives the part for each turn. Every part gets exactly one of the turns below `partCount`. */
export function dealParts(plan: Plan): (turn: number) => Part {
	const {partCount} = plan;
	let stride = Math.round(partCount * GOLDEN_SECTION);
	while (commonDivisor(stride, partCount) !== 1) stride++;
	return turn => partAt(plan, (turn * stride) % partCount);
}

export function turnsOf({partCount}: Plan, {index, count}: Shard): Turns {
	const boundary = (shards: number) => Number((BigInt(shards) * BigInt(partCount)) / BigInt(count));
	return {first: boundary(index - 1), end: boundary(index)};
}
