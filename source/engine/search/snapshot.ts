/** Copies of a search's state, which are all that rewinding needs. */

/** Anything else, such as a `Map` or a class's instance, exists to be changed in place. */
const isPlainData = (value: unknown): boolean =>
	typeof value !== 'object' ||
	value === null ||
	value.constructor === Object ||
	Array.isArray(value);

function copyOf(value: unknown, key: string): unknown {
	// Every kind of typed array inherits this one `slice`. A Buffer's own would share its memory.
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
	for (const key in copy) copy[key] = copyOf(copy[key], key) as State[typeof key];
	return copy;
}
