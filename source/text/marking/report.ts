/** Marks as a report for a student, a table for a teacher, and JSON for Gradescope. */
import {plural} from '../words.ts';
import {wrap} from '../wrap.ts';
import {scoreOf, type Failure, type Marks} from './cases.ts';

type Paint = (text: string) => string;

export interface Style {
	readonly columns: number;
	readonly ticks: readonly [passed: string, failed: string];
	readonly paint: Readonly<Record<'green' | 'red' | 'bold' | 'dim' | 'inverse', Paint>>;
}

const asIs: Paint = text => text;
export const PLAIN: Style = {
	columns: Infinity,
	ticks: ['✓', '✗'],
	paint: {green: asIs, red: asIs, bold: asIs, dim: asIs, inverse: asIs},
};

const UNSAFE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;
const LONGEST_LINE = 64;
const GUTTER = 4;

const escaped = (text: string) =>
	text.replace(UNSAFE, character =>
		character === '\t' ? '\\t' : Buffer.from(character).toString('hex').replace(/../g, '\\x$&'),
	);

/** A word that a shell reads back as it is, and that a terminal does not act on. */
function shellWord(word: string): string {
	if (/^[\w./:+,@-]+$/.test(word)) return word;
	if (escaped(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
	return `$'${escaped(word.replace(/['\\]/g, '\\$&'))}'`;
}

export const formatCommand = (command: readonly string[]): string =>
	command.map(shellWord).join(' ');

/** Each word that is not in the other line's place stands out. */
function marked(line: string, other: string, paint: Paint): string {
	if (line.includes('·') || /[a-z]{2}/.test(line)) {
		let [start, end] = [0, 0];
		const shorter = Math.min(line.length, other.length);
		while (start < shorter && line[start] === other[start]) start++;
		while (start + end < shorter && line.at(-1 - end) === other.at(-1 - end)) end++;
		const differing = line.slice(start, line.length - end);
		return line.slice(0, start) + (differing && paint(differing)) + line.slice(line.length - end);
	}
	const others = other.match(/\S+/g) ?? [];
	let at = 0;
	return line.replace(/\S+/g, word => (word === others[at++] ? word : paint(word)));
}

/** The two side by side, with `<` after each line that differs, or else one above the other. */
function comparison(expected: readonly string[], got: readonly string[], style: Style): string[] {
	const {green, red, dim, inverse} = style.paint;
	const shown = (line: string) =>
		escaped(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
	const [left, right] = [expected.map(shown), got.map(shown)];
	const due = (at: number) => marked(left[at] ?? '', right[at] ?? '', text => green(inverse(text)));
	const printed = (at: number) =>
		marked(right[at] ?? '', left[at] ?? '', text => red(inverse(text)));
	const widthOf = (lines: string[]) =>
		Math.max('expected'.length, ...lines.map(({length}) => length));
	const [leftWidth, rightWidth] = [widthOf(left) + GUTTER, widthOf(right)];

	if (left.length === 1 || leftWidth + rightWidth + 2 > Math.min(style.columns, 100)) {
		const labelled = (label: string) => (line: string, at: number) =>
			dim((at === 0 ? label : '').padEnd(10)) + line;
		return [
			...left.map((_, at) => due(at)).map(labelled('expected')),
			...right.map((_, at) => printed(at)).map(labelled('got')),
		];
	}
	const rows = Array.from({length: Math.max(left.length, right.length)}, (_, at) => {
		const [a = '', b = ''] = [left[at], right[at]];
		const differs = a.replace(/\s/g, '') !== b.replace(/\s/g, '');
		const flag = differs ? ' '.repeat(rightWidth - b.length + 1) + red('<') : '';
		return due(at) + ' '.repeat(leftWidth - a.length) + printed(at) + flag;
	});
	return [dim(`${'expected'.padEnd(leftWidth)}got`), ...rows];
}

function detailsOf(failure: Failure, command: readonly string[], style: Style): string[] {
	const {sentence, input, lines = 0, notes = [], expected, got} = failure;
	const wrapped = (text: string) => wrap(escaped(text), style.columns);
	const head = `head -${Math.max(40, Math.ceil(lines / 10) * 10)}`;
	// The command is never wrapped, so that it can be copied.
	const attempt = `printf '${input?.replaceAll('\n', '\\n')}' | ${formatCommand(command)} | ${head}`;
	return [
		...wrapped(sentence),
		...(input === undefined ? [] : [`${style.paint.dim('try:')} ${attempt}`]),
		...notes.flatMap(wrapped),
		...(expected && got?.length ? comparison(expected, got, style) : []),
	];
}

function scoreIn({paint}: Style, score: number, text = String(score)): string {
	return paint.bold(score === 100 ? paint.green(text) : text);
}

const tickIn = ({paint, ticks}: Style, failure: Failure | undefined) =>
	failure ? paint.red(ticks[1]) : paint.green(ticks[0]);

export function formatReport({command, results}: Marks, style: Style): string {
	const {bold, dim} = style.paint;
	const width = Math.max(...results.map(({name}) => name.length)) + 2;
	const inner = {...style, columns: style.columns - width - 3};
	const cases = results.map(({name, claim, failure}) => {
		const label = `${tickIn(style, failure)} ${(failure ? bold : asIs)(name.padEnd(width))}`;
		if (!failure) return label + dim(claim);
		const details = detailsOf(failure, command, inner);
		return label + details.join(`\n${' '.repeat(width + 2)}`) + (details.length > 1 ? '\n' : '');
	});
	const [score, passed] = [scoreOf(results), results.filter(({failure}) => !failure).length];
	const total = `${scoreIn(style, score, `${score} of 100`)}: ${passed} of ${results.length} cases passed`;
	return `${cases.join('\n').trimEnd()}\n\n${total}\n`.replace(/ +$/gm, '');
}

export function formatTable(all: readonly Marks[], style: Style): string {
	const {dim, bold} = style.paint;
	const names = all.map(({command}) => formatCommand(command));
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
		dim(`${'program'.padEnd(nameWidth)}score  ${'cases'.padEnd(ticksWidth)}failed`),
		...rows,
		`\n${bold(plural(all.length, 'program'))}: ${full} with full marks, and a mean of ${mean}\n`,
	].join('\n');
}

/** A line that is also a Gradescope results.json. */
export function formatJson({command, results, refusal}: Marks): string {
	const program = command.length === 1 ? command[0]! : formatCommand(command);
	const tests = results.map(({name, marks, claim, failure}) => ({
		name,
		score: failure ? 0 : marks,
		max_score: marks,
		output: failure ? detailsOf(failure, command, PLAIN).join('\n').replace(/ +$/gm, '') : claim,
	}));
	const output = refusal && `${formatCommand(command)} ${refusal}.`;
	const line = JSON.stringify({score: scoreOf(results), output, extra_data: {program}, tests});
	// JSON leaves alone some characters that a terminal acts on.
	const unit = (half: string) => `\\u${half.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return `${line.replace(UNSAFE, character => character.split('').map(unit).join(''))}\n`;
}
