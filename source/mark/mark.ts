/**
 * `mark` tests students' programs for the two assignments. cases.ts lists what is tested, and
 * results.ts has the verdicts and the score.
 *
 * A job says how to mark, and this file does it for one piece of work. inputs/ chooses the test
 * inputs, run/ runs a program on them, judge/ decides which cases it failed, and report/ writes the
 * results. For C++ source, submission.ts first reads the files, and source/ chooses among them and has
 * build/ compile them. class/ finds the students in a download, and marks many at once.
 */
import {availableParallelism} from 'node:os';
import {toSentence} from '../describe/words.ts';
import type {GameName} from '../engine/games.ts';
import {CASES, selectCases} from './cases.ts';
import type {Upload} from './files.ts';
import {createKnightJudge} from './judge/knight.ts';
import {judgeQueens} from './judge/queens.ts';
import {scoreCases, type MarkedProgram} from './results.ts';
import {cleanUpOnExit, withScratchFolder} from './run/cleanup.ts';
import {describeStartError, describeTextFile, isPlainText, resolveCommand} from './run/command.ts';
import {Runner} from './run/runner.ts';
import {describeTrouble} from './run/trouble.ts';
import {markSource, type SourceJob} from './source/mark-source.ts';

/** How long each run may take. */
export const DEFAULT_SECONDS = 5;

export interface ProgramJob {
	readonly form: 'program';
	readonly game: GameName;
	/** The size that a knight program was built for. The queens ignore it. */
	readonly size: number;
	/** How long each run may take. */
	readonly seconds: number;
}

/** A job and a piece of work are plain data, so that they can be sent to the processes that mark a class. */
export type Job = ProgramJob | SourceJob;

export interface Work extends Pick<MarkedProgram, 'command' | 'student'> {
	/** The files and folders that hold the source. A built program has only its `command`. */
	readonly uploads?: readonly Upload[];
	/** What the download says of the student. */
	readonly remarks?: readonly string[];
}

function createProgramMarker({game, size, seconds}: ProgramJob, isOneOfMany: boolean) {
	const judge = game === 'knight' ? createKnightJudge(size) : judgeQueens;
	const cases = selectCases(CASES[game], [size]);

	return async ({command}: Work) => {
		const unstarted = (startError: string) => ({results: [], remarks: [], startError});
		if (isPlainText(command[0]!)) return unstarted(describeTextFile(command[0]!));
		try {
			const {failures, remarks} = isOneOfMany
				? await withScratchFolder(folder =>
						judge(new Runner(resolveCommand(command), seconds, {folder}).run),
					)
				: await judge(new Runner(command, seconds).run);
			return {results: scoreCases(cases, failures), remarks};
		} catch (error) {
			return unstarted(describeStartError(error));
		}
	};
}

/** The result of work that could not be marked, through no fault of its own. */
export function leaveUnmarked({form}: Job, work: Work, trouble: string): MarkedProgram {
	const {command, student, remarks = []} = work;
	const remark = toSentence(`this was not marked, because ${trouble}`);
	return {form, command, student, results: [], remarks: [remark, ...remarks], trouble};
}

/**
 * Returns a function that marks one piece of work at a time. One of many gets an empty folder to run
 * in, and only one compiler, since every other core has work too.
 */
export function createMarker(job: Job, {isOneOfMany = false} = {}) {
	cleanUpOnExit();
	const mark =
		job.form === 'program'
			? createProgramMarker(job, isOneOfMany)
			: ({uploads = []}: Work) =>
					markSource(job, uploads, isOneOfMany ? 1 : availableParallelism());

	return async (work: Work): Promise<MarkedProgram> => {
		const {command, student, remarks = []} = work;
		try {
			const marked = await mark(work);
			return {
				...marked,
				form: job.form,
				command,
				student,
				remarks: [...remarks, ...marked.remarks],
			};
		} catch (error) {
			return leaveUnmarked(job, work, describeTrouble(error));
		}
	};
}
