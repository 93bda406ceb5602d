/**
 * The board's colours. Free squares are `pale`, and visited or attacked squares are `deep` (dark).
 * Anything that needs attention is bright, so that it also stands out in greyscale.
 */
import type {SceneLine} from '../../../describe/scenes/scene.ts';
import {mix, type Colour} from './colour.ts';

/** What a square may be filled with. */
export type Fill =
	| 'plain'
	| 'soft-good'
	| 'soft-bad'
	| 'soft-undo'
	| 'deep'
	| 'deep-gold'
	| 'deep-good'
	| 'deep-bad'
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
	 * A piece's picture is bright on dark, because a dark picture would blend with its neighbours.
	 */
	readonly pieces: Readonly<Partial<Record<Fill, SquareColours>>>;
	/** A line with several colours fades. They are listed from its oldest part to its newest. */
	readonly lines: Readonly<Record<Shade, Record<SceneLine['kind'], readonly Colour[]>>>;
	/** The background of the margins, and the colours of the coordinates on it. */
	readonly mat?: Readonly<Record<'colour' | 'quiet' | 'lit', Colour>>;
}

type Hue = 'ink' | 'gold' | 'good' | 'bad' | 'warn' | 'pin' | 'undo' | 'cursor';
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
	const darkened = (hue: Colour) => mix(hue, ink, 0.68);
	const lightened = (hue: Colour) => mix(hue, WHITE, 0.3);
	const soft = (hue: Colour, share: number, mark = darkened(hue)) =>
		pale(mark, mix(hues.pale[0], hue, share), mix(hues.pale[0], hue, share + 0.12));
	const tinted = (hue: Colour, mark = lightened(hue)) =>
		deep(
			mark,
			mix(hues.deep[0], mix(hue, ink, 0.68), 0.7),
			mix(hues.deep[1], mix(hue, ink, 0.77), 0.7),
		);
	const lane = [mix(hues.deep[0], '#5a2cb0', 0.5), mix(hues.deep[1], '#4a2098', 0.5)] as const;
	const glowing = (hue: Colour) => deep(lightened(hue), mix(hue, ink, 0.78));
	return {
		fills: {
			plain: pale(ink, ...hues.pale),
			'soft-good': soft(good, 0.5),
			'soft-bad': soft(bad, 0.3),
			'soft-undo': soft(undo, 0.42),
			deep: deep(hues.pale[0], ...hues.deep),
			'deep-gold': deep(gold, ...hues.deep),
			'deep-good': deep(lightened(good), mix(hues.deep[0], ink, 0.4), mix(hues.deep[1], ink, 0.5)),
			'deep-bad': tinted(bad),
			'deep-undo': deep(mix(undo, WHITE, 0.6), ...lane),
			gold: pale(ink, gold),
			good: pale(ink, good),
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
			undo: glowing(undo),
		},
		lines: {
			pale: {
				trail: [0.6, 0.7, 0.85, 1].map(share => mix(hues.pale[1], ink, share)),
				ghost: [mix(hues.pale[1], ink, 0.7)],
				attack: [mix(bad, '#600000', 0.65)],
				undo: [darkened(undo)],
				supposed: [mix(undo, '#280070', 0.8)],
			},
			deep: {
				trail: [0.7, 0.8, 0.9, 1].map(share => mix(hues.deep[0], gold, share)),
				ghost: [mix(hues.deep[0], WHITE, 0.6)],
				attack: [lightened(bad)],
				undo: [lightened(undo)],
				supposed: [mix(undo, WHITE, 0.5)],
			},
		},
	};
}

/**
 * Sixteen colours cannot be mixed, so these are chosen one by one. The Linux console shows a bright
 * background as the plain one, so no two squares are told apart by brightness alone.
 */
export const BASIC_BOARD: BoardColours = {
	fills: {
		plain: pale('black', 'white', 'cyan'),
		'soft-good': pale('black', 'green'),
		'soft-bad': pale('red', 'white'),
		'soft-undo': pale('blue', 'white'),
		deep: deep('whiteBright', 'blackBright', 'blue'),
		'deep-gold': deep('yellowBright', 'black'),
		'deep-good': deep('whiteBright', 'black', 'blue'),
		'deep-bad': deep('redBright', 'black'),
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
	lines: {
		pale: {
			trail: ['black'],
			ghost: ['blue'],
			attack: ['red'],
			undo: ['magenta'],
			supposed: ['magenta'],
		},
		deep: {
			trail: ['cyanBright', 'whiteBright', 'yellowBright'],
			ghost: ['white'],
			attack: ['redBright'],
			undo: ['magentaBright'],
			supposed: ['whiteBright'],
		},
	},
};
