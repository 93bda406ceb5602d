import chalk, {type BackgroundColorName, type ChalkInstance, type ForegroundColorName} from 'chalk';
import type {Colour} from './colour.ts';

export interface Pen {
	readonly foreground?: Colour | undefined;
	readonly background?: Colour | undefined;
	readonly bold?: boolean | undefined;
	readonly inverse?: boolean | undefined;
}

const indexIn = (colour: Colour) => Number(/\((\d+)\)/.exec(colour)?.[1]);

function withForeground(style: ChalkInstance, colour: Colour): ChalkInstance {
	if (colour.startsWith('#')) return style.hex(colour);
	return colour.startsWith('ansi')
		? style.ansi256(indexIn(colour))
		: style[colour as ForegroundColorName];
}

function withBackground(style: ChalkInstance, colour: Colour): ChalkInstance {
	if (colour.startsWith('#')) return style.bgHex(colour);
	if (colour.startsWith('ansi')) return style.bgAnsi256(indexIn(colour));
	return style[`bg${colour.charAt(0).toUpperCase()}${colour.slice(1)}` as BackgroundColorName];
}

const styles = new Map<string, ChalkInstance>();

/** Styles text as `<Text>` would. A board has too many runs of colour to give each an element. */
export function paint(text: string, {foreground, background, bold, inverse}: Pen): string {
	const key = `${foreground} ${background} ${bold} ${inverse}`;
	let style = styles.get(key);
	if (!style) {
		style = chalk;
		if (foreground) style = withForeground(style, foreground);
		if (background) style = withBackground(style, background);
		if (bold) style = style.bold;
		if (inverse) style = style.inverse;
		styles.set(key, style);
	}
	return style(text);
}
