/** A `Scene` says what is on each square. The screen and the SVG pictures decide how it looks. */
import {isHole, type Board} from '../../engine/board.ts';
import type {RowOrColumn} from '../../engine/queens/candidates.ts';
import type {HeuristicValue} from '../../engine/search/search.ts';
import {allSquares, indexOfSquare, type Square} from '../../engine/square.ts';

export type SquareMark =
	// A square with a piece on it
	| 'piece'
	| 'placed'
	| 'given'
	| 'conflict'
	| 'solved'
	| 'tip-lift'
	| 'supposed' // Only imagined by a tip. Its label, if any, is its place in the order.
	| 'pruned' // A queen that a search does not place, because she would leave a row no safe square.
	// A square that was visited
	| 'trail'
	| 'wall' // Dealt as visited.
	| 'came-from' // Where the last leap began, which decides what is legal.
	| 'culprit'
	| 'revisit'
	| 'best-trail'
	| 'fork' // Where the best walk leaves the player's.
	| 'supposed-trail' // Only visited in a line that a tip imagines.
	// A square on which no piece may stand
	| 'hole'
	// An empty square
	| 'free' // Only for a legend. In a scene, a free square has no mark.
	| 'target'
	| 'turn-back'
	| 'attacked'
	| 'settled' // Attacked on a solved board, where attacks need not be shown.
	| 'crossed'
	| 'tip'
	| 'aimed' // The one legal move that Enter would play.
	| 'figure' // Its label is a number, such as the conflicts that a queen would have there.
	| 'ruled-out' // The player's own cross, or a move that a tip has ruled out.
	| 'reason' // In the highlighted row or column, and attacked or crossed out.
	| 'blocked' // In the highlighted row or column, and safe, but a queen there leads to no solution.
	| 'cut-off' // A square that the knight could not enter, or could not leave.
	| 'tip-cross' // A tip says to clear its cross.
	// What a search has just done
	| 'tried'
	| 'rejected'
	| 'hopeless' // A leap that cannot beat the longest walk. Its label is its bound.
	| 'lifted';

/** The label of a given queen, whatever mark her square has. */
export const GIVEN_LABEL = '♕';

export interface MarkedSquare {
	readonly mark: SquareMark;
	/** The step of a walk that reached the square. */
	readonly step?: number | undefined;
	/** Text in place of the mark's usual glyph. */
	readonly label?: string | undefined;
	/** A number to show with the mark, if the square has room for it. */
	readonly caption?: string | undefined;
}

/** A line between the centres of two squares. The lines of a trail are in order, oldest first. */
export interface SceneLine {
	/** A `ghost` is the player's own walk, behind one that is being replayed. */
	readonly kind: 'trail' | 'ghost' | 'attack' | 'undo' | 'supposed';
	readonly from: Square;
	readonly to: Square;
}

/** A number of up to two digits, in the margin beside a row. */
export interface RowNote {
	readonly text: string;
	readonly isHighlighted: boolean;
}

/** What is on the board. A later mark replaces an earlier one, but a hole stays a hole. */
export class Scene implements Board {
	readonly size: number;
	readonly holes: Board['holes'];
	readonly strokes: SceneLine[] = [];
	readonly rowNotes = new Map<number, RowNote>();
	/** The row or column to highlight, because a tip or a step is about it. */
	lane: RowOrColumn | undefined;
	readonly #spots: Array<MarkedSquare | undefined> = [];

	constructor({size, holes}: Board) {
		this.size = size;
		this.holes = holes;
		for (const hole of holes ?? []) this.#spots[indexOfSquare(hole, size)] = {mark: 'hole'};
	}

	at(square: Square): MarkedSquare | undefined {
		return this.#spots[indexOfSquare(square, this.size)];
	}

	put(square: Square, spot: MarkedSquare | undefined): void {
		if (!isHole(this, square)) this.#spots[indexOfSquare(square, this.size)] = spot;
	}

	squaresWith(mark: SquareMark): Square[] {
		return allSquares(this.size).filter(square => this.at(square)?.mark === mark);
	}

	/** Changes a square's mark and keeps the rest. */
	changeMark(square: Square, mark: SquareMark): void {
		this.put(square, {...this.at(square), mark});
	}

	/** Draws a line through these squares. */
	connect(kind: SceneLine['kind'], squares: readonly Square[]): void {
		for (let at = 1; at < squares.length; at++) {
			this.strokes.push({kind, from: squares[at - 1]!, to: squares[at]!});
		}
	}

	/** Shows a heuristic's numbers. On a square that has a mark, the number is its caption. */
	showHeuristicValues(
		figures: readonly HeuristicValue[],
		format: (value: number) => string = String,
	): void {
		for (const figure of figures) {
			const text = String(figure.value);
			if ('row' in figure) {
				this.rowNotes.set(figure.row, {text, isHighlighted: figure.isChosen});
				continue;
			}
			const spot = this.at(figure.square);
			// A second number beside a bound would be read as part of it.
			if (spot?.mark === 'hopeless') continue;
			this.put(
				figure.square,
				spot ? {...spot, caption: text} : {mark: 'figure', label: format(figure.value)},
			);
		}
	}
}
