/** Parses a line of Ink's output into cells, each with one character and its full style. */

export interface CellStyle {
	/** Parameters of an SGR escape sequence (`ESC [ … m`), such as `31` or `48;2;20;23;31`. */
	readonly foreground: string;
	readonly background: string;
	/** Bold, underline and the like: a bit for the SGR parameter that turns each on. */
	readonly attributes: number;
}

type MutableStyle = {-readonly [Key in keyof CellStyle]: CellStyle[Key]};

export interface TerminalCell {
	readonly character: string;
	readonly style: CellStyle;
}

export const DEFAULT_STYLE: CellStyle = {foreground: '39', background: '49', attributes: 0};

const BOLD = 1;
const DIM = 2;
const ITALIC = 3;
const UNDERLINE = 4;
const INVERSE = 7;
const ATTRIBUTES = [BOLD, DIM, ITALIC, UNDERLINE, INVERSE];
const bit = (attribute: number) => 1 << attribute;
/** The parameters that turn attributes off. Bold and dim share one. */
const ATTRIBUTE_RESETS = new Map([
	[22, bit(BOLD) | bit(DIM)],
	[23, bit(ITALIC)],
	[24, bit(UNDERLINE)],
	[27, bit(INVERSE)],
]);
const SHOWN_BY_A_SPACE = bit(UNDERLINE) | bit(INVERSE);

/** Applies one SGR sequence. Where it resets something, that goes back to `base`. */
function restyle(style: MutableStyle, code: string, base: CellStyle): void {
	const first = Number.parseInt(code || '0');
	const tens = Math.floor(first / 10);
	if (first === 0) Object.assign(style, base);
	else if (tens === 3 || tens === 9) style.foreground = first === 39 ? base.foreground : code;
	else if (tens === 4 || tens === 10) style.background = first === 49 ? base.background : code;
	else if (ATTRIBUTES.includes(first)) style.attributes |= bit(first);
	else style.attributes &= ~(ATTRIBUTE_RESETS.get(first) ?? 0);
}

/** The cells of a line, by column. Each is one column wide. */
export function parseCells(line: string, base: CellStyle): TerminalCell[] {
	const cells: TerminalCell[] = [];
	const pen: MutableStyle = {...base};
	let style: CellStyle | undefined;
	for (let at = 0; at < line.length; at++) {
		if (line[at] !== '\x1b') {
			cells.push({character: line[at]!, style: (style ??= {...pen})});
			continue;
		}
		const start = at + 2;
		while (at < line.length && line[at] !== 'm') at++;
		restyle(pen, line.slice(start, at), base);
		style = undefined;
	}
	return cells;
}

/** Whether two cells look the same. A bare space shows only its background. */
export function lookAlike(a: TerminalCell, b: TerminalCell): boolean {
	const one = a.style;
	const other = b.style;
	if (a.character !== b.character || one.background !== other.background) return false;
	return (
		(a.character === ' ' && ((one.attributes | other.attributes) & SHOWN_BY_A_SPACE) === 0) ||
		(one.foreground === other.foreground && one.attributes === other.attributes)
	);
}

function attributeCodes(from: number, to: number): number[] {
	const codes = [];
	let kept = from;
	for (const [ending, ended] of ATTRIBUTE_RESETS) {
		if ((from & ~to & ended) === 0) continue;
		codes.push(ending);
		kept &= ~ended;
	}
	return [...codes, ...ATTRIBUTES.filter(attribute => to & ~kept & bit(attribute))];
}

/** The shortest SGR sequence from one style to another. */
export function formatStyleChange(from: CellStyle, to: CellStyle): string {
	const codes: Array<number | string> =
		from.attributes === to.attributes ? [] : attributeCodes(from.attributes, to.attributes);
	if (from.foreground !== to.foreground) codes.push(to.foreground);
	if (from.background !== to.background) codes.push(to.background);
	return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}
