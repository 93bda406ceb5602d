/** A board with coordinates, and the things that can be drawn on it. */
import type {Board} from '../../engine/board.ts';
import {formatColumn} from '../../engine/notation.ts';
import {allSquares, type Square} from '../../engine/square.ts';
import {COLOURS, element, formatPoint, drawText, estimateTextWidth, type SvgPoint} from './svg.ts';

const SIDE = 64;
/** Room for the coordinates, on every side so that the board is in the middle. */
const MARGIN = 40;

/** A square's outline, as a path from its top left corner. */
const SQUARE = `h${SIDE}v${SIDE}h${-SIDE}z`;

export const boardWidth = (size: number): number => size * SIDE + 2 * MARGIN;

/** A point inside a square. `across` and `down` go from 0 to 1, from its top left corner. */
const pointInSquare = ({row, col}: Square, across = 0.5, down = across): SvgPoint => ({
	x: MARGIN + (col + across) * SIDE,
	y: MARGIN + (row + down) * SIDE,
});

const circle = ({x, y}: SvgPoint, r: number, fill: string, stroke?: string) =>
	element('circle', {cx: x, cy: y, r, fill, stroke, 'stroke-width': stroke && 2});

/** The outline of the squares from one corner to the other. */
export function drawFrame(
	first: Square,
	last: Square,
	stroke: string,
	weight = 4,
	fill = 'none',
): string {
	const width = (last.col - first.col + 1) * SIDE;
	const height = (last.row - first.row + 1) * SIDE;
	const look = {fill, stroke, 'stroke-width': weight};
	return element('rect', {...pointInSquare(first, 0), width, height, ...look});
}

/** A hole is dark grey, and hatched so that it is not taken for a dark square. */
function drawHoles(holes: readonly Square[]): string[] {
	if (holes.length === 0) return [];
	const corners = holes.map(hole => `M${formatPoint(pointInSquare(hole, 0))}`);
	const quarter = SIDE / 4;
	const hatching = `m0,${quarter}l${quarter},${-quarter}m${2 * quarter},0l${-3 * quarter},${3 * quarter}m${quarter},${quarter}l${3 * quarter},${-3 * quarter}m0,${2 * quarter}l${-quarter},${quarter}`;
	return [
		element('path', {d: corners.map(corner => corner + SQUARE).join(''), fill: COLOURS.hole}),
		element('path', {
			d: corners.map(corner => corner + hatching).join(''),
			stroke: COLOURS.faint,
			'stroke-width': 1.5,
		}),
	];
}

export function drawEmptyBoard({size, holes = []}: Board): string[] {
	const first = {row: 0, col: 0};
	const last = {row: size - 1, col: size - 1};
	const darkSquares = allSquares(size)
		.filter(({row, col}) => (row + col) % 2 === 1)
		.map(square => `M${formatPoint(pointInSquare(square, 0))}${SQUARE}`);
	// A large board is shown smaller, so its coordinates are larger.
	const fontSize = Math.min(28, 16 + size);
	const coordinates = [...Array(size).keys()].flatMap(index => {
		const {x, y} = pointInSquare({row: index, col: index});
		return [
			drawText(formatColumn(index), {x, y: MARGIN / 2}, fontSize),
			drawText(String(index), {x: MARGIN / 2, y}, fontSize),
		];
	});
	const side = size * SIDE;
	return [
		element('rect', {
			...pointInSquare(first, 0),
			width: side,
			height: side,
			fill: COLOURS.light,
		}),
		element('path', {d: darkSquares.join(''), fill: COLOURS.dark}),
		...drawHoles(holes),
		drawFrame(first, last, COLOURS.ink, 2),
		element('g', {fill: COLOURS.muted}, ...coordinates),
	];
}

/** Marks with their meanings, side by side in the margin under the board. */
export function drawLegend(
	size: number,
	entries: ReadonlyArray<{meaning: string; draw: (square: Square) => string}>,
): string[] {
	const fontSize = Math.min(22, 12 + size);
	const widths = entries.map(({meaning}) => 30 + estimateTextWidth(meaning, fontSize));
	let left = (boardWidth(size) - widths.reduce((sum, width) => sum + width, 0)) / 2 + 24;
	const y = boardWidth(size) - MARGIN / 2;
	const toIndex = (along: number) => (along - MARGIN) / SIDE - 0.5;
	return entries.flatMap(({meaning, draw}, index) => {
		const x = left;
		left += widths[index]!;
		return [
			draw({row: toIndex(y), col: toIndex(x)}),
			drawText(meaning, {x: x + 20, y}, fontSize, {
				fill: COLOURS.muted,
				'text-anchor': 'start',
			}),
		];
	});
}

const ball = (x: number, y: number, radius: number) =>
	`M${x - radius},${y}a${radius},${radius} 0 1 1 ${2 * radius},0a${radius},${radius} 0 1 1 ${-2 * radius},0Z`;

const FOOT = 'M27,79H73Q78,79 78,84V88H22V84Q22,79 27,79Z';

/** Each piece, for a square of side 100: a filled body, and details in the opposite shade. */
const SHAPES = {
	queen: {
		body: [
			'M31,66L17,33L33,52L32,23L44,49L50,19L56,49L68,23L67,52L83,33L69,66Q66,72 70,79H30Q34,72 31,66Z',
			...[ball(16, 29, 4), ball(31.5, 19, 4), ball(50, 15, 4), ball(68.5, 19, 4), ball(84, 29, 4)],
			FOOT,
		].join(''),
		details: 'M35,66Q50,62 65,66M33,78H67',
	},
	knight: {
		body: `M32,79C31,66 45,61 48,47C43,51 38,51 34,53C31,55 30,59 26,59C21,59 16,55 17,50C19,44 26,36 29,29C31,25 34,23 37,21L37,11L45,18L51,11L54,20C72,25 78,50 73,79Z${FOOT}`,
		details: 'M35,33L38,31M22.5,50h0.1M56,28C66,35 69,52 66,70M35,78H68',
	},
};

export type PieceName = keyof typeof SHAPES;

/** A hollow piece is one that is only being tried, or has just been lifted. */
function pieceShape(name: PieceName, colour: string, isHollow: boolean): string[] {
	const {body, details} = SHAPES[name];
	const [fill, contrast] = isHollow ? [COLOURS.paper, colour] : [colour, COLOURS.paper];
	return [
		// The rim keeps the piece apart from any line that runs under it.
		element('path', {d: body, stroke: COLOURS.paper, 'stroke-width': 8}),
		element('path', {d: body, fill, stroke: colour, 'stroke-width': 3}),
		element('path', {d: details, fill: 'none', stroke: contrast, 'stroke-width': 3}),
	];
}

export function drawPiece(
	name: PieceName,
	square: Square,
	colour: string,
	isHollow = false,
): string {
	const transform = `translate(${formatPoint(pointInSquare(square, 0.02))}) scale(${(SIDE * 0.96) / 100})`;
	return element('g', {transform}, ...pieceShape(name, colour, isHollow));
}

export const drawDot = (square: Square, colour: string): string =>
	circle(pointInSquare(square), 4, colour);

/** A small square, which stands for a whole one in the legend. */
export const drawSwatch = (square: Square, fill: string): string =>
	element('rect', {...pointInSquare(square, 0.5 - 11 / SIDE), width: 22, height: 22, fill});

export const drawDisc = (square: Square, colour: string): string =>
	circle(pointInSquare(square), 12, colour);

export const drawWarning = (square: Square, colour: string): string =>
	element(
		'g',
		{},
		circle(pointInSquare(square), 18, colour, COLOURS.paper),
		drawNumber(square, '!', COLOURS.paper),
	);

export function drawStar(square: Square, fill: string): string {
	const {x, y} = pointInSquare(square);
	const points = Array.from({length: 10}, (_, index) => {
		const angle = (index * Math.PI) / 5;
		const radius = index % 2 === 0 ? 22 : 9;
		return formatPoint({x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle)});
	});
	return element('polygon', {points: points.join(' '), fill});
}

export const drawNumber = (square: Square, text: string, fill: string): string =>
	drawText(text, pointInSquare(square), 21, {fill, 'font-weight': 'bold'});

/** A visited square, with the number of the move that reached it. The start is filled in. */
export const drawVisit = (square: Square, step: number | undefined, colour: string): string[] => [
	circle(pointInSquare(square), 18, step === 0 ? colour : COLOURS.paper, colour),
	drawText(String(step ?? ''), pointInSquare(square), (step ?? 0) > 99 ? 17 : 21, {
		'font-weight': 'bold',
		fill: step === 0 ? COLOURS.paper : undefined,
	}),
];

/** A sign or a number in a square's corner, beside its piece. */
export function drawBadge(square: Square, text: string, colour: string, corner: 'top' | 'bottom') {
	const centre = pointInSquare(square, 0.82, corner === 'top' ? 0.18 : 0.82);
	const look = {'font-weight': 'bold', fill: COLOURS.paper};
	return [
		circle(centre, 12, colour, COLOURS.paper),
		drawText(text, centre, /\d/.test(text) ? [17, 14, 11, 9][text.length - 1]! : 20, look),
	];
}

export function drawCross(square: Square, stroke: string): string {
	const d = `M${formatPoint(pointInSquare(square))}m-11,-11l22,22m0,-22l-22,22`;
	return element('path', {d, stroke, 'stroke-width': 5});
}

/** A line through the centres of squares. */
export const drawPolyline = (
	squares: readonly Square[],
	stroke: string,
	style: 'solid' | 'dashed',
	weight = 4,
) =>
	element('polyline', {
		points: squares.map(square => formatPoint(pointInSquare(square))).join(' '),
		fill: 'none',
		stroke,
		'stroke-width': weight,
		'stroke-dasharray': style === 'dashed' ? '6 9' : undefined,
	});
