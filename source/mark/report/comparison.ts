/** Shows the lines that were expected with the lines that a program printed. */
import {wrap} from '../../describe/words.ts';
import {escapeControls, WORDS, type ReportStyle} from './style.ts';

const LONGEST_LINE = 100;
const LABEL_WIDTH = 'expected  '.length;
/** A difference up to this long is also shown in inverse, so that it is easy to find. */
const LONGEST_INVERSE = 8;

const isWords = (line: string) => /[a-z]{2}|·/.test(line);
const cut = (line: string, width: number) =>
	line.length > width ? `${line.slice(0, width - 1)}…` : line;
const measureWidth = (lines: string[]) =>
	Math.max(LABEL_WIDTH - 2, ...lines.map(({length}) => length));

/** Highlights the cells that differ in a board's row, or the part that differs in a line of words. */
function highlightDifference(
	line: string,
	other: string,
	highlight: (text: string) => string,
): string {
	if (!isWords(line)) {
		const cells = other.match(/\S+/g) ?? [];
		return line.replace(/\S+/g, cell => (cell === cells.shift() ? cell : highlight(cell)));
	}
	let start = 0;
	let end = 0;
	const shorter = Math.min(line.length, other.length);
	while (start < shorter && line[start] === other[start]) start++;
	while (start > 0 && start + end < shorter && line.at(-1 - end) === other.at(-1 - end)) end++;
	end = line.length - end;
	return (
		line.slice(0, start) + (start < end ? highlight(line.slice(start, end)) : '') + line.slice(end)
	);
}

const LOOK_ALIKES = ['0Oo', '1Il|', '.,', ':;'];

function describeCharacter(character: string): string {
	const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
	return `"${character}" (U+${code})`;
}

/** Finds the first difference between two lines, if it is a character that is easy to mistake. */
function findLookAlike(expected: string, got: string) {
	const column = [...expected].findIndex((character, at) => character !== got[at]);
	if (column < 0 || expected.length !== got.length) return undefined;
	const wanted = expected[column]!.replace('·', ' ');
	const printed = got[column]!;
	const isAlike =
		/[^ -~·↵…]/.test(printed) ||
		LOOK_ALIKES.some(group => group.includes(wanted) && group.includes(printed));
	const note = `you printed ${describeCharacter(printed)}, not ${describeCharacter(wanted)}`;
	return isAlike ? {column, note} : undefined;
}

/** Boards stand side by side if they fit, with `<` after each line that differs. */
export function formatComparison(
	expected: readonly string[],
	got: readonly string[],
	{columns, paint, ticks}: ReportStyle,
): string[] {
	const longest = Math.min(LONGEST_LINE, columns - LABEL_WIDTH);
	const safe = (line: string) => cut(escapeControls(line.slice(0, longest + 1)), longest);
	const left = expected.map(safe);
	const uncut = got.map(safe);
	const room = columns - measureWidth(left) - ' <'.length;
	const gap = Math.min(4, room - measureWidth(uncut.filter(line => !isWords(line))));
	const looksLikeBoard =
		uncut.length > left.length - 2 || measureWidth(uncut) <= measureWidth(left);
	// A screen reader would read two boards across, a row of each.
	const isBeside = ticks !== WORDS && left.length > 1 && gap >= 2 && looksLikeBoard;
	const right = isBeside ? uncut.map(line => cut(line, room - gap)) : uncut;

	const highlightIn = (colour: 'green' | 'red') => (text: string) =>
		paint(colour, text.length > LONGEST_INVERSE ? text : paint('inverse', text));
	const shown = left.map((line, at) =>
		highlightDifference(line, right[at] ?? '', highlightIn('green')),
	);
	const printed = right.map((line, at) =>
		highlightDifference(line, left[at] ?? '', highlightIn('red')),
	);
	const [lookAlike] = left.flatMap((line, at) => findLookAlike(line, uncut[at] ?? '') ?? []);
	const notes = lookAlike ? wrap(lookAlike.note, columns) : [];
	if (!isBeside) {
		const pointer =
			lookAlike && uncut.length === 1 ? [`${' '.repeat(LABEL_WIDTH + lookAlike.column)}^`] : [];
		const labelled = (label: string, lines: string[]) =>
			lines.map((line, at) => paint('dim', (at > 0 ? '' : label).padEnd(LABEL_WIDTH)) + line);
		return [...labelled('expected', shown), ...labelled('got', printed), ...pointer, ...notes];
	}
	const leftWidth = measureWidth(left) + gap;
	const rightWidth = measureWidth(right) + 1;
	const rows = Array.from({length: Math.max(left.length, right.length)}, (_, at) => {
		const a = left[at] ?? '';
		const b = right[at] ?? '';
		const differs = a.replace(/\s/g, '') !== b.replace(/\s/g, '');
		const flag = differs ? ' '.repeat(rightWidth - b.length) + paint('red', '<') : '';
		return (shown[at] ?? '') + ' '.repeat(leftWidth - a.length) + (printed[at] ?? '') + flag;
	});
	return [paint('dim', `${'expected'.padEnd(leftWidth)}got`), ...rows, ...notes];
}
