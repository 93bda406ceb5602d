/** Compares each frame with the last one, and produces output only for the cells that changed. */
import {
	parseCells,
	lookAlike,
	DEFAULT_STYLE,
	formatStyleChange,
	type TerminalCell,
} from './cells.ts';

export interface FramePlacement {
	readonly window: {readonly width: number; readonly height: number};
	/** Where in the window the frame's top left corner goes. */
	readonly origin: {readonly x: number; readonly y: number};
	/** One styled space. Its style is used for unstyled text and for the window outside the frame. */
	readonly backdrop: string;
}

/** A synchronised update: terminals that know it show none of a frame until they have it all. */
const BEGIN = '\x1b[?2026h';
const END = '\x1b[?2026l';

export class ScreenDiffer {
	#placement = '';
	#rows: Array<{line: string; cells: TerminalCell[]}> = [];

	/** Makes the next update redraw everything, in case something else wrote to the terminal. */
	forget(): void {
		this.#rows = [];
	}

	/** What to write for this frame. It is empty if nothing has changed. */
	update(frame: string, placement: FramePlacement): string {
		const {window, origin, backdrop} = placement;
		const key = JSON.stringify(placement);
		if (key !== this.#placement) this.forget();
		this.#placement = key;

		const blank = parseCells(backdrop, DEFAULT_STYLE)[0]!;
		const lines = frame.split('\n');
		let output = '';
		let pen = DEFAULT_STYLE;
		for (let y = 0; y < window.height; y++) {
			const line = lines[y - origin.y] ?? '';
			const before = this.#rows[y];
			if (line === before?.line) continue;

			const cells = parseCells(line, blank.style);
			this.#rows[y] = {line, cells};
			let cursor = -1;
			for (let x = 0; x < window.width; x++) {
				const cell = cells[x - origin.x] ?? blank;
				if (before && lookAlike(cell, before.cells[x - origin.x] ?? blank)) continue;
				if (x !== cursor) output += `\x1b[${y + 1};${x + 1}H`;
				if (!lookAlike(cell, {character: cell.character, style: pen})) {
					output += formatStyleChange(pen, cell.style);
					pen = cell.style;
				}
				output += cell.character;
				cursor = x + 1;
			}
		}
		return output && `${BEGIN}${output}\x1b[m${END}`;
	}
}
