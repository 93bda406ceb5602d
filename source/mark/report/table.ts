/** Writes the results of a class as a table for the teacher. */
import stringWidth from 'string-width';
import {plural, printable, wrap} from '../../describe/words.ts';
import {totalScore, type CaseResult, type MarkedProgram} from '../results.ts';
import {formatScore, formatTicks} from './report.ts';
import {formatCommand} from './shell.ts';
import {escapeControls, type ReportStyle} from './style.ts';

const MOST_FAILED_CASES = 5;
/** A student with a wider name pushes only that row to the right. */
const WIDEST_NAME = 32;
const GAP = '  ';

/** A Chinese character takes two columns, so `padEnd` would not do. */
const pad = (text: string, width: number) =>
	text + ' '.repeat(Math.max(0, width - stringWidth(text)));

function findSharedSentence(results: readonly CaseResult[]): string | undefined {
	const sentences = new Set(results.map(({failure}) => failure?.sentence));
	return results.length > 1 && sentences.size === 1 ? results[0]!.failure?.sentence : undefined;
}

/** Why a case failed, if its whole group (such as `client/`) failed alike, as when a file is missing. */
export function findCommonCause(
	{name}: CaseResult,
	results: readonly CaseResult[],
): string | undefined {
	const group = results.filter(other => other.name.split('/')[0] === name.split('/')[0]);
	return findSharedSentence(results) ?? findSharedSentence(group);
}

function describeFailed({results, startError, student}: MarkedProgram): string {
	if (startError) return startError.split(':')[0]!;
	const failed = results.filter(({failure}) => failure);
	const causes = failed.map(result => student && findCommonCause(result, results));
	if (failed.length === results.length && !causes.some(Boolean)) return 'all';
	return escapeControls([...new Set(failed.map(({name}, at) => causes[at] ?? name))].join(', '));
}

export function formatTable(all: readonly MarkedProgram[], style: ReportStyle): string {
	const {paint} = style;
	const noun = all[0]!.student ? 'student' : 'program';
	const hasIds = all.some(({student}) => student?.id);
	const headings = [noun, ...(hasIds ? ['id'] : []), 'score', 'cases'];
	const rows = all.map(({command, results, student}) => {
		const score = totalScore(results);
		return [
			student ? printable(student.name) : formatCommand(command, style.shell),
			...(hasIds ? [printable(student!.id)] : []),
			formatScore(style, score, String(score).padStart('score'.length)),
			formatTicks(style, results),
		];
	});
	const widths = headings.map((_, column) =>
		Math.max(
			...[headings, ...rows]
				.map(cells => stringWidth(cells[column]!))
				.filter(width => noun === 'program' || width <= WIDEST_NAME),
		),
	);
	const align = (cells: string[]) => cells.map((cell, at) => pad(cell, widths[at]!) + GAP).join('');
	const indent = align(headings).length;

	const lines = all.flatMap((marked, at) => {
		const failed = wrap(describeFailed(marked), Math.max(20, style.columns - indent - 1));
		const remarks = marked.remarks.flatMap(remark =>
			wrap(escapeControls(remark), style.columns - GAP.length - 1),
		);
		return [
			(align(rows[at]!) + failed.join(`\n${' '.repeat(indent)}`)).trimEnd(),
			...remarks.map(line => GAP + paint('dim', line)),
		];
	});
	const scores = all.map(({results}) => totalScore(results));
	const mean = Math.round(scores.reduce((sum, score) => sum + score) / all.length);
	const full = scores.filter(score => score === 100).length;
	return [
		paint('dim', `${align(headings)}failed`),
		...lines,
		`\n${paint('bold', plural(all.length, noun))}: ${full} with full marks, and a mean of ${mean}\n`,
	].join('\n');
}

/** The cases that most students failed. It is empty if nobody failed any. */
export function formatMostFailed(all: readonly MarkedProgram[], {paint}: ReportStyle): string {
	const counts = all[0]!.results
		.map(({name}, at) => ({name, count: all.filter(({results}) => results[at]!.failure).length}))
		.filter(({count}) => count > 0)
		.sort((a, b) => b.count - a.count)
		.slice(0, MOST_FAILED_CASES);
	if (counts.length === 0) return '';
	const width = Math.max(...counts.map(({name}) => name.length));
	const lines = counts.map(
		({name, count}) => `${GAP}${name.padEnd(width)}${GAP}${count} of ${all.length}\n`,
	);
	return `\n${paint('bold', 'The cases that most students failed')}\n${lines.join('')}`;
}
