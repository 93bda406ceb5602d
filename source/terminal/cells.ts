/** Reads a line of Ink's output as cells, each with the whole of its style. */

export interface Style {
	/** SGR parameters, such as `31` or `48;2;20;23;31`. */
	readonly foreground: string;
	readonly background: string;
	readonly bold: boolean;
	readonly inverse: boolean;
}

type Pen = {-readonly [Key in keyof Style]: Style[Key]};

export interface Cell {
	readonly character: string;
	readonly style: Style;
}

export const PLAIN: Style = {foreground: '39', background: '49', bold: false, inverse: false};

/** Applies one SGR sequence. Where it resets something, that goes back to `base`. */
function restyle(style: Pen, code: string, base: Style): void {
	const first = Number.parseInt(code || '0');
	const tens = Math.floor(first / 10);
	if (first === 0) Object.assign(style, base);
	else if (first === 1 || first === 22) style.bold = first === 1;
	else if (first === 7 || first === 27) style.inverse = first === 7;
	else if (tens === 3 || tens === 9) style.foreground = first === 39 ? base.foreground : code;
	else if (tens === 4 || tens === 10) style.background = first === 49 ? base.background : code;
}

/** The cells of a line, by column, with holes where nothing is drawn. Each is one column wide. */
export function cellsOf(line: string, base: Style): Array<Cell | undefined> {
	const cells: Cell[] = [];
	const pen: Pen = {...base};
	let style: Style | undefined;
	let column = 0;
	for (let at = 0; at < line.length; at++) {
		if (line[at] !== '\x1b') {
			cells[column++] = {character: line[at]!, style: (style ??= {...pen})};
			continue;
		}
		const start = at + 2;
		while (at < line.length && line[at] !== 'm' && line[at] !== 'G') at++;
		if (line[at] === 'G') column = Number(line.slice(start, at)) - 1;
		else restyle(pen, line.slice(start, at), base);
		style = undefined;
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
