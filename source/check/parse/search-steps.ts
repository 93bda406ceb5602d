/**
 * Lines such as `Placed queen at (0, 1)` are a board, or the steps of a search. They are steps once the
 * search takes a queen back, tries a row again, or shows the same board in another form.
 */
import {includesSquare, squareAt} from '../../engine/square.ts';
import {astray, Unreadable} from './errors.ts';
import type {FoundBoard, Piece, Pieces, Waiting} from './tokens.ts';

/** A step backwards, which a total such as `Backtrack count: 4` is not. */
const TAKEN_BACK =
	/^(?!.*[:=] *\d+\s*$)\W*(?:queen \d* ?)?(?:remov|undo|trying|backtrack(?!s)|dead end|cannot|(?:not |un)safe)/i;

export const isPlacing = ({content, source}: Piece): boolean =>
	content.squares?.length === 2 && !content.isUnset && /plac|put/i.test(source.slice(0, 200));

/** Whether the search goes back during the next placings, or just after them. */
function* goesBack(pieces: Pieces): Waiting<boolean> {
	const steps = (yield* pieces.run(0, 99, isPlacing)).map(({content}) => content.squares!);
	const next = yield* pieces.at(steps.length);
	if (next?.isAfterGap === false && TAKEN_BACK.test(next.source)) return true;
	// Going back to the start begins another board.
	const returnsOn = (axis: number) =>
		steps.some(
			(step, at) => step[axis]! <= (steps[at - 1]?.[axis] ?? 0) && step[axis] !== steps[0]![axis],
		);
	const isLong = () => steps.every(step => step.every(number => steps.length > number + 2));
	return returnsOn(0) && returnsOn(1) && isLong();
}

export class SearchSteps {
	/** Whether a board has followed the placings, to show what they found. */
	areShown = false;
	#hasGoneBack = false;
	/** The last board, if it was read from placings. */
	#placed: FoundBoard | undefined;
	/** The last step in each row since the last board. */
	readonly #latest = new Map<number, Piece>();

	/** Whether a placing is a step, which is no part of a board. */
	*include(pieces: Pieces, piece: Piece): Waiting<boolean> {
		this.#hasGoneBack ||= yield* goesBack(pieces);
		if (this.areShown) this.#latest.set(piece.content.squares![0]!, piece);
		return this.#hasGoneBack || this.areShown;
	}

	/** Takes each board, with its first piece. Tells whether it only shows the placings before it. */
	areShownBy(board: FoundBoard, first: Piece): boolean {
		if (this.#latest.size > 0 && !this.#hasGoneBack) this.#expectOn(board);
		const placed = this.#placed;
		this.#placed = isPlacing(first) ? board : undefined;
		if (!placed || this.#placed || placed.queens.join() !== board.queens.join()) return false;
		return (this.areShown = true);
	}

	#expectOn({size, queens, line}: FoundBoard): void {
		const steps = [...this.#latest.values()];
		this.#latest.clear();
		const shown = Array.from(queens, place => squareAt(place, size));
		const areOn = (base: number) =>
			steps.every(({content: {squares = []}}) =>
				includesSquare(shown, {row: squares[0]! - base, col: squares[1]! - base}),
			);
		if (!areOn(0) && !areOn(1)) throw new Unreadable(line, astray(steps[0]!.line));
	}
}
