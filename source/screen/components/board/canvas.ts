/** A grid of characters, each with its style. What is drawn later covers what was there. */
import type {Point, Rect} from '../../geometry.ts';
import type {Colour} from '../theme/colour.ts';
import {changeOfPen, type Pen} from '../theme/paint.ts';

const NO_PEN: Pen = {};

export class Canvas {
	readonly #width: number;
	readonly #height: number;
	readonly #characters: string[];
	readonly #pens: Pen[];

	constructor(width: number, height: number) {
		this.#width = width;
		this.#height = height;
		this.#characters = Array<string>(width * height).fill(' ');
		this.#pens = Array<Pen>(width * height).fill(NO_PEN);
	}

	fill({x, y, width, height}: Rect, character: string, pen: Pen): void {
		for (let line = y; line < y + height; line++) {
			const start = line * this.#width + x;
			this.#characters.fill(character, start, start + width);
			this.#pens.fill(pen, start, start + width);
		}
	}

	write({x, y}: Point, text: string, pen: Pen): void {
		for (let at = 0; at < text.length; at++) {
			this.#characters[y * this.#width + x + at] = text[at]!;
			this.#pens[y * this.#width + x + at] = pen;
		}
	}

	/** Fills part of a line with one colour above and another below. */
	split({x, y}: Point, width: number, above: Colour, below: Colour | undefined): void {
		const line = {x, y, width, height: 1};
		const before = this.#pens[y * this.#width + x - 1];
		// Using the opposite half block lets a whole chequered line keep one style.
		if (before && before.background === above && before.foreground === below) {
			this.fill(line, '▄', before);
		} else {
			this.fill(line, '▀', {foreground: above, background: below});
		}
	}

	/** The lines of the whole canvas, or of the columns from `left` up to `right`. */
	lines(left = 0, right = this.#width): string[] {
		return Array.from({length: this.#height}, (_, y) => {
			let line = '';
			let pen = NO_PEN;
			for (let at = y * this.#width + left; at < y * this.#width + right; at++) {
				const next = this.#pens[at]!;
				if (next !== pen) line += changeOfPen(pen, next);
				line += this.#characters[at]!;
				pen = next;
			}
			return line + changeOfPen(pen, NO_PEN);
		});
	}
}
