import chalk, {type BackgroundColorName, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Colour} from './colour.ts';

export interface Pen {
	readonly foreground?: Colour | undefined;
	readonly background?: Colour | undefined;
	readonly bold?: boolean | undefined;
	readonly inverse?: boolean | undefined;
}

const indexIn = (colour: Colour) => Number(/\((\d+)\)/.exec(colour)?.[1]);

function foregroundStyle(colour: Colour): ChalkInstance {
	if (colour.startsWith('#')) return chalk.hex(colour);
	return colour.startsWith('ansi')
		? chalk.ansi256(indexIn(colour))
		: chalk[colour as ForegroundColorName];
}

function backgroundStyle(colour: Colour): ChalkInstance {
	if (colour.startsWith('#')) return chalk.bgHex(colour);
	if (colour.startsWith('ansi')) return chalk.bgAnsi256(indexIn(colour));
	return chalk[`bg${colour.charAt(0).toUpperCase()}${colour.slice(1)}` as BackgroundColorName];
}

const foregrounds = new Map<Colour, ChalkInstance>();
const backgrounds = new Map<Colour, ChalkInstance>();

function cached(
	styles: Map<Colour, ChalkInstance>,
	colour: Colour,
	make: (colour: Colour) => ChalkInstance,
): ChalkInstance {
	return styles.get(colour) ?? styles.set(colour, make(colour)).get(colour)!;
}

/** Styles text as `<Text>` would. A board has too many runs of colour to give each an element. */
export function paint(text: string, {foreground, background, bold, inverse}: Pen): string {
	let painted = text;
	if (foreground) painted = cached(foregrounds, foreground, foregroundStyle)(painted);
	if (background) painted = cached(backgrounds, background, backgroundStyle)(painted);
	if (bold) painted = chalk.bold(painted);
	return inverse ? chalk.inverse(painted) : painted;
}
