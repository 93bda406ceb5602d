/** Reads a line of Ink's output as cells, each with the whole of its style. */

export interface Style {
	/** SGR parameters, such as `31` or `48;2;20;23;31`. */
	readonly foreground: string;
	readonly background: string;
	readonly bold: boolean;
	readonly inverse: boolean;
}

export interface Cell {
	readonly character: string;
	readonly style: Style;
}

export const PLAIN: Style = {foreground: '39', background: '49', bold: false, inverse: false};

/** The style after one SGR sequence. Where that resets something, it goes back to `base`. */
function restyle(style: Style, code: string, base: Style): Style {
	const first = Number.parseInt(code || '0');
	if (first === 0) return base;
	if (first === 1 || first === 22) return {...style, bold: first === 1};
	if (first === 7 || first === 27) return {...style, inverse: first === 7};
	if (first === 39) return {...style, foreground: base.foreground};
	if (first === 49) return {...style, background: base.background};
	const tens = Math.floor(first / 10);
	if (tens === 3 || tens === 9) return {...style, foreground: code};
	return tens === 4 || tens === 10 ? {...style, background: code} : style;
}

/** Every character that the app draws is one column wide. */
export function cellsOf(line: string, base: Style): Cell[] {
	const cells: Cell[] = [];
	let style = base;
	for (const [index, part] of line.split('\x1b[').entries()) {
		const end = index === 0 ? -1 : part.indexOf('m');
		if (end >= 0) style = restyle(style, part.slice(0, end), base);
		for (let at = end + 1; at < part.length; at++) cells.push({character: part[at]!, style});
	}
	return cells;
}

/** Whether two cells look the same. A space shows no foreground. */
export function lookAlike(a: Cell, b: Cell): boolean {
	if (a.character !== b.character) return false;
	const [one, other] = [a.style, b.style];
	if (one.background !== other.background || one.inverse !== other.inverse) return false;
	return (
		(a.character === ' ' && !one.inverse) ||
		(one.foreground === other.foreground && one.bold === other.bold)
	);
}

/** The shortest SGR sequence from one style to another. */
export function transition(from: Style, to: Style): string {
	const codes = [];
	if (from.bold !== to.bold) codes.push(to.bold ? 1 : 22);
	if (from.inverse !== to.inverse) codes.push(to.inverse ? 7 : 27);
	if (from.foreground !== to.foreground) codes.push(to.foreground);
	if (from.background !== to.background) codes.push(to.background);
	return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}
