/** `mark` for C++ source: one submission, or a class. It refuses what it can before the marking starts. */
import path from 'node:path';
import {UsageError, type Flags} from './command.ts';
import {readCount, readSeconds} from './flag-values.ts';
import {print, printWarning, write} from './output.ts';
import {withProgressBar} from './progress.ts';
import {printable, quote, toSentence, wrap} from '../describe/words.ts';
import type {GameName} from '../engine/games.ts';
import {openDownload} from '../mark/class/download.ts';
import {markAll} from '../mark/class/mark-class.ts';
import {remarkOnSameFiles} from '../mark/class/same-files.ts';
import {isInside, isSourceFile, toUpload, type Upload} from '../mark/files.ts';
import {MAX_MARKED_SIZE} from '../mark/inputs/knight-games.ts';
import {createMarker, DEFAULT_SECONDS} from '../mark/mark.ts';
import {chooseReportStyle, SHELL} from '../mark/choose-style.ts';
import {formatJson, formatReport} from '../mark/report/report.ts';
import type {MarkedProgram, MarkedStudent} from '../mark/results.ts';
import {describeTrouble} from '../mark/run/trouble.ts';
import {findUser} from '../mark/run/user.ts';
import {KNIGHT_SIZES, prepareSourceJob, type SourceJob} from '../mark/source/mark-source.ts';
import {NOT_TESTED} from '../mark/source/other-rules.ts';
import {readSubmission} from '../mark/submission.ts';
import {DOWNLOAD_LIMITS, SUBMISSION_LIMITS} from '../mark/zip.ts';

/** Turns the machine's trouble into one sentence, and exit code 2. */
export const refuseTrouble = <T>(job: Promise<T>): Promise<T> =>
	job.catch(error => {
		throw new UsageError(toSentence(describeTrouble(error)));
	});

function refuseIf(sentence: string | undefined): void {
	if (sentence) throw new UsageError(sentence);
}

/** Why the code in this folder would not be confined, if it would not. */
function explainNoSandbox({toolchain}: SourceJob, folder: string): string | undefined {
	const {readable} = toolchain.sandbox;
	if (!readable) return 'no sandbox works here';
	const open = readable.find(each => isInside(folder, each));
	return open && `the compiler must be able to read ${quote(open, 200)}, which holds the work`;
}

/** Prepares to build the source in `folder`. A class is refused if its code would be free to do harm. */
export async function prepareJob(
	game: GameName,
	folder: string,
	flags: Flags,
	warn = printWarning,
): Promise<SourceJob> {
	const sizes = flags.size?.split(',').map(size => readCount({size}, 'size', MAX_MARKED_SIZE)!);
	const user = flags.user === undefined ? undefined : findUser(flags.user);
	if (user && !user.ok) throw new UsageError(user.reason);
	const job = await refuseTrouble(
		prepareSourceJob(game, sizes ? [...new Set(sizes)] : KNIGHT_SIZES, {
			seconds: readSeconds(flags) ?? DEFAULT_SECONDS,
			user: user?.value,
			noSandbox: flags['no-sandbox'],
		}),
	);
	const why = flags['no-sandbox'] ? undefined : explainNoSandbox(job, folder);
	if (why && flags.class && !user) {
		throw new UsageError(
			`Students' code could read and change your files, since ${why}: mark inside a container or a virtual machine, and add --no-sandbox there.`,
		);
	}
	if (why) warn(`The code is not confined, since ${why}.`);
	return job;
}

/** Refuses a course site's download, which would be marked as one student. Other folders may be one student's. */
async function refuseClass(upload: Upload, folder: string): Promise<void> {
	const {students, unclaimed, isFromSite} = await openDownload(upload, SUBMISSION_LIMITS);
	if (students.length < 2) return;
	if (isFromSite) {
		throw new UsageError(
			`${quote(folder)} holds the work of many students: put --class before it.`,
		);
	}
	if (unclaimed.some(({name}) => isSourceFile(name))) return;
	let count = 0;
	for (const {uploads} of students) {
		count += Number((await readSubmission(uploads)).names.some(isSourceFile));
		if (count > 1) return write(process.stderr, 'If each folder here is a student, use --class.\n');
	}
}

export async function markFolder(game: GameName, folder: string, flags: Flags) {
	const upload = toUpload(folder);
	await refuseClass(upload, folder).catch(error => {
		// If the folder cannot be read, the marking says why.
		if (error instanceof UsageError) throw error;
	});
	const job = await prepareJob(game, folder, flags);
	const marked = await createMarker(job)({command: [folder], uploads: [upload]});
	refuseIf(
		marked.trouble && toSentence(`nothing was marked, because ${printable(marked.trouble)}`),
	);
	await print(
		flags.json
			? formatJson(marked, SHELL)
			: formatReport(marked, chooseReportStyle(flags['screen-reader'])),
	);
	return marked;
}

export async function markDownload(
	game: GameName,
	download: string,
	flags: Flags,
): Promise<MarkedProgram[]> {
	const {out, json} = flags;
	// The libraries for the table and the spreadsheet are slow to load.
	const {prepareOutFolder, writeOutFolder} = await import('../mark/class/out-folder.ts');
	const {formatMostFailed, formatTable} = await import('../mark/report/table.ts');
	const {students, unclaimed} = await refuseTrouble(
		openDownload(toUpload(download), DOWNLOAD_LIMITS),
	);
	if (students.length === 0) {
		throw new UsageError(
			`${quote(download)} has no submissions: --class needs a folder for each student, or a download from Moodle, Canvas or Blackboard.`,
		);
	}
	const works = students.map(({name, id, ...work}) => ({
		...work,
		command: [name],
		student: {name, id},
	}));
	const job = await prepareJob(game, download, flags);
	if (out) refuseIf(prepareOutFolder(out, download));
	const all = await withProgressBar(async report => {
		report?.(0);
		return remarkOnSameFiles((await markAll(job, works, report)) as MarkedStudent[]);
	});
	// The files come first, so that they are there while a pager shows the table.
	const writeError = out && writeOutFolder(out, all);
	const style = chooseReportStyle(flags['screen-reader']);
	const paragraph = (text: string) => `\n${wrap(printable(text), style.columns).join('\n')}\n`;
	if (json) {
		for (const marked of all) await print(formatJson(marked, SHELL));
	} else {
		await print(formatTable(all, style) + formatMostFailed(all, style));
		const notTested = NOT_TESTED[game]
			? ` Not tested, so read for yourself: ${NOT_TESTED[game]}.`
			: '';
		await print(paragraph(`Built with ${job.toolchain.compiler.name}.${notTested}`));
	}

	const notes = json ? process.stderr : process.stdout;
	if (unclaimed.length > 0) {
		const lines = unclaimed.map(({name}) => `  ${printable(name)}\n`).join('');
		await write(notes, `\nThese files belong to no student, and were not marked:\n${lines}`);
	}
	refuseIf(writeError);
	if (out && !json) {
		await print(
			paragraph(`Wrote ${path.join(out, 'marks.csv')} and ${path.join(out, 'feedback/')}`),
		);
	}
	return all;
}
