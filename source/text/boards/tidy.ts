/** Takes off what terminals and languages put around the values of a line. */

// eslint-disable-next-line no-control-regex
const INVISIBLE = /\u001B\[[\d;?]*[A-Za-z]|\u001A|\p{Variation_Selector}/gu;
const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
const NUMPY_SCALAR = /\b(?:np|numpy)\.(?:u?int|float)\d+\(([\d.]+)\)/g;
const NUMPY_ARRAY = /\b(?:np\.)?(?:array|matrix|tensor)(?=\(\[)|\bdtype=[\w.'<]+/g;

/** `[ ][Q][ ][ ]` and `|   | Q |   |   |` draw a box round each cell, and may leave it blank. */
function unbox(text: string): string {
	if (text.includes('][') || text.includes('] [')) {
		const cells = text.replace(/\[ ?([^[\]]) ?\]/g, (_, cell: string) =>
			cell === ' ' ? '.' : cell,
		);
		const boxes = text.split('[').length - 1;
		if (cells.replace(/\s/g, '').length === boxes) return cells;
	}
	const isBoxed = /^\s*[|│]/.test(text) && !/[^\s|│Qq♛♕]/.test(text);
	return isBoxed ? text.replace(/[|│] +(?=[|│])/g, '|.') : text;
}

export const tidy = (text: string): string =>
	unbox(
		text
			.replace(INVISIBLE, '')
			.replace(FULL_WIDTH, wide => wide.normalize('NFKC'))
			.replace(NUMPY_SCALAR, '$1')
			.replace(NUMPY_ARRAY, ''),
	);

/**
 * Splits `Solution 1: 1 3 0 2`, `board = [` or `2) [2, 0, 3, 1]` into a label and the rest. A prompt
 * is a label too, since piped input leaves no line end after it.
 */
export function splitLabel(text: string): [label: string, rest: string] {
	// A question mark among values is a slip, not the end of a question.
	const marks = /[\p{L})]/u.test(text.charAt(text.lastIndexOf('?') - 1)) ? ':=>?' : ':=>';
	const end =
		Math.max(...[...marks].map(mark => text.lastIndexOf(mark))) + 1 ||
		(/^\s*#?\d+[.)]\s/.exec(text)?.[0].length ?? 0);
	return [text.slice(0, end), text.slice(end)];
}
