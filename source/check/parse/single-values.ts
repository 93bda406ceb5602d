/** A value alone on its line may number a board, be a board of size 1, or be one column of a list. */
import {IF_NO_BOARD, noWholeList, ONE_A_LINE, ONE_NUMBER_A_LINE, Unreadable} from './errors.ts';
import {boardOfColumns} from './columns.ts';
import type {FoundBoard, Piece, Pieces, Waiting} from './tokens.ts';
import {FEWEST_CELLS, MOST_CELLS} from './row.ts';

const valueOf = ({content, depth}: Piece) => (depth > 1 ? undefined : content.value);

/** Whether a piece is one value and no more. `10` and `11` are rather rows, and `1302` a list. */
function isLone(piece: Piece, largest = 0): boolean {
	const value = piece.content.label === '' ? valueOf(piece) : undefined;
	if (value === undefined) return false;
	return Number(value) <= largest || (value.length < 4 && value !== '10' && value !== '11');
}

/** Whether two lone numbers stand one under the other, as in a list, and are not just verdicts. */
export const isStacked = (above: Piece | undefined, piece: Piece): boolean =>
	above !== undefined &&
	!piece.isAfterGap &&
	[above, piece].every(one => isLone(one)) &&
	[above, piece].some(one => Number(valueOf(one)) > 1);

const areDifferentWithin = (numbers: readonly number[], most: number) =>
	new Set(numbers).size === numbers.length && numbers.every(number => number <= most);

/** The size of the list that the numbers start with. What is left must be enough for another. */
function sizeOfList(numbers: readonly number[], sizes: readonly number[]): number | undefined {
	const fits = sizes.filter(size => numbers.length === size || numbers.length >= size + sizes[0]!);
	return fits.findLast(size => areDifferentWithin(numbers.slice(0, size), size)) ?? fits.at(-1);
}

/** Reads numbers that have a line each as a list of an expected size, or else refuses them. */
export function* readOneALine(
	pieces: Pieces,
	first: Piece,
	expected: readonly number[],
): Waiting<FoundBoard | undefined> {
	const sizes = expected.filter(size => size > 1).sort((a, b) => a - b);
	const largest = sizes.at(-1) ?? 0;
	// The first may follow a prompt, but a number after a label may as well be the size or a total.
	const isLabelled = first.content.label !== '';
	const most = isLabelled && largest > 0 ? 2 * MOST_CELLS : 2 * largest + FEWEST_CELLS;
	const isValue = (piece: Piece) => isLone(piece, largest) || (piece === first && isLabelled);
	const numbers = (yield* pieces.run(0, most, isValue)).map(piece => Number(valueOf(piece)));
	const makeLists = (count: number) => sizes.some(size => count % size === 0);
	if (isLabelled && (numbers.length === most ? largest > 0 : makeLists(numbers.length - 1))) return;

	const isFew = numbers.length < FEWEST_CELLS;
	if (isFew && numbers.every(number => number < 2)) return undefined;
	const hasQueens = numbers.includes(NaN);
	const size = hasQueens ? undefined : sizeOfList(numbers, sizes);
	if (size) {
		const board = boardOfColumns(numbers.slice(0, size), first.line);
		pieces.take(size);
		return board;
	}
	// A few are figures, unless they are a list of four but for one, with no board under them.
	const next = (yield* pieces.at(numbers.length))?.content;
	const isHead = next?.otherwise === 'damaged' || next?.squares !== undefined;
	if (isFew && (isHead || numbers.length < 3 || !areDifferentWithin(numbers, 4))) return undefined;
	const clause = largest ? noWholeList(numbers.length, sizes) : ONE_NUMBER_A_LINE;
	throw new Unreadable(first.line, hasQueens ? ONE_A_LINE : clause);
}

export const isBit = (piece: Piece): boolean => Number(valueOf(piece)) < 2 && isLone(piece);

/** Whether a lone `0` or `1` numbers the next board, since the next number follows that board. */
export function* isNumbering(pieces: Pieces, first: Piece): Waiting<boolean> {
	const reach = 2 * ((yield* pieces.at(1))?.content.rows[0]?.cells.length ?? 16) + 4;
	for (let at = 1, next; at < reach && (next = yield* pieces.at(at)); at++) {
		if (isLone(next)) return at > 1 && Number(valueOf(next)) === Number(valueOf(first)) + 1;
	}
	return false;
}

/** The solution of size 1 is `0` as a list, and `1` as a grid. */
export function readSizeOne(pieces: Pieces, piece: Piece): FoundBoard | undefined {
	const [value, {content, line, depth}] = [valueOf(piece), piece];
	if (!(value === '0' || value === '1') || !content.rows[0]) return undefined;
	pieces.take(1);
	const remedy = depth === 0 ? IF_NO_BOARD : undefined;
	return {line, form: value === '0' ? 'columns' : 'grid', size: 1, queens: [0], remedy};
}
