/** Compares each frame with the last one, and produces output only for the cells that changed. */
import {cellsOf, lookAlike, PLAIN, transition, type Cell} from './cells.ts';

export interface Setting {
	readonly window: {readonly width: number; readonly height: number};
	/** Where in the window the frame's top left corner goes. */
	readonly origin: {readonly x: number; readonly y: number};
	/** One styled space. Its style is used for unstyled text and for the window outside the frame. */
	readonly backdrop: string;
}

/** A synchronised update: terminals that know it show none of a frame until they have it all. */
const BEGIN = '\x1b[?2026h';
const END = '\x1b[?2026l';

export class Screen {
	#setting = '';
	#rows: Array<{line: string; cells: Cell[]}> = [];

	/** Makes the next update redraw everything, in case something else wrote to the terminal. */
	forget(): void {
		this.#rows = [];
	}

	/** What to write for this frame. It is empty if nothing has changed. */
	update(frame: string, setting: Setting): string {
		const {window, origin, backdrop} = setting;
		const key = JSON.stringify(setting);
		if (key !== this.#setting) this.forget();
		this.#setting = key;

		const blank = cellsOf(backdrop, PLAIN)[0]!;
		const lines = frame.split('\n');
		let output = '';
		let pen = PLAIN;
		for (let y = 0; y < window.height; y++) {
			const line = lines[y - origin.y] ?? '';
			const before = this.#rows[y];
			if (line === before?.line) continue;

			const cells = cellsOf(line, blank.style);
			this.#rows[y] = {line, cells};
			let cursor = -1;
			for (let x = 0; x < window.width; x++) {
				const cell = cells[x - origin.x] ?? blank;
				if (before && lookAlike(cell, before.cells[x - origin.x] ?? blank)) continue;
				if (x !== cursor) output += `\x1b[${y + 1};${x + 1}H`;
				if (!lookAlike(cell, {character: cell.character, style: pen})) {
					output += transition(pen, cell.style);
					pen = cell.style;
				}
				output += cell.character;
				cursor = x + 1;
			}
		}
		return output && `${BEGIN}${output}\x1b[m${END}`;
	}
}
