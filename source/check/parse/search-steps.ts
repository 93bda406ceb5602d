/**
 * Placements, such as `Placed queen at (0, 1)`, are either a board or the steps of a search. They
 * are steps once the search takes a queen back, tries a row again, or then prints the same board.
 */
import {includesSquare, squareAt} from '../../engine/square.ts';
import {ERRORS, ParseError} from './errors.ts';
import type {ParsedBoard, Parser, Token, TokenQueue} from './tokens.ts';

/** `Removed queen` or `Backtracking`, but not a total such as `Backtrack count: 4`. */
const BACKTRACK =
	/^(?!.*[:=] *\d+\s*$)\W*(?:queen \d* ?)?(?:remov|undo|trying|backtrack(?!s)|dead end|cannot|(?:not |un)safe)/i;
const PLACING_VERB = /plac|put/i; // `Placed`

export const isPlacement = ({content, source}: Token): boolean =>
	content.squares?.length === 2 && !content.isUnset && PLACING_VERB.test(source.slice(0, 200));

/** Whether the search backtracks during the next placements, or just after them. */
function* backtracks(tokens: TokenQueue): Parser<boolean> {
	const steps = (yield* tokens.peekWhile(0, 99, isPlacement)).map(({content}) => content.squares!);
	const next = yield* tokens.at(steps.length);
	if (next?.isAfterEmptyLine === false && BACKTRACK.test(next.source)) return true;
	// A return to the first row or column does not count, as it begins another board.
	const returnsOn = (axis: number) =>
		steps.some(
			(step, at) => step[axis]! <= (steps[at - 1]?.[axis] ?? 0) && step[axis] !== steps[0]![axis],
		);
	const isLong = () => steps.every(step => step.every(number => steps.length > number + 2));
	return returnsOn(0) && returnsOn(1) && isLong();
}

export class SearchSteps {
	/** Whether the program prints a board after its placements, to show what they found. */
	areFollowedByBoards = false;
	#hasBacktracked = false;
	/** The last board, if it was read from placements. */
	#placed: ParsedBoard | undefined;
	/** The last step in each row, since the last board. */
	readonly #latest = new Map<number, Token>();

	/** Whether a placement is a step of the search, and so no part of a board. */
	*isStep(tokens: TokenQueue, token: Token): Parser<boolean> {
		this.#hasBacktracked ||= yield* backtracks(tokens);
		if (this.areFollowedByBoards) this.#latest.set(token.content.squares![0]!, token);
		return this.#hasBacktracked || this.areFollowedByBoards;
	}

	/** Whether a board only repeats the placements before it. Call this for every board. */
	repeatsPlacements(board: ParsedBoard, first: Token): boolean {
		if (this.#latest.size > 0 && !this.#hasBacktracked) this.#requireStepsOn(board);
		const placed = this.#placed;
		this.#placed = isPlacement(first) ? board : undefined;
		if (!placed || this.#placed || placed.queens.join() !== board.queens.join()) return false;
		return (this.areFollowedByBoards = true);
	}

	#requireStepsOn({size, queens, line}: ParsedBoard): void {
		const steps = [...this.#latest.values()];
		this.#latest.clear();
		const shown = Array.from(queens, place => squareAt(place, size));
		const areOn = (base: number) =>
			steps.every(({content: {squares = []}}) =>
				includesSquare(shown, {row: squares[0]! - base, col: squares[1]! - base}),
			);
		if (!areOn(0) && !areOn(1)) throw new ParseError(line, ERRORS.differsFromSteps(steps[0]!.line));
	}
}
