/**
 * The board's colours. A square that a piece may go to is `pale`, and stands out from the backdrop.
 * One that is visited, attacked or refused is `deep`, and fades into it, whatever its hue. Only a
 * piece too small for a picture breaks that rule.
 */
import type {SceneLine} from '../../../describe/scenes/scene.ts';
import {mix, type Colour} from './colour.ts';

/** What a square may be filled with. */
export type Fill =
	| 'plain'
	| 'soft-good'
	| 'deep'
	| 'visited'
	| 'hole'
	| 'deep-gold'
	| 'deep-good'
	| 'deep-bad'
	| 'deep-warn'
	| 'deep-undo'
	| 'gold'
	| 'good'
	| 'bad'
	| 'warn'
	| 'pin'
	| 'undo'
	| 'cursor'
	| 'deep-cursor';

/** The colour of a light square, and of a dark one. */
type LightAndDark = readonly [Colour, Colour];
type Shade = 'pale' | 'deep';

export interface SquareColours {
	readonly squares: LightAndDark;
	/** The colour of text and pictures on the square. */
	readonly ink: Colour;
	/** Selects the colours of the lines that cross the square. */
	readonly ground: Shade;
}

export interface BoardColours {
	readonly fills: Readonly<Record<Fill, SquareColours>>;
	/**
	 * The colours of a piece that is drawn as a picture.
	 */
	readonly pieces: Readonly<Partial<Record<Fill, SquareColours>>>;
	readonly lines: Readonly<Record<Shade, Record<SceneLine['kind'], Colour>>>;
	/** The thin line of a finished walk. */
	readonly path: Readonly<Record<Shade, Colour>>;
	/** The background of the margins, and the colours of the coordinates on it. */
	readonly mat?: Readonly<Record<'colour' | 'quiet' | 'lit', Colour>>;
}

type Hue = 'ink' | 'gold' | 'good' | 'bad' | 'warn' | 'pin' | 'undo' | 'cursor' | 'hole';
type Hues = Record<Hue, Colour> & Record<Shade, LightAndDark>;

const WHITE = '#ffffff';

const pale = (ink: Colour, light: Colour, dark = light): SquareColours => ({
	squares: [light, dark],
	ink,
	ground: 'pale',
});
const deep = (ink: Colour, light: Colour, dark = light): SquareColours => ({
	squares: [light, dark],
	ink,
	ground: 'deep',
});

export function mixBoardColours(hues: Hues): BoardColours {
	const {ink, gold, good, bad, warn, undo} = hues;
	const lightened = (hue: Colour) => mix(hue, WHITE, 0.3);
	const tinted = (hue: Colour, share: number, mark: Colour) =>
		deep(mark, mix(hues.deep[0], hue, share), mix(hues.deep[1], hue, share));
	const glowing = (hue: Colour) => deep(lightened(hue), mix(hue, ink, 0.78));
	const visited = hues.deep[1];
	const violet = tinted('#40168c', 0.7, mix(undo, WHITE, 0.55));
	// A line has one middle tone, so that it runs unbroken over light and dark squares.
	const lines = {
		trail: mix(gold, '#804000', 0.62),
		ghost: mix(hues.deep[0], hues.pale[0], 0.42),
		attack: mix(bad, '#a00010', 0.35),
		undo: mix(undo, '#5020c0', 0.35),
		supposed: mix(undo, '#5020c0', 0.35),
	};
	return {
		fills: {
			plain: pale(ink, ...hues.pale),
			'soft-good': pale(
				mix(good, ink, 0.62),
				mix(hues.pale[0], good, 0.36),
				mix(hues.pale[0], good, 0.44),
			),
			deep: deep(hues.pale[0], ...hues.deep),
			visited: deep(hues.pale[0], visited),
			hole: deep(mix(hues.hole, hues.pale[1], 0.3), hues.hole),
			'deep-gold': deep(gold, visited),
			'deep-good': deep(lightened(good), mix(visited, good, 0.14)),
			'deep-bad': tinted(mix(bad, '#500004', 0.84), 0.8, lightened(bad)),
			'deep-warn': tinted(mix(warn, '#401000', 0.78), 0.9, mix(warn, WHITE, 0.45)),
			'deep-undo': violet,
			gold: pale(ink, gold),
			good: pale(mix(good, ink, 0.78), good),
			bad: pale(ink, bad),
			warn: pale(ink, warn),
			pin: deep(WHITE, hues.pin),
			undo: pale(ink, undo),
			cursor: pale(ink, hues.cursor),
			'deep-cursor': deep(WHITE, mix(hues.cursor, '#0038c0', 0.6)),
		},
		pieces: {
			gold: deep(gold, ...hues.deep),
			'soft-good': glowing(good),
			good: deep(lightened(good), ...hues.deep),
			bad: deep(mix(bad, WHITE, 0.55), mix(bad, '#500000', 0.7), mix(bad, '#500000', 0.8)),
			pin: deep(mix(hues.pin, '#b0fff4', 0.8), mix(hues.pin, ink, 0.3)),
			warn: glowing(warn),
			undo: {...glowing(undo), ink: undo},
			'deep-undo': {...violet, ink: mix(undo, WHITE, 0.12)},
		},
		lines: {pale: lines, deep: lines},
		path: {pale: ink, deep: mix(gold, visited, 0.25)},
	};
}

const FADED: LightAndDark = ['#eee9de', '#e6e0d3'];
// prettier-ignore
const INK_LINES = {trail: '#7a4a12', ghost: '#62605c', attack: '#bf2130', undo: '#6c3cc0', supposed: '#6c3cc0'};

/** On a light backdrop the free squares are wood, the others fade to paper, and pieces are dark. */
// prettier-ignore
export const PAPER_BOARD: BoardColours = {
	fills: {
		plain: pale('#1f1710', '#dbaf6e', '#c4914f'), 'soft-good': pale('#14572b', '#9bd08c'),
		deep: deep('#57514a', ...FADED), visited: deep('#57514a', FADED[1]), hole: deep('#b5ad9c', '#fbf8f1'),
		'deep-gold': deep('#7a3d00', FADED[1]), 'deep-good': deep('#12622f', '#d3e6c8'),
		'deep-bad': deep('#a81422', '#f8d0cb'), 'deep-warn': deep('#7a4300', '#fbe3a6'), 'deep-undo': deep('#5a2ca8', '#dfd2f7'),
		gold: pale('#ffffff', '#3b2f24'), good: pale('#0b3519', '#5cc878'), bad: pale('#ffffff', '#bf2130'),
		warn: pale('#1f1710', '#ff9c40'), pin: pale('#ffffff', '#006b75'), undo: pale('#ffffff', '#6c3cc0'),
		cursor: pale('#ffffff', '#1f6fd6'), 'deep-cursor': deep('#0f448f', '#b5d7ff'),
	},
	pieces: {
		gold: deep('#2e241b', ...FADED), 'soft-good': deep('#12622f', '#c9e9c4'), good: deep('#12622f', ...FADED),
		bad: deep('#a81422', '#f8d0cb'), pin: deep('#005f69', '#bfe5e4'), warn: deep('#7a4300', '#fbe3a6'),
		undo: deep('#5a2ca8', '#dfd2f7'), 'deep-undo': deep('#6c3cc0', '#dfd2f7'),
	},
	lines: {pale: INK_LINES, deep: INK_LINES},
	path: {pale: '#1f1710', deep: '#7a3d00'},
};

/**
 * Sixteen colours cannot be mixed, so these are chosen one by one. The Linux console shows a bright
 * background as the plain one, so no two squares are told apart by brightness alone.
 */
export const BASIC_BOARD: BoardColours = {
	fills: {
		plain: pale('black', 'white', 'cyan'),
		'soft-good': pale('black', 'green'),
		deep: deep('whiteBright', 'blackBright', 'blue'),
		visited: deep('whiteBright', 'blue'),
		hole: deep('blackBright', 'black'),
		'deep-gold': deep('yellowBright', 'blue'),
		'deep-good': deep('greenBright', 'black'),
		'deep-bad': deep('redBright', 'black'),
		'deep-warn': deep('yellowBright', 'black'),
		'deep-undo': deep('magentaBright', 'black'),
		gold: pale('black', 'yellowBright'),
		good: pale('black', 'greenBright'),
		bad: deep('whiteBright', 'red'),
		warn: pale('black', 'yellow'),
		pin: pale('black', 'yellow'),
		undo: deep('whiteBright', 'magenta'),
		cursor: deep('whiteBright', 'magenta'),
		'deep-cursor': deep('whiteBright', 'magenta'),
	},
	pieces: {
		gold: deep('yellowBright', 'black'),
		pin: deep('cyanBright', 'black'),
		good: deep('greenBright', 'black'),
	},
	path: {pale: 'black', deep: 'yellowBright'},
	lines: {
		pale: {trail: 'black', ghost: 'blue', attack: 'red', undo: 'magenta', supposed: 'magenta'},
		deep: {
			trail: 'yellowBright',
			ghost: 'white',
			attack: 'redBright',
			undo: 'magentaBright',
			supposed: 'magentaBright',
		},
	},
};
