/** A grid of characters, each with its style. What is drawn later covers what was there. */
import type {Point, Rect} from '../../geometry.ts';
import type {Colour} from '../theme/colour.ts';
import {switchStyle, type TextStyle} from '../theme/paint.ts';

const NO_STYLE: TextStyle = {};

export class BoardCanvas {
	readonly #width: number;
	readonly #height: number;
	readonly #characters: string[];
	readonly #styles: TextStyle[];

	constructor(width: number, height: number) {
		this.#width = width;
		this.#height = height;
		this.#characters = Array<string>(width * height).fill(' ');
		this.#styles = Array<TextStyle>(width * height).fill(NO_STYLE);
	}

	fill({x, y, width, height}: Rect, character: string, style: TextStyle): void {
		for (let line = y; line < y + height; line++) {
			const start = line * this.#width + x;
			this.#characters.fill(character, start, start + width);
			this.#styles.fill(style, start, start + width);
		}
	}

	write({x, y}: Point, text: string, style: TextStyle): void {
		for (let at = 0; at < text.length; at++) {
			this.#characters[y * this.#width + x + at] = text[at]!;
			this.#styles[y * this.#width + x + at] = style;
		}
	}

	/** Fills part of a line with one colour above and another below. */
	split({x, y}: Point, width: number, above: Colour, below: Colour | undefined): void {
		const line = {x, y, width, height: 1};
		const before = this.#styles[y * this.#width + x - 1];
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
			let style = NO_STYLE;
			for (let at = y * this.#width + left; at < y * this.#width + right; at++) {
				const next = this.#styles[at]!;
				if (next !== style) line += switchStyle(style, next);
				line += this.#characters[at]!;
				style = next;
			}
			return line + switchStyle(style, NO_STYLE);
		});
	}
}
