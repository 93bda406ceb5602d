/** Records the program that `--program` names: a folder of C++, or the log of a search. */
import path from 'node:path';
import {readSearchLog} from '../check/search-log.ts';
import {printable, quote, toSentence} from '../describe/words.ts';
import {reviewRecording, type Review} from '../engine/recording/review.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {isCodeFile, isFile, isFolderOrZip} from '../mark/files.ts';
import {recordFolder} from '../mark/record/folder.ts';
import {CLASS_SIZES} from '../mark/record/record.ts';
import type {SourceJob} from '../mark/source/mark-source.ts';
import {UsageError, type Flags} from './command.ts';
import {readCount} from './flag-values.ts';
import {nameOfInput, readLines} from './input.ts';
import {prepareJob, refuseTrouble} from './mark-source.ts';
import {printWarning} from './output.ts';

/** A program starts from an empty board, and has its own order. */
const CLASHING_FLAGS = [
	...(['algorithm', 'place', 'holes', 'puzzle', 'level', 'kind', 'daily'] as const),
	...(['tip', 'quiz', 'questions'] as const),
];

export interface Recorder {
	/** Whether it takes a build, and so a wait. */
	readonly isFolder: boolean;
	/** Reads the program afresh. It throws a `UsageError` if there is nothing to show. `warn` takes the place of standard error. */
	record(size?: number, warn?: (sentence: string) => void): Promise<Review>;
}

function createLogRecorder(file: string, size: number | undefined): Recorder {
	const name = nameOfInput(file);
	if (isCodeFile(file)) throw new UsageError(`${name} is source: give the folder that holds it.`);
	if (!size && isFile(file)) {
		throw new UsageError(`${name} is read as a log, which needs its board's size: add --size N.`);
	}
	return {
		isFolder: false,
		async record(newSize = size) {
			const log = await readSearchLog(readLines(file), path.basename(file), newSize ?? 0);
			if (!log.ok) throw new UsageError(`${name} ${log.reason}.`);
			if (!newSize) throw new UsageError(`${name} needs its board's size: add --size N.`);
			return reviewRecording(log.value);
		},
	};
}

function createFolderRecorder(folder: string, size: number | undefined): Recorder {
	const {least, most} = CLASS_SIZES;
	const checkSize = (size = least) => {
		if (size >= least && size <= most) return;
		throw new UsageError(`A folder is recorded on sizes ${least} to ${most}, not on ${size}.`);
	};
	checkSize(size);
	let job: SourceJob | undefined;
	return {
		isFolder: true,
		async record(newSize = size, warn = printWarning) {
			checkSize(newSize);
			job ??= await prepareJob('queens', folder, {}, warn);
			const review = await refuseTrouble(recordFolder(job, folder, newSize, warn));
			if (review.ok) return review.value;
			const {sentence, listing = []} = review.reason;
			const lines = [toSentence(`in ${quote(folder, 200)}, ${sentence}`), ...listing];
			throw new UsageError(lines.map(printable).join('\n'));
		},
	};
}

/** It refuses bad flags at once. */
export function createRecorder(flags: Flags): Recorder {
	const clash = CLASHING_FLAGS.find(name => flags[name]);
	if (clash) throw new UsageError(`--program shows your own search: leave out --${clash}.`);
	const size = readCount(flags, 'size', MAX_SIZE);
	const program = flags.program!;
	return isFolderOrZip(program)
		? createFolderRecorder(program, size)
		: createLogRecorder(program, size);
}
