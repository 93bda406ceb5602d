/** The queen and the knight as outlines, each drawn for a square of side 100. */
import {COLOURS, svgElement} from './svg.ts';

const ball = (x: number, y: number, radius: number) =>
	`M${x - radius},${y}a${radius},${radius} 0 1 1 ${2 * radius},0a${radius},${radius} 0 1 1 ${-2 * radius},0Z`;

const FOOT = 'M27,79H73Q78,79 78,84V88H22V84Q22,79 27,79Z';

/** A body that is filled, and details that are drawn on it in the opposite shade. */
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
export function pieceShape(name: PieceName, colour: string, isHollow: boolean): string[] {
	const {body, details} = SHAPES[name];
	const [fill, contrast] = isHollow ? [COLOURS.paper, colour] : [colour, COLOURS.paper];
	return [
		// The rim keeps the piece apart from any line that runs under it.
		svgElement('path', {d: body, stroke: COLOURS.paper, 'stroke-width': 8}),
		svgElement('path', {d: body, fill, stroke: colour, 'stroke-width': 3}),
		svgElement('path', {d: details, fill: 'none', stroke: contrast, 'stroke-width': 3}),
	];
}
