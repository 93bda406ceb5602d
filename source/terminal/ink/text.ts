/**
 * Takes the place of Ink's text measuring in the bundle (see scripts/plugins.js). Ink caches
 * every string that it has ever measured, so an animation would grow without end, and it allows for
 * emoji and wide scripts, which is slow. Every character that this app draws is one column wide.
 */

export function stringWidth(text: string): number {
	let width = text.length;
	for (let at = text.indexOf('\x1b'); at >= 0; at = text.indexOf('\x1b', at + 1)) {
		width -= text.indexOf('m', at) + 1 - at;
	}
	return width;
}

export function measureText(text: string): {width: number; height: number} {
	const lines = text === '' ? [] : text.split('\n');
	return {width: Math.max(0, ...lines.map(stringWidth)), height: lines.length};
}

function truncateLine(line: string, width: number): string {
	if (stringWidth(line) <= width) return line;
	let column = 0;
	const cut = (character: string) => (++column < width ? character : column === width ? '…' : '');
	// eslint-disable-next-line no-control-regex -- styles are kept, so that each is also closed
	return line.replace(/\x1b[^m]*m|./g, part => (part.length > 1 ? part : cut(part)));
}

/** Text that is too wide is always cut short. Whatever should wrap has been wrapped already. */
export const truncate = (text: string, width: number): string =>
	text
		.split('\n')
		.map(line => truncateLine(line, width))
		.join('\n');
