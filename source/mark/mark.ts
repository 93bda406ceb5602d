/**
 * `mark` tests students' programs for the two assignments. cases.ts lists what is tested, and
 * results.ts has the verdicts and the score.
 *
 * inputs/ chooses the test inputs, run/ runs a program on them, judge/ decides which cases it
 * failed, and report/ writes the results. This file joins those steps for a built program,
 * source.ts does so for C++ source, and class/ finds and marks the students in a download.
 */
import {styleText} from 'node:util';
import {colourDepth, showsUnicode} from '../terminal/capabilities.ts';
import type {MarkedProgram} from './results.ts';
import {createKnightJudge} from './judge/knight.ts';
import {judgeQueens} from './judge/queens.ts';
import {PLAIN, type ReportStyle, type Shell} from './report/style.ts';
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

	return async (
		command: readonly string[],
		{inScratchFolder = false} = {},
	): Promise<MarkedProgram> => {
		if (isPlainText(command[0]!)) {
			return {command, results: [], startError: describeTextFile(command[0]!)};
		}
		try {
			const results = inScratchFolder
				? await withScratchFolder(folder =>
						judge(new Runner(resolveCommand(command), seconds, {folder}).run),
					)
				: await judge(new Runner(command, seconds).run);
			return {command, results};
		} catch (error) {
			return {command, results: [], startError: describeStartError(error)};
		}
	};
}

export const SHELL: Shell = process.platform === 'win32' ? 'powershell' : 'posix';

/** The style that suits standard output. */
export function chooseReportStyle(): ReportStyle {
	const {stdout, env} = process;
	if (!stdout.isTTY) return {...PLAIN, shell: SHELL};
	const paint: ReportStyle['paint'] = (look, text) =>
		styleText(look, text, {validateStream: false});
	return {
		columns: Math.max(40, stdout.columns || 80),
		shell: SHELL,
		ticks: showsUnicode(env) ? PLAIN.ticks : ['+', 'x'],
		paint: colourDepth(env) === 'none' ? PLAIN.paint : paint,
	};
}
