/** Writes the results: as a report for a student, or as JSON for Gradescope. */
import {wrap} from '../../describe/words.ts';
import {totalScore, type CaseFailure, type CaseResult, type MarkedProgram} from '../results.ts';
import {formatNextStep} from './advice.ts';
import {formatComparison} from './comparison.ts';
import {formatCommand, formatTry} from './shell.ts';
import {CONTROLS, escapeControls, PLAIN, type ReportStyle, type Shell} from './style.ts';

/** The lines that explain a failure. */
function formatDetails(
	failure: CaseFailure,
	command: readonly string[],
	style: ReportStyle,
): string[] {
	const {sentence, input, notes = [], listing = [], expected, got} = failure;
	const wrapped = (text: string) => wrap(escapeControls(text), style.columns);
	// The command is never wrapped, so that it can be copied.
	const tryCommand = formatTry(failure, command, style.shell);
	return [
		...wrapped(sentence),
		...(input === undefined ? [] : [`${style.paint('dim', 'try:')} ${tryCommand}`]),
		...notes.flatMap(wrapped),
		...listing.map(escapeControls),
		...(expected && got?.length ? formatComparison(expected, got, style) : []),
	];
}

export function formatScore({paint}: ReportStyle, score: number, text = String(score)): string {
	return paint('bold', score === 100 ? paint('green', text) : text);
}

export const formatTick = ({paint, ticks}: ReportStyle, failure: CaseFailure | undefined) =>
	failure ? paint('red', ticks[1]) : paint('green', ticks[0]);

/** The lines that follow the cases. */
const listRemarks = ({remarks, notTested}: MarkedProgram): string[] => [
	...remarks.map(remark => `Remark: ${escapeControls(remark)}`),
	...(notTested ? [`Not tested: ${notTested}.`] : []),
];

/** The earlier case with the very same long failure, as when a file does not compile. */
function findSameFailure(results: readonly CaseResult[], at: number): CaseResult | undefined {
	const {failure} = results[at]!;
	if (!failure?.advice) return undefined;
	return results
		.slice(0, at)
		.find(other => JSON.stringify(other.failure) === JSON.stringify(failure));
}

export function formatReport(marked: MarkedProgram, style: ReportStyle): string {
	const {command, results} = marked;
	const {paint} = style;
	const width = Math.max(...results.map(({name}) => name.length)) + 2;
	const inner = {...style, columns: style.columns - width - 3};
	const cases = results.map(({name, description, failure}, at) => {
		const label = `${formatTick(style, failure)} ${failure ? paint('bold', name.padEnd(width)) : name.padEnd(width)}`;
		if (!failure) return label + paint('dim', description);
		const isRepeat = findSameFailure(results, at) !== undefined;
		const shown: CaseFailure = isRepeat ? {sentence: failure.sentence} : failure;
		// A listing is never wrapped, so one that is too wide starts at the left.
		const wide = shown.listing?.some(line => line.length > inner.columns)
			? shown.listing
			: undefined;
		const [first, ...details] = formatDetails(
			wide ? {...shown, listing: []} : shown,
			command,
			inner,
		);
		const below = [
			...details.map(line => ' '.repeat(width + 2) + line),
			...(wide ?? []).map(line => `  ${escapeControls(line)}`),
		];
		return [label + first, ...below, ...(below.length > 0 ? [''] : [])].join('\n');
	});
	const score = totalScore(results);
	const passed = results.filter(({failure}) => !failure).length;
	const total = `${formatScore(style, score, `${score} of 100`)}: ${passed} of ${results.length} cases passed`;
	const wrapped = (lines: string[]) => lines.flatMap(line => wrap(line, style.columns)).join('\n');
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
	const tests = results.map(({name, marks, description, failure}) => ({
		name,
		score: failure ? 0 : marks,
		max_score: marks,
		output: failure
			? formatDetails(failure, command, {...PLAIN, shell})
					.join('\n')
					.replace(/ +$/gm, '')
			: description,
	}));
	const output = startError
		? `${formatCommand(command, shell)} ${startError}.`
		: [...formatNextStep(marked), ...listRemarks(marked)].join('\n') || undefined;
	const line = JSON.stringify({
		score: totalScore(results),
		output,
		extra_data: {program, student: student?.name, id: student?.id},
		tests,
	});
	// JSON leaves alone some characters that a terminal acts on.
	const escapeUnit = (half: string) => `\\u${half.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return `${line.replace(CONTROLS, character => character.split('').map(escapeUnit).join(''))}\n`;
}
