/**
 * A grid of characters that can also be drawn on in pixels, two to a character. Half blocks make
 * those pixels square. Text covers the pixels behind it.
 */
import type {Point, Rect} from '../../game/geometry.ts';
import type {Colour} from '../theme/colour.ts';
import {paint, type Pen} from '../theme/paint.ts';

/** The terminal's own text colour: the only paint there is when colour is off. */
export const TEXT_COLOUR: Colour = '';

type Cell = Pen & {readonly character: string};

/** Every cell has every field, which keeps the loops over them quick. */
const cellOf = (
	character: string,
	{foreground, background, bold = false, inverse = false}: Pen,
): Cell => ({character, foreground, background, bold, inverse});

function blockFor(top: Colour | undefined, bottom: Colour | undefined): Cell {
	if (top === bottom) return top === TEXT_COLOUR ? cellOf('█', {}) : cellOf(' ', {background: top});
	return top === undefined
		? cellOf('▄', {foreground: bottom})
		: cellOf('▀', {foreground: top, background: bottom});
}

const samePen = (a: Pen, b: Pen) =>
	a.foreground === b.foreground &&
	a.background === b.background &&
	a.bold === b.bold &&
	a.inverse === b.inverse;

export class Canvas {
	readonly #width: number;
	readonly #height: number;
	readonly #pixels: Array<Colour | undefined>;
	readonly #text: Array<Cell | undefined>;

	constructor(width: number, height: number) {
		this.#width = width;
		this.#height = height;
		this.#pixels = Array<undefined>(width * height * 2).fill(undefined);
		this.#text = Array<undefined>(width * height).fill(undefined);
	}

	/** Here and in `fill`, `y` counts pixels. */
	dot(x: number, y: number, colour: Colour): void {
		this.#pixels[y * this.#width + x] = colour;
	}

	fill({x, y, width, height}: Rect, colour: Colour): void {
		for (let row = y; row < y + height; row++) {
			this.#pixels.fill(colour, row * this.#width + x, row * this.#width + x + width);
		}
	}

	/** Here `y` counts lines. */
	write({x, y}: Point, text: string, pen: Pen): void {
		for (let at = 0; at < text.length; at++) {
			this.#text[y * this.#width + x + at] = cellOf(text[at]!, pen);
		}
	}

	#cellAt(x: number, y: number): Cell {
		const top = 2 * y * this.#width + x;
		return (
			this.#text[y * this.#width + x] ??
			blockFor(this.#pixels[top], this.#pixels[top + this.#width])
		);
	}

	lines(): string[] {
		return Array.from({length: this.#height}, (_, y) => {
			let line = '';
			let run = '';
			let pen = this.#cellAt(0, y);
			for (let x = 0; x < this.#width; x++) {
				const cell = this.#cellAt(x, y);
				if (!samePen(cell, pen)) {
					line += paint(run, pen);
					run = '';
					pen = cell;
				}
				run += cell.character;
			}
			return line + paint(run, pen);
		});
	}
}
