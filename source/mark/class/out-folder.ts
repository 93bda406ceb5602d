/** `--out`: a spreadsheet for the teacher, and a file of feedback for each student. */
import {accessSync, existsSync, constants, mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {stringify} from 'csv-stringify/sync';
import {printable, quote} from '../../describe/words.ts';
import {isInside} from '../files.ts';
import {totalScore, type MarkedStudent} from '../results.ts';
import {formatReport} from '../report/report.ts';
import {escapeControls, PLAIN} from '../report/style.ts';
import {joinCases} from '../report/join-cases.ts';

const SPREADSHEET = 'marks.csv';
const FEEDBACK = 'feedback';
const FEEDBACK_COLUMNS = 100;
/** A character takes up to 4 bytes, and a file's name may have 255. */
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const WRITE_ERRORS: Record<string, string> = {
	EROFS: 'its disk is read-only',
	EACCES: 'you have no permission',
	EPERM: 'you have no permission',
	ENOSPC: 'its disk is full',
	ENOTDIR: 'a file is in the way',
};

/** With `recursive`, Node reports a read-only disk as a missing folder. */
function makeFolder(folder: string): void {
	if (existsSync(folder)) return;
	if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
	mkdirSync(folder);
}

function describeWriteError(out: string, error: unknown): string {
	const {code} = error as NodeJS.ErrnoException;
	if (!code) throw error;
	return `The folder ${quote(out)} cannot be written (${WRITE_ERRORS[code] ?? code}): give --out another folder.`;
}

/** Makes the folder, before the marking starts. If it will not do, returns a sentence on why. */
export function prepareOutFolder(out: string, download: string): string | undefined {
	const folder = path.resolve(out);
	try {
		if (isInside(folder, download)) {
			return `${quote(out)} is inside the download, which is never written to: give --out a folder outside it.`;
		}
		makeFolder(folder);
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
	const cases = all.find(({trouble}) => !trouble)?.results.map(({name}) => name) ?? [];
	const rows = all.map(({student, results, remarks, trouble}) => {
		const marks = results.map(({marks, failure}) => (failure ? 0 : marks));
		const joined = joinCases(results).filter(({cases}) => cases.length > 1);
		const causes = new Set(joined.map(({cases}) => cases[0]!.failure!.sentence));
		return [
			printable(student.name).trim(),
			printable(student.id).trim(),
			...(trouble ? ['', ...cases.map(() => '')] : [totalScore(results), ...marks]),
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
	const remarks = marked.feedbackRemarks ?? marked.remarks;
	return `${heading}\n\n${formatReport({...marked, remarks}, {...PLAIN, columns: FEEDBACK_COLUMNS})}`;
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
