/** `--out`: a spreadsheet for the teacher, and a file of feedback for each student. */
import {
	accessSync,
	constants,
	existsSync,
	mkdirSync,
	readdirSync,
	realpathSync,
	writeFileSync,
} from 'node:fs';
import path from 'node:path';
import {stringify} from 'csv-stringify/sync';
import {printable, quote} from '../../describe/words.ts';
import {totalScore, type MarkedStudent} from '../results.ts';
import {formatReport} from '../report/report.ts';
import {escapeControls, PLAIN} from '../report/style.ts';
import {findCommonCause} from '../report/table.ts';

const SPREADSHEET = 'marks.csv';
const FEEDBACK = 'feedback';
const FEEDBACK_COLUMNS = 100;
/** A character takes up to 4 bytes, and a file's name may have 255. */
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Whether a path, which need not exist yet, is this folder or lies in it. Links are followed. */
function isInside(file: string, folder: string): boolean {
	if (!existsSync(file)) return path.dirname(file) !== file && isInside(path.dirname(file), folder);
	const way = path.relative(realpathSync.native(folder), realpathSync.native(file));
	return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

function describeWriteError(out: string, error: unknown): string {
	const {code} = error as NodeJS.ErrnoException;
	if (!code) throw error;
	return `The folder ${quote(out)} cannot be written (${code}): give --out another folder.`;
}

/** Makes the folder, before the marking starts. If it will not do, returns a sentence on why. */
export function prepareOutFolder(out: string, download: string): string | undefined {
	const folder = path.resolve(out);
	try {
		if (isInside(folder, download)) {
			return `${quote(out)} is inside the download, which is never written to: give --out a folder outside it.`;
		}
		mkdirSync(folder, {recursive: true});
		accessSync(folder, constants.W_OK);
		const taken = readdirSync(folder).find(name =>
			[SPREADSHEET, FEEDBACK].includes(name.toLowerCase()),
		);
		return (
			taken &&
			`${quote(out)} already has ${taken}, which you may have edited: move it away, or give --out a new folder.`
		);
	} catch (error) {
		return describeWriteError(out, error);
	}
}

export function formatSpreadsheet(all: readonly MarkedStudent[]): string {
	const cases = all[0]!.results.map(({name}) => name);
	const rows = all.map(({student, results, remarks}) => {
		const causes = new Set(results.flatMap(result => findCommonCause(result, results) ?? []));
		return [
			printable(student.name).trim(),
			printable(student.id).trim(),
			totalScore(results),
			...results.map(({marks, failure}) => (failure ? 0 : marks)),
			escapeControls([...[...causes].map(cause => `${cause}.`), ...remarks].join(' ')).trim(),
		];
	});
	return stringify([['student', 'id', 'total', ...cases, 'remarks'], ...rows], {
		// Without a byte-order mark, Excel does not read the file as UTF-8.
		bom: true,
		escape_formulas: true,
		record_delimiter: 'windows',
		// In many countries, Excel would start a new cell there.
		quoted_match: ';',
	});
}

/** Names that every system allows, and that differ even where letter case makes no difference. */
export function nameFeedbackFiles(students: ReadonlyArray<{name: string; id: string}>): string[] {
	const taken = new Set<string>();
	return students.map(({name, id}) => {
		const words = (name === id ? name : `${name} ${id}`).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [
			'student',
		];
		const stem = [...words.join('_')]
			.slice(0, LONGEST_NAME)
			.join('')
			.replace(WINDOWS_DEVICE, '$&_');
		let file = `${stem}.txt`;
		for (let copy = 2; taken.has(file.toUpperCase()); copy++) file = `${stem}-${copy}.txt`;
		taken.add(file.toUpperCase());
		return file;
	});
}

function formatFeedback(marked: MarkedStudent): string {
	const {name, id} = marked.student;
	const heading = printable(id && id !== name ? `${name} (${id})` : name);
	return `${heading}\n\n${formatReport(marked, {...PLAIN, columns: FEEDBACK_COLUMNS})}`;
}

/** It replaces no file. If it cannot write one, it returns a sentence on why. */
export function writeOutFolder(out: string, all: readonly MarkedStudent[]): string | undefined {
	const write = (file: string, text: string) =>
		writeFileSync(path.resolve(out, file), text, {flag: 'wx'});
	try {
		write(SPREADSHEET, formatSpreadsheet(all));
		mkdirSync(path.resolve(out, FEEDBACK));
		for (const [at, file] of nameFeedbackFiles(all.map(({student}) => student)).entries()) {
			write(path.join(FEEDBACK, file), formatFeedback(all[at]!));
		}
		return undefined;
	} catch (error) {
		return describeWriteError(out, error);
	}
}
