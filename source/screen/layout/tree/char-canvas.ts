/** A grid of characters to draw a tree on. Lines that meet in a cell join up. */
import type {Point} from '../../geometry.ts';
import type {Link} from '../links.ts';

const UP = 1;
const DOWN = 2;
const LEFT = 4;
const RIGHT = 8;
/**
 * The line character for a cell. Its index is the sum of the directions that lead out of the cell.
 */
const JUNCTIONS = ' │││─┘┐┤─└┌├─┴┬┼';

export class CharCanvas {
	/** The texts, indexed by line and then by starting column. */
	readonly #texts: Array<Array<Link | undefined> | undefined> = [];
	readonly #ways: Array<Array<{ways: number; isLit: boolean} | undefined> | undefined> = [];
	/** Where the writing ends on each line. */
	readonly #ends: number[] = [];

	get height(): number {
		return this.#texts.length;
	}

	/** The first column that has nothing written in it from the line `y` down. */
	freeFrom(y: number): number {
		return Math.max(0, ...this.#ends.slice(y));
	}

	write({x, y}: Point, links: readonly Link[]): void {
		const line = (this.#texts[y] ??= []);
		for (const link of links) {
			line[x] = link;
			x += link.text.length;
		}
		while (this.#ends.length <= y) this.#ends.push(0);
		this.#ends[y] = Math.max(this.#ends[y]!, x);
	}

	#join(x: number, y: number, ways: number, isLit: boolean): void {
		const line = (this.#ways[y] ??= []);
		line[x] = {ways: ways | (line[x]?.ways ?? 0), isLit: isLit || line[x]?.isLit === true};
	}

	/**
	 * Draws an edge from a parent to its child: down, across on line `turn`, and down. Text covers
	 * it.
	 */
	connect(from: Point, to: Point, turn: number, isLit: boolean): void {
		for (let y = from.y; y < to.y; y++) {
			const x = y < turn ? from.x : to.x;
			this.#join(x, y, DOWN, isLit);
			this.#join(x, y + 1, UP, isLit);
		}
		for (let x = Math.min(from.x, to.x); x < Math.max(from.x, to.x); x++) {
			this.#join(x, turn, RIGHT, isLit);
			this.#join(x + 1, turn, LEFT, isLit);
		}
	}

	line(y: number): Link[] {
		const texts = this.#texts[y] ?? [];
		const cells = this.#ways[y] ?? [];
		const line: Link[] = [];
		const toneAt = (x: number) => (cells[x] ? (cells[x].isLit ? 'accent' : 'muted') : 'plain');
		const end = Math.max(texts.length, cells.length);
		for (let x = 0; x < end; x += line.at(-1)!.text.length) {
			let text = '';
			for (let to = x; to < end && !texts[to] && toneAt(to) === toneAt(x); to++) {
				text += JUNCTIONS[cells[to]?.ways ?? 0];
			}
			line.push(texts[x] ?? {text, tone: toneAt(x)});
		}
		return line;
	}
}
