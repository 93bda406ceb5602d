/**
 * `mark` tests students' programs for the two assignments. cases.ts lists what is tested, and
 * results.ts has the verdicts and the score.
 *
 * inputs/ chooses the test inputs, run/ runs a program on them, judge/ decides which cases it
 * failed, and report/ writes the results. This file joins those steps for a built program,
 * source.ts does so for C++ source, and class/ finds and marks the students in a download.
 */
import {CASES, selectCases} from './cases.ts';
import {scoreCases, type MarkedProgram} from './results.ts';
import {createKnightJudge} from './judge/knight.ts';
import {judgeQueens} from './judge/queens.ts';
import {cleanUpOnExit, withScratchFolder} from './run/cleanup.ts';
import {describeStartError, describeTextFile, isPlainText, resolveCommand} from './run/command.ts';
import {Runner} from './run/runner.ts';

export interface MarkOptions {
	/** The size of the knight's board, or `undefined` to mark the queens. */
	readonly size: number | undefined;
	/** How long each run may take. */
	readonly seconds: number;
}

/** Makes the test inputs once, and returns a function that marks one program at a time. */
export function createMarker({size, seconds}: MarkOptions) {
	cleanUpOnExit();
	const judge = size === undefined ? judgeQueens : createKnightJudge(size);
	const table = size === undefined ? CASES.queens : selectCases(CASES.knight, [size]);

	return async (
		command: readonly string[],
		{inScratchFolder = false} = {},
	): Promise<MarkedProgram> => {
		const unmarked = {form: 'program', command, results: [], remarks: []} as const;
		if (isPlainText(command[0]!)) {
			return {...unmarked, startError: describeTextFile(command[0]!)};
		}
		try {
			const {failures, remarks} = inScratchFolder
				? await withScratchFolder(folder =>
						judge(new Runner(resolveCommand(command), seconds, {folder}).run),
					)
				: await judge(new Runner(command, seconds).run);
			return {...unmarked, results: scoreCases(table, failures), remarks};
		} catch (error) {
			return {...unmarked, startError: describeStartError(error)};
		}
	};
}
