/** Copies a search's state, so that the search can be rewound to it. */

/** Other values, such as a `Map`, are changed in place, so two copies cannot share them. */
const isPlainData = (value: unknown): boolean =>
	typeof value !== 'object' ||
	value === null ||
	value.constructor === Object ||
	Array.isArray(value);

function copyField(value: unknown, key: string): unknown {
	// Works for every typed array. `value.slice()` would not do: on a Buffer it shares the memory.
	if (ArrayBuffer.isView(value) && !(value instanceof DataView)) {
		return Uint8Array.prototype.slice.call(value);
	}
	if (Array.isArray(value) ? value.every(isPlainData) : isPlainData(value)) {
		return Array.isArray(value) ? value.slice() : value;
	}
	throw new TypeError(
		`The field "${key}" cannot be copied for rewinding: keep it as a typed array, or as plain data.`,
	);
}

/**
 * An independent copy of a record. Its arrays and typed arrays are copied. The plain objects and
 * arrays inside it are shared, so they may be replaced but never changed.
 */
export function snapshot<State extends object>(state: State): State {
	const copy = {...state};
	for (const key in copy) copy[key] = copyField(copy[key], key) as State[typeof key];
	return copy;
}
