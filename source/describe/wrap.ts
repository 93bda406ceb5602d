/** Breaks plain text into lines of at most `width` characters, between words where it can. */
export function wrap(text: string, width: number): string[] {
	const lines: string[] = [];
	let rest = text;
	while (rest.length > width) {
		const space = rest.lastIndexOf(' ', width);
		const end = space > 0 ? space : Math.max(1, width);
		lines.push(rest.slice(0, end).trimEnd());
		rest = rest.slice(end).trimStart();
	}
	return [...lines, rest];
}
