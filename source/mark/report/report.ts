/** Marks as a report for a student, a table for a teacher, and JSON for Gradescope. */
import {plural, wrap} from '../../describe/words.ts';
import {scoreOf, type Failure, type Marks} from '../cases.ts';

export type Shell = 'posix' | 'powershell';

/** How a report looks where it is going. */
export interface Style {
	readonly columns: number;
	/** The shell that the reader will paste a command into. */
	readonly shell: Shell;
	readonly ticks: readonly [passed: string, failed: string];
	readonly paint: (look: 'green' | 'red' | 'bold' | 'dim' | 'inverse', text: string) => string;
}

export const PLAIN: Style = {
	columns: Infinity,
	shell: 'posix',
	ticks: ['✓', '✗'],
	paint: (_, text) => text,
};

/** What a terminal would act on, rather than show. */
const UNSAFE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

const escaped = (text: string): string =>
	text.replace(UNSAFE, character =>
		character === '\t' ? '\\t' : Buffer.from(character).toString('hex').replace(/../g, '\\x$&'),
	);

const LONGEST_LINE = 100;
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

const LOOK_ALIKES = ['0Oo', '1Il|', '.,', ':;'];

function describeCharacter(character: string): string {
	const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
	return `"${character}" (U+${code})`;
}

/** If two lines first differ by a character that is easy to mistake, its column and what it is. */
function findLookAlike(expected: string, got: string) {
	const column = [...expected].findIndex((character, at) => character !== got[at]);
	if (column < 0 || expected.length !== got.length) return undefined;
	const due = expected[column]!.replace('·', ' ');
	const printed = got[column]!;
	const isAlike =
		/[^ -~·↵…]/.test(printed) ||
		LOOK_ALIKES.some(group => group.includes(due) && group.includes(printed));
	const note = `you printed ${describeCharacter(printed)}, not ${describeCharacter(due)}`;
	return isAlike ? {column, note} : undefined;
}

/** Boards stand side by side if they fit, with `<` after each line that differs. */
function comparison(
	expected: readonly string[],
	got: readonly string[],
	{columns, paint}: Style,
): string[] {
	const longest = Math.min(LONGEST_LINE, columns - LABEL_WIDTH);
	const safe = (line: string) => cut(escaped(line.slice(0, longest + 1)), longest);
	const [left, whole] = [expected.map(safe), got.map(safe)];
	const room = columns - widthOf(left) - ' <'.length;
	const gutter = Math.min(4, room - widthOf(whole.filter(line => !isWords(line))));
	const looksLikeBoard = whole.length > left.length - 2 || widthOf(whole) <= widthOf(left);
	const isBeside = left.length > 1 && gutter >= 2 && looksLikeBoard;
	const right = isBeside ? whole.map(line => cut(line, room - gutter)) : whole;

	const markIn = (colour: 'green' | 'red') => (text: string) =>
		paint(colour, text.length > LONGEST_BLOCK ? text : paint('inverse', text));
	const due = left.map((line, at) => marked(line, right[at] ?? '', markIn('green')));
	const printed = right.map((line, at) => marked(line, left[at] ?? '', markIn('red')));
	const [lookAlike] = left.flatMap((line, at) => findLookAlike(line, whole[at] ?? '') ?? []);
	const notes = lookAlike ? wrap(lookAlike.note, columns) : [];
	if (!isBeside) {
		const pointer =
			lookAlike && whole.length === 1 ? [`${' '.repeat(LABEL_WIDTH + lookAlike.column)}^`] : [];
		const labelled = (label: string, lines: string[]) =>
			lines.map((line, at) => paint('dim', (at > 0 ? '' : label).padEnd(LABEL_WIDTH)) + line);
		return [...labelled('expected', due), ...labelled('got', printed), ...pointer, ...notes];
	}
	const [leftWidth, rightWidth] = [widthOf(left) + gutter, widthOf(right) + 1];
	const rows = Array.from({length: Math.max(left.length, right.length)}, (_, at) => {
		const [a = '', b = ''] = [left[at], right[at]];
		const differs = a.replace(/\s/g, '') !== b.replace(/\s/g, '');
		const flag = differs ? ' '.repeat(rightWidth - b.length) + paint('red', '<') : '';
		return (due[at] ?? '') + ' '.repeat(leftWidth - a.length) + (printed[at] ?? '') + flag;
	});
	return [paint('dim', `${'expected'.padEnd(leftWidth)}got`), ...rows, ...notes];
}

/** A word that a shell reads back as it is, and that a terminal does not act on. */
function shellWord(word: string): string {
	if (/^[\w./:+,@-]+$/.test(word)) return word;
	if (escaped(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
	return `$'${escaped(word.replace(/['\\]/g, '\\$&'))}'`;
}

/** PowerShell also takes curly quotes for quotes. */
const powerShellWord = (word: string): string =>
	/^[\w./:\\][\w./:\\-]*$/.test(word) ? word : `'${escaped(word).replace(/['‘-‛]/g, '$&$&')}'`;

export const formatCommand = (command: readonly string[], shell: Shell): string =>
	command.map(shell === 'posix' ? shellWord : powerShellWord).join(' ');

/** A command that gives the program its input again, and stops the output where the fault shows. */
function formatTry(
	{input = '', lines, isCrash}: Failure,
	command: readonly string[],
	shell: Shell,
): string {
	const program = formatCommand(command, shell);
	if (shell === 'powershell') {
		const run = `'${input.trimEnd().replaceAll('\n', "','")}' | & ${program}`;
		return isCrash ? `${run}; "exit $LASTEXITCODE"` : `${run} | Select-Object -First ${lines}`;
	}
	// A shell says nothing of how the middle of a pipeline ends.
	const run = isCrash ? `(${program}; echo "exit $?")` : program;
	return `printf '${input.replaceAll('\n', '\\n')}' | ${run} | head -${lines}`;
}

function detailsOf(failure: Failure, command: readonly string[], style: Style): string[] {
	const {sentence, input, notes = [], expected, got} = failure;
	const wrapped = (text: string) => wrap(escaped(text), style.columns);
	// The command is never wrapped, so that it can be copied.
	const attempt = formatTry(failure, command, style.shell);
	return [
		...wrapped(sentence),
		...(input === undefined ? [] : [`${style.paint('dim', 'try:')} ${attempt}`]),
		...notes.flatMap(wrapped),
		...(expected && got?.length ? comparison(expected, got, style) : []),
	];
}

function scoreIn({paint}: Style, score: number, text = String(score)): string {
	return paint('bold', score === 100 ? paint('green', text) : text);
}

const tickIn = ({paint, ticks}: Style, failure: Failure | undefined) =>
	failure ? paint('red', ticks[1]) : paint('green', ticks[0]);

export function formatReport({command, results}: Marks, style: Style): string {
	const {paint} = style;
	const width = Math.max(...results.map(({name}) => name.length)) + 2;
	const inner = {...style, columns: style.columns - width - 3};
	const cases = results.map(({name, claim, failure}) => {
		const label = `${tickIn(style, failure)} ${failure ? paint('bold', name.padEnd(width)) : name.padEnd(width)}`;
		if (!failure) return label + paint('dim', claim);
		const details = detailsOf(failure, command, inner);
		return label + details.join(`\n${' '.repeat(width + 2)}`) + (details.length > 1 ? '\n' : '');
	});
	const [score, passed] = [scoreOf(results), results.filter(({failure}) => !failure).length];
	const total = `${scoreIn(style, score, `${score} of 100`)}: ${passed} of ${results.length} cases passed`;
	return `${cases.join('\n').trimEnd()}\n\n${total}\n`.replace(/ +$/gm, '');
}

export function formatTable(all: readonly Marks[], style: Style): string {
	const {paint} = style;
	const names = all.map(({command}) => formatCommand(command, style.shell));
	const nameWidth = Math.max('program'.length, ...names.map(({length}) => length)) + 2;
	const ticksWidth = Math.max('cases'.length, ...all.map(({results}) => results.length)) + 2;
	const indent = nameWidth + 'score  '.length + ticksWidth;
	const failedIn = ({results}: Marks) =>
		results.flatMap(({name, failure}) => (failure ? [name] : []));

	const rows = all.map((marks, at) => {
		const {results, refusal} = marks;
		const [score, failed] = [scoreOf(results), failedIn(marks)];
		const ticks = results.map(({failure}) => tickIn(style, failure)).join('');
		const why =
			refusal?.split(':')[0] ?? (failed.length === results.length ? 'all' : failed.join(', '));
		return [
			names[at]!.padEnd(nameWidth),
			scoreIn(style, score, String(score).padStart(5)),
			`  ${ticks}${' '.repeat(ticksWidth - results.length)}`,
			wrap(why, Math.max(20, style.columns - indent - 1)).join(`\n${' '.repeat(indent)}`),
		]
			.join('')
			.trimEnd();
	});
	const scores = all.map(({results}) => scoreOf(results));
	const mean = Math.round(scores.reduce((sum, score) => sum + score) / all.length);
	const full = scores.filter(score => score === 100).length;
	return [
		paint('dim', `${'program'.padEnd(nameWidth)}score  ${'cases'.padEnd(ticksWidth)}failed`),
		...rows,
		`\n${paint('bold', plural(all.length, 'program'))}: ${full} with full marks, and a mean of ${mean}\n`,
	].join('\n');
}

/** A line that is also a Gradescope results.json. */
export function formatJson({command, results, refusal}: Marks, shell: Shell): string {
	const program = command.length === 1 ? command[0]! : formatCommand(command, shell);
	const tests = results.map(({name, marks, claim, failure}) => ({
		name,
		score: failure ? 0 : marks,
		max_score: marks,
		output: failure
			? detailsOf(failure, command, {...PLAIN, shell})
					.join('\n')
					.replace(/ +$/gm, '')
			: claim,
	}));
	const output = refusal && `${formatCommand(command, shell)} ${refusal}.`;
	const line = JSON.stringify({score: scoreOf(results), output, extra_data: {program}, tests});
	// JSON leaves alone some characters that a terminal acts on.
	const unit = (half: string) => `\\u${half.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return `${line.replace(UNSAFE, character => character.split('').map(unit).join(''))}\n`;
}
