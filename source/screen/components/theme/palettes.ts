/** The colours of each theme. Where one is `undefined`, the terminal's own shows. */
import type {Tone} from '../../games/content.ts';
import type {ThemeName} from '../../state/state.ts';
import {BASIC_BOARD, mixBoardColours, PAPER_BOARD, type BoardColours} from './board-colours.ts';
import type {Colour} from './colour.ts';

export interface Palette {
	readonly backdrop: Colour | undefined;
	readonly tones: Readonly<Record<Tone, Colour | undefined>>;
	readonly board: BoardColours;
}

// prettier-ignore
export const RICH_PALETTES: Record<ThemeName, Palette> = {
	dark: {
		backdrop: '#161a22',
		tones: {
			plain: '#d3d9e4', strong: '#ffffff', muted: '#8d98ab', faint: '#3d4657', accent: '#7cb8ff',
			good: '#74d99a', bad: '#ff8585', warn: '#f5c760', undo: '#c4a1ff',
		},
		board: mixBoardColours({
			pale: ['#dde3ec', '#a9b9d0'], deep: ['#374157', '#293144'], ink: '#10141c', hole: '#161a22',
			gold: '#ffd25a', good: '#4fcf82', bad: '#ff6b6b', warn: '#ff9d3c', pin: '#00808a', undo: '#b48cff', cursor: '#45a3ff',
		}),
	},
	light: {
		backdrop: '#fbf8f1',
		tones: {
			plain: '#33302b', strong: '#000000', muted: '#6b655a', faint: '#d2cab9', accent: '#1659b8',
			good: '#16753a', bad: '#bf2130', warn: '#8f5a00', undo: '#6c3cc0',
		},
		board: PAPER_BOARD,
	},
	// The hues of Okabe and Ito, which stay apart in the common kinds of colour blindness.
	'high-contrast': {
		backdrop: '#000000',
		tones: {
			plain: '#ffffff', strong: '#ffffff', muted: '#d0d0d0', faint: '#808080', accent: '#f0e442',
			good: '#56b4e9', bad: '#ff8f40', warn: '#f0e442', undo: '#eea5d0',
		},
		board: mixBoardColours({
			pale: ['#ffffff', '#c0c0c0'], deep: ['#3a3a3a', '#262626'], ink: '#000000', hole: '#000000',
			gold: '#f0e442', good: '#2fc79c', bad: '#f57c20', warn: '#e69f00', pin: '#0072b2', undo: '#dc8fba', cursor: '#56b4e9',
		}),
	},
	// The background is not known, so each tone is about as far from black as from white.
	terminal: {
		backdrop: undefined,
		tones: {
			plain: undefined, strong: undefined, muted: '#7c7c7c', faint: '#8a8a8a', accent: '#1a7fe0',
			good: '#149148', bad: '#e5302f', warn: '#b56c00', undo: '#9a5fe0',
		},
		board: mixBoardColours({
			pale: ['#d9dfe8', '#a9b9d0'], deep: ['#39445b', '#2f384d'], ink: '#10141c', hole: '#10141c',
			gold: '#ffd25a', good: '#4fcf82', bad: '#ff7b7b', warn: '#ff9d3c', pin: '#00808a', undo: '#b995ff', cursor: '#5cb0ff',
		}),
	},
};

/** The background may be white like the squares, so this board has a black border. */
const MATTED_BOARD = {...BASIC_BOARD, mat: {colour: 'black', quiet: 'white', lit: 'cyanBright'}};

// prettier-ignore
export const BASIC_PALETTES: Record<ThemeName, Palette> = {
	dark: {
		backdrop: 'black',
		tones: {
			plain: 'white', strong: 'whiteBright', muted: 'white', faint: 'blackBright', accent: 'cyanBright',
			good: 'greenBright', bad: 'redBright', warn: 'yellowBright', undo: 'magentaBright',
		},
		board: BASIC_BOARD,
	},
	light: {
		backdrop: 'whiteBright',
		tones: {
			plain: 'black', strong: 'black', muted: 'blackBright', faint: 'white', accent: 'blue',
			good: 'green', bad: 'red', warn: 'red', undo: 'magenta',
		},
		board: MATTED_BOARD,
	},
	'high-contrast': {
		backdrop: 'black',
		tones: {
			plain: 'whiteBright', strong: 'whiteBright', muted: 'white', faint: 'white', accent: 'yellowBright',
			good: 'cyanBright', bad: 'yellowBright', warn: 'yellowBright', undo: 'magentaBright',
		},
		board: BASIC_BOARD,
	},
	// Green, yellow and cyan are hard to read on white, and plain blue is hard to read on black.
	terminal: {
		backdrop: undefined,
		tones: {
			plain: undefined, strong: undefined, muted: undefined, faint: 'blackBright', accent: 'blueBright',
			good: undefined, bad: 'redBright', warn: 'redBright', undo: 'magenta',
		},
		board: MATTED_BOARD,
	},
};
