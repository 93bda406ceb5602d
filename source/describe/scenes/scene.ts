/** What a puzzle puts on the board. It names meanings; the screen and the pictures give them looks. */
import type {Lane} from '../../engine/queens/candidates.ts';
import type {Figure} from '../../engine/search/search.ts';
import {indexOfSquare, type Square} from '../../engine/square.ts';

export type Mark =
	// A square with a piece on it
	| 'piece'
	| 'placed'
	| 'pinned'
	| 'conflict'
	| 'solved'
	| 'tip-lift'
	| 'supposed' // Only imagined by a tip. Its label, if any, is its place in the order.
	// A square that was visited
	| 'trail'
	| 'wall' // Dealt as visited.
	| 'came-from' // Where the last leap began, which decides what is legal.
	| 'culprit'
	| 'revisit'
	| 'best-trail'
	| 'fork' // Where the best walk leaves the player's.
	| 'supposed-trail' // Only visited in a line that a tip imagines.
	// An empty square
	| 'target'
	| 'turn-back'
	| 'attacked'
	| 'settled' // Attacked on a solved board, where that needs no saying.
	| 'crossed'
	| 'tip'
	| 'aimed' // The one legal move that Enter would play.
	| 'figure' // Its label is a number, such as the conflicts that a queen would have there.
	| 'ruled-out' // The player's own cross, or a move that a tip has ruled out.
	| 'reason' // In the lane, and attacked or crossed out.
	| 'blocked' // In the lane, and safe but of no use.
	| 'tip-cross' // A tip says to clear its cross.
	// What a search has just done
	| 'tried'
	| 'rejected'
	| 'hopeless'
	| 'lifted';

/** The label that a pinned queen keeps, whatever else is going on. */
export const PINNED = '♕';

export interface Spot {
	readonly mark: Mark;
	/** The step of a walk that reached the square. */
	readonly step?: number | undefined;
	/** Text in place of the mark's usual glyph. */
	readonly label?: string | undefined;
	/** A figure that goes with the mark, shown wherever the square can hold it. */
	readonly caption?: string | undefined;
}

/** A line between the centres of two squares. A trail's come in order, the oldest first. */
export interface Stroke {
	/** A `ghost` is the player's own walk, behind one that is being replayed. */
	readonly kind: 'trail' | 'ghost' | 'attack' | 'undo' | 'supposed';
	readonly from: Square;
	readonly to: Square;
}

/** A figure of up to two digits, in the margin beside a row. */
export interface RowNote {
	readonly text: string;
	readonly lit: boolean;
}

/** What is on the board. A later mark replaces an earlier one on the same square. */
export class Scene {
	readonly size: number;
	readonly strokes: Stroke[] = [];
	readonly rowNotes = new Map<number, RowNote>();
	/** The row or column that a reason is about. */
	lane: Lane | undefined;
	readonly #spots: Array<Spot | undefined> = [];

	constructor(size: number) {
		this.size = size;
	}

	at(square: Square): Spot | undefined {
		return this.#spots[indexOfSquare(square, this.size)];
	}

	put(square: Square, spot: Spot | undefined): void {
		this.#spots[indexOfSquare(square, this.size)] = spot;
	}

	/** Changes a square's mark and keeps the rest. */
	remark(square: Square, mark: Mark): void {
		this.put(square, {...this.at(square), mark});
	}

	/** Draws a line through these squares. */
	connect(kind: Stroke['kind'], squares: readonly Square[]): void {
		for (let at = 1; at < squares.length; at++) {
			this.strokes.push({kind, from: squares[at - 1]!, to: squares[at]!});
		}
	}

	/** Shows what a heuristic chooses by. A figure is the caption of any mark on its square. */
	showFigures(figures: readonly Figure[], format: (value: number) => string = String): void {
		for (const figure of figures) {
			const text = String(figure.value);
			if ('row' in figure) {
				this.rowNotes.set(figure.row, {text, lit: figure.isChosen});
				continue;
			}
			const spot = this.at(figure.square);
			this.put(
				figure.square,
				spot ? {...spot, caption: text} : {mark: 'figure', label: format(figure.value)},
			);
		}
	}
}
