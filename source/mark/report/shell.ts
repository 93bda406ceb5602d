/** Writes commands that a reader can paste into a shell. */
import type {CaseFailure} from '../results.ts';
import {escapeControls, type Shell} from './style.ts';

/** Quotes a word so that the shell reads it unchanged, and a terminal does not act on it. */
function quoteForPosix(word: string): string {
	if (/^[\w./:+,@-]+$/.test(word)) return word;
	if (escapeControls(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
	return `$'${escapeControls(word.replace(/['\\]/g, '\\$&'))}'`;
}

/** PowerShell also takes curly quotes for quotes. */
const quoteForPowerShell = (word: string): string =>
	/^[\w./:\\][\w./:\\-]*$/.test(word)
		? word
		: `'${escapeControls(word).replace(/['‘-‛]/g, '$&$&')}'`;

export const formatCommand = (command: readonly string[], shell: Shell): string =>
	command.map(shell === 'posix' ? quoteForPosix : quoteForPowerShell).join(' ');

/** A command that gives the program its input again, and stops the output where the fault shows. */
export function formatTry(
	{input = '', lines, isCrash}: CaseFailure,
	command: readonly string[],
	shell: Shell,
): string {
	const program = formatCommand(command, shell);
	if (shell === 'powershell') {
		const run = `'${input.trimEnd().replaceAll('\n', "','")}' | & ${program}`;
		return isCrash ? `${run}; "exit $LASTEXITCODE"` : `${run} | Select-Object -First ${lines}`;
	}
	// A shell says nothing of how the middle of a pipeline ends.
	const run = isCrash ? `(${program}; echo "exit $?")` : program;
	return `printf '${input.replaceAll('\n', '\\n')}' | ${run} | head -${lines}`;
}
