/** For a screen reader: instead of redrawing, it adds the lines that the last frame did not have. */
export class Transcript {
	#lines = new Set<string>();

	forget(): void {
		this.#lines.clear();
	}

	update(frame: string): string {
		const lines = frame.split('\n').filter(Boolean);
		const added = lines.filter(line => !this.#lines.has(line));
		this.#lines = new Set(lines);
		return added.map(line => `${line}\r\n`).join('');
	}
}
