/** What a puzzle puts on the board. It names meanings; ui/ gives them colours and glyphs. */
import {indexOfSquare, type Square} from '../../engine/square.ts';

export type Mark =
	// A square with a piece on it
	| 'piece'
	| 'placed'
	| 'pinned'
	| 'conflict'
	| 'solved'
	| 'tip-lift'
	// A square that was visited
	| 'trail'
	| 'culprit'
	| 'revisit'
	| 'best-trail'
	// An empty square
	| 'target'
	| 'turn-back'
	| 'attacked'
	| 'crossed'
	| 'tip'
	// What a search has just done
	| 'tried'
	| 'rejected'
	| 'hopeless'
	| 'lifted'
	| 'blocked';

export interface Spot {
	readonly mark: Mark;
	/** Text in place of the mark's usual glyph, such as a step number. */
	readonly label?: string | undefined;
	/** A figure shown beside the mark, where squares are large enough. */
	readonly caption?: string;
}

/** A line between the centres of two squares, drawn where squares are large enough. */
export interface Stroke {
	readonly kind: 'trail' | 'attack' | 'undo';
	readonly from: Square;
	readonly to: Square;
}

/** What is on the board. A later mark replaces an earlier one on the same square. */
export class Scene {
	readonly size: number;
	readonly strokes: Stroke[] = [];
	readonly #spots: Array<Spot | undefined> = [];

	constructor(size: number) {
		this.size = size;
	}

	at(square: Square): Spot | undefined {
		return this.#spots[indexOfSquare(square, this.size)];
	}

	put(square: Square, spot: Spot): void {
		this.#spots[indexOfSquare(square, this.size)] = spot;
	}

	/** Changes a square's mark and keeps its label. */
	remark(square: Square, mark: Mark): void {
		this.put(square, {...this.at(square), mark});
	}
}
