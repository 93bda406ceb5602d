/** Writes the results of a class as a table for the teacher. */
import stringWidth from 'string-width';
import {plural, printable, wrap} from '../../describe/words.ts';
import {totalScore, type CaseResult, type MarkedProgram} from '../results.ts';
import {joinCases} from './join-cases.ts';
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

function describeFailed({results, startError, student, trouble}: MarkedProgram): string {
	if (trouble) return 'not marked';
	if (startError) return startError.split(':')[0]!;
	const failed = joinCases(results).filter(({cases}) => cases[0]!.failure);
	const words = failed.flatMap(({cases}) =>
		student && cases.length > 1 ? cases[0]!.failure!.sentence : cases.map(({name}) => name),
	);
	return words.length === results.length ? 'all' : escapeControls([...new Set(words)].join(', '));
}

export function formatTable(all: readonly MarkedProgram[], style: ReportStyle): string {
	const {paint} = style;
	const noun = all[0]!.student ? 'student' : 'program';
	const hasIds = all.some(({student}) => student?.id);
	const headings = [noun, ...(hasIds ? ['id'] : []), 'score', 'cases'];
	const rows = all.map(({command, results, student, trouble}) => {
		const score = totalScore(results);
		return [
			student ? printable(student.name) : formatCommand(command, style.shell),
			...(hasIds ? [printable(student!.id)] : []),
			trouble ? '' : formatScore(style, score, String(score).padStart('score'.length)),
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
	const scores = all.filter(({trouble}) => !trouble).map(({results}) => totalScore(results));
	const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
	const full = scores.filter(score => score === 100).length;
	const totals = [
		...(scores.length < all.length ? [`${all.length - scores.length} not marked`] : []),
		...(scores.length > 0 ? [`${full} with full marks, and a mean of ${mean}`] : []),
	];
	return [
		paint('dim', `${align(headings)}failed`),
		...lines,
		`\n${paint('bold', plural(all.length, noun))}: ${totals.join(', ')}\n`,
	].join('\n');
}

const wasTested = (failure: CaseResult['failure']) =>
	failure?.kind !== 'not built' && failure?.kind !== 'untested';

/** The cases that most students failed, out of those whose work was tested. It is empty if nobody failed any. */
export function formatMostFailed(all: readonly MarkedProgram[], {paint}: ReportStyle): string {
	const tested = all.flatMap(({results}) => results).filter(({failure}) => wasTested(failure));
	const names = all.find(({results}) => results.length > 0)?.results.map(({name}) => name) ?? [];
	const counts = names
		.map(name => {
			const own = tested.filter(result => result.name === name);
			return {name, count: own.filter(({failure}) => failure).length, total: own.length};
		})
		.filter(({count}) => count > 0)
		.sort((a, b) => b.count - a.count)
		.slice(0, MOST_FAILED_CASES);
	if (counts.length === 0) return '';
	const width = Math.max(...counts.map(({name}) => name.length));
	const lines = counts.map(
		({name, count, total}) => `${GAP}${name.padEnd(width)}${GAP}${count} of ${total} tested\n`,
	);
	return `\n${paint('bold', 'The cases that most students failed')}\n${lines.join('')}`;
}
