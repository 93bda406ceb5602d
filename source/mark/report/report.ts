/** Writes the results: as a report for a student, or as JSON for Gradescope. */
import {wrap} from '../../describe/words.ts';
import {totalScore, type CaseFailure, type CaseResult, type MarkedProgram} from '../results.ts';
import {formatNextStep} from './advice.ts';
import {formatComparison} from './comparison.ts';
import {joinCases} from './join-cases.ts';
import {formatCommand, formatTry} from './shell.ts';
import {CONTROLS, escapeControls, PLAIN, WORDS, type ReportStyle, type Shell} from './style.ts';

/** The lines that explain a failure. Unless `isAtHome`, the reader has the work in some other folder. */
function formatDetails(
	failure: CaseFailure,
	command: readonly string[],
	style: ReportStyle,
	isAtHome: boolean,
): string[] {
	const {sentence, input, notes = [], listing = [], expected, got} = failure;
	const wrapped = (text: string) => wrap(escapeControls(text), style.columns);
	// The command is never wrapped, so that it can be copied.
	const tryCommand = formatTry(failure, command, style.shell);
	const watch = `queens-knight queens --program ${isAtHome ? formatCommand(command, style.shell) : '.'}`;
	const watchLabel = style.paint('dim', isAtHome ? 'watch it:' : 'watch it, in your folder:');
	return [
		...wrapped(sentence),
		...(input === undefined ? [] : [`${style.paint('dim', 'try:')} ${tryCommand}`]),
		...notes.flatMap(wrapped),
		...listing.map(escapeControls),
		...(expected && got?.length ? formatComparison(expected, got, style) : []),
		...(failure.canBeWatched ? [`${watchLabel} ${watch}`] : []),
	];
}

export function formatScore({paint}: ReportStyle, score: number, text = String(score)): string {
	return paint('bold', score === 100 ? paint('green', text) : text);
}

const formatTick = ({paint, ticks}: ReportStyle, failure: CaseFailure | undefined) =>
	failure ? paint('red', ticks[1]) : paint('green', ticks[0]);

/** The ticks of a table's row. Words would be too many, so they give a count. */
export function formatTicks(style: ReportStyle, results: readonly CaseResult[]): string {
	if (style.ticks !== WORDS) return results.map(({failure}) => formatTick(style, failure)).join('');
	return `${results.filter(({failure}) => !failure).length} of ${results.length} passed`;
}

/** The lines that follow the cases. */
const listRemarks = ({remarks, notTested, compiler}: MarkedProgram): string[] => [
	...remarks.map(remark => `Remark: ${escapeControls(remark)}`),
	...(notTested ? [`Not tested: ${notTested}.`] : []),
	...(compiler ? [`Built with ${compiler}.`] : []),
];

export function formatReport(marked: MarkedProgram, style: ReportStyle): string {
	const {command, results} = marked;
	const {paint} = style;
	const wrapped = (lines: string[]) => lines.flatMap(line => wrap(line, style.columns)).join('\n');
	if (marked.trouble) return `${wrapped(marked.remarks.map(escapeControls))}\n`;
	const entries = joinCases(results);
	const width = Math.max(...entries.map(({name}) => name.length)) + 2;
	const indent = style.ticks[0].length + 1 + width;
	const inner = {...style, columns: style.columns - indent - 1};
	const cases = entries.map(({name, cases: [result]}) => {
		const {description, failure} = result!;
		const label = `${formatTick(style, failure)} ${failure ? paint('bold', name.padEnd(width)) : name.padEnd(width)}`;
		if (!failure) return label + paint('dim', description);
		// A listing is never wrapped, so one that is too wide starts at the left.
		const wide = failure.listing?.some(line => line.length > inner.columns)
			? failure.listing
			: undefined;
		const [first, ...details] = formatDetails(
			wide ? {...failure, listing: []} : failure,
			command,
			inner,
			!marked.student,
		);
		const below = [
			...details.map(line => ' '.repeat(indent) + line),
			...(wide ?? []).map(line => `  ${escapeControls(line)}`),
		];
		return [label + first, ...below, ...(below.length > 0 ? [''] : [])].join('\n');
	});
	const score = totalScore(results);
	const passed = results.filter(({failure}) => !failure).length;
	const total = `${formatScore(style, score, `${score} of 100`)}: ${passed} of ${results.length} cases passed`;
	const parts = [
		wrapped(formatNextStep(marked)),
		cases.join('\n').trimEnd(),
		wrapped(listRemarks(marked)),
		total,
	];
	return `${parts.filter(Boolean).join('\n\n')}\n`.replace(/ +$/gm, '');
}

/** One line of JSON, which is also a whole Gradescope results.json. */
export function formatJson(marked: MarkedProgram, shell: Shell): string {
	const {command, results, startError, student} = marked;
	const program = command.length === 1 ? command[0]! : formatCommand(command, shell);
	// A compiler's errors are given with only the first of the cases that they fail.
	const cases = joinCases(results).flatMap(({cases}) =>
		cases.map((one, at) => (at === 0 ? one : {...one, failure: {sentence: one.failure!.sentence}})),
	);
	const tests = cases.map(({name, marks, description, failure}) => ({
		name,
		score: failure ? 0 : marks,
		max_score: marks,
		output: failure
			? formatDetails(failure, command, {...PLAIN, shell}, false)
					.join('\n')
					.replace(/ +$/gm, '')
			: description,
		output_format: 'text',
	}));
	const output = startError
		? `${formatCommand(command, shell)} ${startError}.`
		: [...formatNextStep(marked), ...listRemarks(marked)].join('\n') || undefined;
	const line = JSON.stringify({
		score: marked.trouble ? null : totalScore(results),
		output,
		// Gradescope would read the output as HTML, and drop the `<int>` of a compiler's error.
		output_format: 'text',
		extra_data: {program, student: student?.name, id: student?.id},
		tests,
	});
	// JSON leaves alone some characters that a terminal acts on.
	const escapeUnit = (half: string) => `\\u${half.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return `${line.replace(CONTROLS, character => character.split('').map(escapeUnit).join(''))}\n`;
}
