/** Draws a terminal emulator's screen as SVG. Blocks, lines and dots become shapes, so no font has to fit. */

export const CELL = {width: 9, height: 18};

// prettier-ignore
const BASIC = [
	'000000', 'cd3131', '0dbc79', 'c7b800', '2456c8', 'bc3fbc', '11a8cd', 'c7c7c7',
	'686868', 'f14c4c', '23d18b', 'f5f543', '3b8eea', 'd670d6', '29d8eb', 'ffffff',
];

/** The part of its cell that a character fills: from how far down, to how far down. */
const BARS = {
	'▀': [0, 0.5],
	'─': [0.44, 0.5],
	'━': [0.39, 0.56],
	...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((bar, index) => [bar, [(7 - index) / 8, 1]])),
};

const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** By the ways that lead out of the cell: up, down, left and right are 1, 2, 4 and 8. */
const JUNCTIONS = '   │ ┘┐┤ └┌├ ┴┬┼';
/** Where each bit of a braille character is, across and down. */
// prettier-ignore
const DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

const bitsOf = (number, places) => places.filter((_, bit) => (number >> bit) & 1);

/** The rectangles of a character that is not a bar, as `[x, y, width, height]` in its cell. */
function rectanglesOf(character) {
	const braille = character.codePointAt(0) - 0x2800;
	if (braille >= 0 && braille < 256) {
		return bitsOf(braille, DOTS).map(([x, y]) => [1 + 4.5 * x, 1 + 4.5 * y, 2.5, 2.5]);
	}
	// prettier-ignore
	const [glyphs, places] = QUADRANTS.includes(character)
		? [QUADRANTS, [[0, 0, 4.5, 9], [4.5, 0, 4.5, 9], [0, 9, 4.5, 9], [4.5, 9, 4.5, 9]]]
		: [JUNCTIONS, [[4, 0, 1, 9], [4, 8, 1, 10], [0, 8, 5, 1], [4, 8, 5, 1]]];
	return BARS[character] ? [] : bitsOf(Math.max(0, glyphs.indexOf(character)), places);
}

const isDrawn = ({character}) => rectanglesOf(character).length > 0;

function shapes(cells) {
	const outlines = cells.flatMap(({x: column, character}) =>
		rectanglesOf(character).map(
			([x, y, width, height]) => `M${column * CELL.width + x} ${y}h${width}v${height}h-${width}z`,
		),
	);
	return `<path fill="${cells[0].ink}" d="${outlines.join('')}"/>`;
}

function paletteColour(index) {
	if (index < 16) return BASIC[index];
	const cube = [36, 6, 1].map(place => Math.floor((index - 16) / place) % 6);
	const channels =
		index < 232
			? cube.map(level => level && 55 + 40 * level)
			: Array(3).fill(8 + 10 * (index - 232));
	return channels.map(value => value.toString(16).padStart(2, '0')).join('');
}

function colourOf(cell, side, fallback) {
	if (cell[`is${side}Default`]()) return fallback;
	const value = cell[`get${side}Color`]();
	return `#${cell[`is${side}RGB`]() ? value.toString(16).padStart(6, '0') : paletteColour(value)}`;
}

function readRow(line, defaults) {
	return Array.from({length: line.length}, (_, x) => {
		const cell = line.getCell(x);
		const colours = [colourOf(cell, 'Fg', defaults.text), colourOf(cell, 'Bg', defaults.backdrop)];
		const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
		return {x, character: cell.getChars() || ' ', ink, paper, bold: cell.isBold()};
	});
}

/** Groups neighbouring cells that have the same key, leaving out those that have none. */
function runsOf(cells, keyOf) {
	const runs = [];
	for (const cell of cells.filter(keyOf)) {
		const last = runs.at(-1)?.at(-1);
		if (last?.x === cell.x - 1 && keyOf(last) === keyOf(cell)) runs.at(-1).push(cell);
		else runs.push([cell]);
	}
	return runs;
}

function bar(run, fill, [from, to]) {
	const [y, height] = [from, to - from].map(share => Math.round(share * CELL.height));
	return `<path fill="${fill}" d="M${run[0].x * CELL.width} ${y}h${run.length * CELL.width}v${height}h-${run.length * CELL.width}z"/>`;
}

function text(run) {
	const [{x, ink, bold}] = run;
	const word = run
		.map(({character}) => character)
		.join('')
		.replace(/[<>&]/g, character => `&#${character.charCodeAt(0)};`);
	const fit = run.length > 1 ? ` textLength="${run.length * CELL.width}"` : '';
	return `<text x="${x * CELL.width}" y="14"${fit} fill="${ink}"${bold ? ' font-weight="bold"' : ''}>${word}</text>`;
}

/** The shapes of each row of the screen, drawn as if the row were at the top. */
export function drawRows(emulator, defaults) {
	const {active} = emulator.buffer;
	return Array.from({length: emulator.rows}, (_, y) => {
		const cells = readRow(active.getLine(active.baseY + y), defaults);
		return [
			...runsOf(cells, ({paper}) => paper !== defaults.backdrop && paper).map(run =>
				bar(run, run[0].paper, [0, 1]),
			),
			...runsOf(cells, ({character, ink}) => BARS[character] && character + ink).map(run =>
				bar(run, run[0].ink, BARS[run[0].character]),
			),
			...runsOf(cells, cell => isDrawn(cell) && cell.ink).map(shapes),
			...runsOf(
				cells,
				cell =>
					cell.character !== ' ' && !BARS[cell.character] && !isDrawn(cell) && cell.ink + cell.bold,
			).map(text),
		].join('');
	});
}

export function svgDocument({cols, rows}, {backdrop}, content) {
	const margin = 12;
	const [width, height] = [cols * CELL.width + 2 * margin, rows * CELL.height + 2 * margin];
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<rect width="${width}" height="${height}" rx="8" fill="${backdrop}"/>
<g transform="translate(${margin} ${margin})" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">
${content}
</g>
</svg>
`;
}
