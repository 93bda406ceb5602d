/** What was expected and what was printed, with the difference marked. */
import {escaped, type Style} from './style.ts';

const LONGEST_LINE = 64;
const LABEL_WIDTH = 'expected  '.length;
/** A longer difference shows well enough by its colour alone. */
const LONGEST_BLOCK = 8;

const isWords = (line: string) => /[a-z]{2}|·/.test(line);
const cut = (line: string, width: number) =>
	line.length > width ? `${line.slice(0, width - 1)}…` : line;
const widthOf = (lines: string[]) => Math.max(LABEL_WIDTH - 2, ...lines.map(({length}) => length));

/** Words differ from where they part to where they meet again, and a board's row cell by cell. */
function marked(line: string, other: string, mark: (text: string) => string): string {
	if (!isWords(line)) {
		const cells = other.match(/\S+/g) ?? [];
		return line.replace(/\S+/g, cell => (cell === cells.shift() ? cell : mark(cell)));
	}
	let [start, end] = [0, 0];
	const shorter = Math.min(line.length, other.length);
	while (start < shorter && line[start] === other[start]) start++;
	while (start > 0 && start + end < shorter && line.at(-1 - end) === other.at(-1 - end)) end++;
	end = line.length - end;
	return line.slice(0, start) + (start < end ? mark(line.slice(start, end)) : '') + line.slice(end);
}

/** Boards stand side by side if they fit, with `<` after each line that differs. */
export function comparison(
	expected: readonly string[],
	got: readonly string[],
	{columns, paint}: Style,
): string[] {
	const safe = (line: string) => escaped(cut(line, LONGEST_LINE));
	const [left, whole] = [expected.map(safe), got.map(safe)];
	const room = columns - widthOf(left) - ' <'.length;
	const gutter = Math.min(4, room - widthOf(whole.filter(line => !isWords(line))));
	const isBeside = left.length > 1 && gutter >= 2;
	const right = isBeside ? whole.map(line => cut(line, room - gutter)) : whole;

	const markIn = (colour: 'green' | 'red') => (text: string) =>
		paint(colour, text.length > LONGEST_BLOCK ? text : paint('inverse', text));
	const due = left.map((line, at) => marked(line, right[at] ?? '', markIn('green')));
	const printed = right.map((line, at) => marked(line, left[at] ?? '', markIn('red')));
	if (!isBeside) {
		const labelled = (label: string, lines: string[]) =>
			lines.map((line, at) => paint('dim', (at > 0 ? '' : label).padEnd(LABEL_WIDTH)) + line);
		return [...labelled('expected', due), ...labelled('got', printed)];
	}
	const [leftWidth, rightWidth] = [widthOf(left) + gutter, widthOf(right) + 1];
	const rows = Array.from({length: Math.max(left.length, right.length)}, (_, at) => {
		const [a = '', b = ''] = [left[at], right[at]];
		const differs = a.replace(/\s/g, '') !== b.replace(/\s/g, '');
		const flag = differs ? ' '.repeat(rightWidth - b.length) + paint('red', '<') : '';
		return (due[at] ?? '') + ' '.repeat(leftWidth - a.length) + (printed[at] ?? '') + flag;
	});
	return [paint('dim', `${'expected'.padEnd(leftWidth)}got`), ...rows];
}
