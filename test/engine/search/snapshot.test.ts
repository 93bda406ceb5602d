import {expect, test} from 'vitest';
import {snapshot} from '../../../source/engine/search/snapshot.ts';

test.each(
	[
		...[Array, Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array],
		...[Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array, Buffer],
	].map(kind => [kind.name, kind]),
)('a %s is copied, not shared', (name, kind) => {
	const [one, two] = name.startsWith('Big') ? [1n, 2n] : [1, 2];
	const state = {table: kind.from([one])};
	const copy = snapshot(state);
	state.table[0] = two;
	expect([copy.table[0], copy.table.constructor]).toEqual([one, kind]);
});

test.each([
	['a Map', new Map()],
	['a Set', new Set()],
	['a DataView', new DataView(new ArrayBuffer(1))],
	['an instance of a class', new (class Counter {})()],
	['an array of typed arrays', [new Int32Array(1)]],
])('%s is refused, by the name of its field', (_, seen) => {
	expect(() => snapshot({seen})).toThrow('"seen" cannot be copied');
});
