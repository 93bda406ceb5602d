/** `mark --class`: refuses what it can before the marking starts, and then prints the results. */
import path from 'node:path';
import {UsageError, type Flags} from './command.ts';
import {print, write} from './output.ts';
import {withProgressBar} from './progress.ts';
import {printable, quote, wrap} from '../describe/words.ts';
import type {MarkedStudent} from '../mark/results.ts';
import {markStudents} from '../mark/class/mark-class.ts';
import {prepareOutFolder, writeOutFolder} from '../mark/class/out-folder.ts';
import {findStudents} from '../mark/class/students.ts';
import {chooseReportStyle, SHELL} from '../mark/report/choose-style.ts';
import {formatJson} from '../mark/report/report.ts';
import {formatMostFailed, formatTable} from '../mark/report/table.ts';
import {NOT_TESTED, prepareMarking, type SourceOptions} from '../mark/source.ts';

function refuseIf(sentence: string | undefined): void {
	if (sentence) throw new UsageError(sentence);
}

export async function markDownload(
	options: SourceOptions,
	download: string,
	{out, json, 'screen-reader': screenReader}: Flags,
): Promise<MarkedStudent[]> {
	const {students, unclaimed} = findStudents(download);
	if (students.length === 0) {
		throw new UsageError(
			`${quote(download)} has no submissions: --class needs a folder for each student, or an unzipped download from Moodle, Canvas or Blackboard.`,
		);
	}
	const all = await withProgressBar(async report => {
		const setup = await prepareMarking(options);
		if (!setup.ok) throw new UsageError(setup.reason);
		if (out) refuseIf(prepareOutFolder(out, download));
		report?.(0);
		return markStudents(setup.value, students, report);
	});
	// The files come first, so that they are there while a pager shows the table.
	const writeError = out && writeOutFolder(out, all);
	const style = chooseReportStyle(screenReader);
	const paragraph = (text: string) => `\n${wrap(printable(text), style.columns).join('\n')}\n`;
	if (json) {
		for (const marked of all) await print(formatJson(marked, SHELL));
	} else {
		await print(formatTable(all, style) + formatMostFailed(all, style));
		await print(paragraph(`Not tested, so read for yourself: ${NOT_TESTED[options.game]}.`));
	}

	const notes = json ? process.stderr : process.stdout;
	if (unclaimed.length > 0) {
		const lines = unclaimed.map(name => `  ${printable(name)}\n`).join('');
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
