/** The colours of each theme. A theme paints its own backdrop, so the terminal's makes no difference. */
import type {Tone} from '../../game/puzzles/spans.ts';
import type {ThemeName} from '../../game/state/state.ts';
import {mix, type Colour} from './colour.ts';

/** What a square may be filled with. */
export type Fill =
	| 'plain'
	| 'shade'
	| 'trail'
	| 'gold'
	| 'good'
	| 'soft-good'
	| 'bad'
	| 'soft-bad'
	| 'warn'
	| 'pin'
	| 'undo'
	| 'soft-undo'
	| 'cursor';
/** What may be drawn on a square. */
export type Ink = 'dark' | 'light' | 'faint' | 'good' | 'bad' | 'undo' | 'trail' | 'cursor';

export interface Palette {
	readonly backdrop: Colour;
	readonly tones: Readonly<Record<Tone, Colour>>;
	/** On a light square and on a dark one. */
	readonly fills: Readonly<Record<Fill, readonly [Colour, Colour]>>;
	readonly inks: Readonly<Record<Ink, Colour>>;
}

type Hues = Record<
	| 'light'
	| 'dark'
	| 'ink'
	| 'shade'
	| 'trail'
	| 'gold'
	| 'good'
	| 'bad'
	| 'warn'
	| 'pin'
	| 'undo'
	| 'cursor',
	string
>;

function boardFrom(hues: Hues): Pick<Palette, 'fills' | 'inks'> {
	const tinted = (hue: string, share: number) =>
		[mix(hues.light, hue, share), mix(hues.dark, hue, share)] as const;
	// Pale fills start nearer the light square, where the dark one would muddy them.
	const soft = (hue: string, share: number) =>
		[mix(hues.light, hue, share), mix(mix(hues.light, hues.dark, 0.3), hue, share + 0.08)] as const;
	const deep = (hue: string) => mix(hue, hues.ink, 0.58);
	return {
		fills: {
			plain: [hues.light, hues.dark],
			shade: tinted(hues.shade, 0.64),
			trail: soft(hues.trail, 0.7),
			gold: tinted(hues.gold, 1),
			good: tinted(hues.good, 0.95),
			'soft-good': soft(hues.good, 0.55),
			bad: tinted(hues.bad, 1),
			'soft-bad': soft(hues.bad, 0.33),
			warn: tinted(hues.warn, 1),
			pin: tinted(hues.pin, 0.85),
			undo: tinted(hues.undo, 1),
			'soft-undo': soft(hues.undo, 0.38),
			cursor: tinted(hues.cursor, 1),
		},
		inks: {
			dark: hues.ink,
			light: '#ffffff',
			faint: hues.dark,
			good: deep(hues.good),
			bad: mix(hues.bad, hues.ink, 0.33),
			undo: deep(hues.undo),
			trail: mix(hues.trail, hues.ink, 0.35),
			cursor: hues.cursor,
		},
	};
}

// prettier-ignore
export const RICH_PALETTES: Record<ThemeName, Palette> = {
	dark: {
		backdrop: '#161a22',
		tones: {
			plain: '#d3d9e4', strong: '#ffffff', muted: '#8d98ab', faint: '#3d4657', accent: '#7cb8ff',
			good: '#74d99a', bad: '#ff8585', warn: '#f5c760', undo: '#c4a1ff',
		},
		...boardFrom({
			light: '#dde3ec', dark: '#9dafc9', ink: '#10141c', shade: '#1f3052', trail: '#ecc98c', gold: '#ffd25a',
			good: '#4fcf82', bad: '#d93644', warn: '#ff9d3c', pin: '#5fd7d7', undo: '#875fd7', cursor: '#1f5fe0',
		}),
	},
	light: {
		backdrop: '#fbf8f1',
		tones: {
			plain: '#33302b', strong: '#000000', muted: '#6b655a', faint: '#d2cab9', accent: '#1659b8',
			good: '#16753a', bad: '#bf2130', warn: '#8f5a00', undo: '#6c3cc0',
		},
		...boardFrom({
			light: '#f2dfbd', dark: '#d0ab80', ink: '#1f1710', shade: '#573a22', trail: '#87b7d7', gold: '#ffd23c',
			good: '#5cc878', bad: '#d0303c', warn: '#ff9030', pin: '#5fcfd7', undo: '#875fd7', cursor: '#1659d0',
		}),
	},
	// The hues of Okabe and Ito, which stay apart in the common kinds of colour blindness.
	'high-contrast': {
		backdrop: '#000000',
		tones: {
			plain: '#ffffff', strong: '#ffffff', muted: '#d0d0d0', faint: '#808080', accent: '#f0e442',
			good: '#56b4e9', bad: '#ff8f40', warn: '#f0e442', undo: '#eea5d0',
		},
		...boardFrom({
			light: '#ffffff', dark: '#c0c0c0', ink: '#000000', shade: '#202020', trail: '#f0e442', gold: '#e69f00',
			good: '#56b4e9', bad: '#b34a00', warn: '#cc79a7', pin: '#009e73', undo: '#8a3d68', cursor: '#0060a0',
		}),
	},
};

/** Sixteen colours cannot be mixed, so these are chosen one by one. */
// prettier-ignore
const BASIC_BOARD: Pick<Palette, 'fills' | 'inks'> = {
	fills: {
		plain: ['whiteBright', 'white'], shade: ['blackBright', 'blackBright'], trail: ['yellow', 'yellow'],
		gold: ['yellowBright', 'yellowBright'], good: ['green', 'green'], 'soft-good': ['greenBright', 'greenBright'],
		bad: ['red', 'red'], 'soft-bad': ['whiteBright', 'white'], warn: ['redBright', 'redBright'], pin: ['cyan', 'cyan'],
		undo: ['magenta', 'magenta'], 'soft-undo': ['whiteBright', 'white'], cursor: ['blue', 'blue'],
	},
	inks: {
		dark: 'black', light: 'whiteBright', faint: 'black', good: 'black',
		bad: 'red', undo: 'magenta', trail: 'blackBright', cursor: 'blue',
	},
};

// prettier-ignore
export const BASIC_PALETTES: Record<ThemeName, Palette> = {
	dark: {
		backdrop: 'black',
		tones: {
			plain: 'white', strong: 'whiteBright', muted: 'white', faint: 'blackBright', accent: 'cyanBright',
			good: 'greenBright', bad: 'redBright', warn: 'yellowBright', undo: 'magentaBright',
		},
		...BASIC_BOARD,
	},
	light: {
		backdrop: 'whiteBright',
		tones: {
			plain: 'black', strong: 'black', muted: 'blackBright', faint: 'white', accent: 'blue',
			good: 'green', bad: 'red', warn: 'red', undo: 'magenta',
		},
		...BASIC_BOARD,
	},
	'high-contrast': {
		backdrop: 'black',
		tones: {
			plain: 'whiteBright', strong: 'whiteBright', muted: 'white', faint: 'white', accent: 'yellowBright',
			good: 'cyanBright', bad: 'yellowBright', warn: 'yellowBright', undo: 'magentaBright',
		},
		...BASIC_BOARD,
		fills: {...BASIC_BOARD.fills, good: ['cyanBright', 'cyanBright'], 'soft-good': ['cyanBright', 'cyanBright']},
	},
};
