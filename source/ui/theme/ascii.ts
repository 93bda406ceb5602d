/** Each character that the app draws, and the one that stands in for it. Widths never change. */
// prettier-ignore
const STAND_INS: Record<string, string> = {
	'♞': 'K', '♛': 'Q', '♕': 'P', '×': 'x', '·': ':', '●': 'o', '★': '*', '✓': '+', '↶': '<', '≤': '=', '■': '#',
	'←': '<', '↑': '^', '↓': 'v', '→': '>', '▸': '>', '…': '-', '─': '-', '│': '|', '╲': '\\', '╱': '/',
	'┌': '+', '┐': '+', '└': '+', '┘': '+', '├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+',
	'━': '=', '┃': '|',  '▁': '_', '▂': '_', '▃': '.', '▄': '-', '▅': '=', '▆': '=', '▇': '#', '█': '#',
};

export const toAscii = (text: string): string =>
	text.replace(/[\u0080-\uFFFF]/g, character => STAND_INS[character] ?? '?');
