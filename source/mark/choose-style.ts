/** Chooses how a report looks, from where it is printed. */
import {styleText} from 'node:util';
import {colourDepth, showsUnicode} from '../terminal/capabilities.ts';
import {PLAIN, WORDS, type ReportStyle, type Shell} from './report/style.ts';

export const SHELL: Shell = process.platform === 'win32' ? 'powershell' : 'posix';

/** The style that suits standard output. `screenReader` is the flag. */
export function chooseReportStyle(screenReader?: boolean): ReportStyle {
	const {stdout, env} = process;
	if (screenReader || env.INK_SCREEN_READER === 'true' || env.TERM === 'dumb') {
		return {...PLAIN, shell: SHELL, ticks: WORDS};
	}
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
