/**
 * Takes the place of Ink's `Output` in the bundle (see scripts/plugins.js). Ink's own makes an
 * object and a list of styles for every character of every frame, which was two thirds of a frame's
 * cost. This one passes each line on untouched, after a sequence that says in which column it starts.
 */
type Transformer = (line: string, index: number) => string;

export default class Output {
	readonly #rows: string[];

	constructor({height}: {height: number}) {
		this.#rows = Array<string>(height).fill('');
	}

	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		for (const [index, line] of text.split('\n').entries()) {
			if (this.#rows[y + index] === undefined) continue;
			const styled = transformers.reduce((result, transform) => transform(result, index), line);
			this.#rows[y + index] += `\x1b[${x + 1}G${styled}`;
		}
	}

	clip(): never {
		throw new Error(
			'A Box with hidden overflow cannot be drawn: give its lines the right width instead.',
		);
	}

	get(): {output: string; height: number} {
		return {output: this.#rows.join('\n'), height: this.#rows.length};
	}
}
