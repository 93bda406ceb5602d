import chalk, {type BackgroundColorName, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Colour} from './colour.ts';

export interface TextStyle {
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

/** Makes a function that returns the escape code for a change of style. It caches chalk's codes. */
function createStyleSwitch<Key>(toChalk: (key: Key) => ChalkInstance) {
	const known = new Map<Key, string[]>();
	const around = (key: Key) =>
		known.get(key) ?? known.set(key, toChalk(key)(' ').split(' ')).get(key)!;
	return (from: Key | undefined, to: Key | undefined): string => {
		if (to) return to === from ? '' : around(to)[0]!;
		return from ? around(from)[1]! : '';
	};
}

const foregroundCode = createStyleSwitch(foregroundStyle);
const backgroundCode = createStyleSwitch(backgroundStyle);
const boldCode = createStyleSwitch<boolean>(() => chalk.bold);
const inverseCode = createStyleSwitch<boolean>(() => chalk.inverse);

/** The fewest escape codes that change one style to another. Each code slows Ink down. */
export const switchStyle = (from: TextStyle, to: TextStyle): string =>
	inverseCode(from.inverse, to.inverse) +
	boldCode(from.bold, to.bold) +
	backgroundCode(from.background, to.background) +
	foregroundCode(from.foreground, to.foreground);

/** Styles text as `<Text>` would, without an element for each run of colour. */
export const paint = (text: string, style: TextStyle): string =>
	text && switchStyle({}, style) + text + switchStyle(style, {});
