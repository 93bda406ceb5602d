/** Chooses how a report looks, from where it is printed. */
import {styleText} from 'node:util';
import {colourDepth, showsUnicode} from '../../terminal/capabilities.ts';
import {PLAIN, type ReportStyle, type Shell} from './style.ts';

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
