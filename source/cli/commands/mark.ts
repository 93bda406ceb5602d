/** `mark`: tests other people's programs for the two assignments. */
import {existsSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import path from 'node:path';
import {styleText} from 'node:util';
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readSeconds} from '../flag-values.ts';
import {print} from '../output.ts';
import {withProgressBar} from '../progress.ts';
import {DEFAULT_KNIGHT_SIZE} from '../../engine/knight/rules.ts';
import {MAX_TRIAL_SIZE} from '../../mark/inputs/knight-games.ts';
import {colourDepth, showsUnicode} from '../../terminal/capabilities.ts';
import {scoreOf, type Marks} from '../../mark/cases.ts';
import {DRIVER} from '../../mark/judge/queens.ts';
import {
	formatCommand,
	formatJson,
	formatReport,
	formatTable,
	PLAIN,
	type Shell,
	type Style,
} from '../../mark/report/report.ts';
import {quote} from '../../describe/words.ts';
import {markerFor, type Assignment} from '../../mark/marker.ts';
import {startPool} from '../../threads/pool.ts';

const DEFAULT_SECONDS = 5;
/** A timer cannot wait much longer. */
const MOST_SECONDS = 1_000_000;

const SHELL: Shell = process.platform === 'win32' ? 'powershell' : 'posix';

/** Commands that run a program which is named after them. */
const INTERPRETER =
	/^((python|pypy|lua)[\d.]*|py|uv|node|npx|tsx|deno|bun|java|kotlin|dotnet|mono|ruby|perl|php|julia|Rscript|swift|go|cargo|sh|bash|pwsh|powershell)(\.exe)?$/i;

/** The exit code is a verdict, so the marking goes on to its end. */
export function onClosedPipe(): void {}

function readAssignment(game: string | undefined, flags: Flags): Assignment {
	const seconds = Math.min(readSeconds(flags) ?? DEFAULT_SECONDS, MOST_SECONDS);
	if (game === 'knight') {
		if (flags.driver) {
			throw new UsageError('--driver is for the queens: a knight program has its own main.');
		}
		return {size: readCount(flags, 'size', MAX_TRIAL_SIZE) ?? DEFAULT_KNIGHT_SIZE, seconds};
	}
	if (game !== 'queens') {
		const instead = game === undefined ? '' : `, not ${quote(game)}`;
		throw new UsageError(`mark needs a game first${instead}: write mark knight or mark queens.`);
	}
	if (flags.size) throw new UsageError('The queens are marked on many sizes: leave out --size.');
	return {size: undefined, seconds};
}

/** A file here comes before a command of the same name, so that `mark knight *` works. */
function located([name = '', ...args]: readonly string[]): string[] {
	if (name === '') throw new UsageError("A program's name is empty: give its path.");
	const isHere = args.length === 0 && name === path.basename(name) && existsSync(name);
	return [isHere ? `./${name}` : name, ...args];
}

/** Without `--`, `python3 walk.py` would be a class of two, with Python itself as the first. */
function refuseInterpreter(
	game: string,
	flags: Flags,
	commands: ReadonlyArray<readonly string[]>,
): void {
	const [name = '', ...args] = commands[0] ?? [];
	const isHere = path.dirname(name) === '.' && existsSync(name);
	if (args.length > 0 || isHere || !INTERPRETER.test(path.basename(name))) return;
	const options = Object.entries(flags).flatMap(([flag, value]) =>
		value === undefined ? [] : value === true ? [`--${flag}`] : [`--${flag}`, value],
	);
	// PowerShell drops a `--` that has no quotes.
	const dashes = SHELL === 'powershell' ? '"--"' : '--';
	const program = formatCommand(commands.length > 1 ? commands.flat() : [name, 'PROGRAM'], SHELL);
	const line = ['mark', game, ...options, dashes, program].join(' ');
	throw new UsageError(`A command with arguments goes after ${dashes}: write ${line}`);
}

/** Starting a program holds up the whole of the process that starts it, so each core gets its own. */
async function markClass(assignment: Assignment, commands: readonly string[][]): Promise<Marks[]> {
	const pool = await startPool(
		'mark.worker.js',
		Math.min(commands.length, availableParallelism()),
		'child_process',
	);
	let done = 0;
	return withProgressBar(report =>
		Promise.all(
			commands.map(async command => {
				const marks = (await pool.run({...assignment, command})) as Marks;
				report?.(++done / commands.length);
				return marks;
			}),
		),
	).finally(() => pool.destroy());
}

function terminalStyle(): Style {
	const {stdout, env} = process;
	if (!stdout.isTTY) return {...PLAIN, shell: SHELL};
	const paint: Style['paint'] = (look, text) => styleText(look, text, {validateStream: false});
	return {
		columns: Math.max(40, stdout.columns || 80),
		shell: SHELL,
		ticks: showsUnicode(env) ? PLAIN.ticks : ['+', 'x'],
		paint: colourDepth(env) === 'none' ? PLAIN.paint : paint,
	};
}

export async function run({flags, argument, programs = []}: Invocation): Promise<ExitCode> {
	const assignment = readAssignment(argument, flags);
	refuseInterpreter(argument!, flags, programs);
	const commands = programs.map(located);
	const [first, second] = commands;
	if (flags.driver) {
		if (first || flags.json) {
			throw new UsageError('--driver only prints a C++ main: give it alone.');
		}
		await print(DRIVER);
		return 0;
	}
	if (!first) throw new UsageError(`mark needs a program: write mark ${argument} ./PROGRAM.`);

	const all = second ? await markClass(assignment, commands) : [await markerFor(assignment)(first)];
	const sole = second ? undefined : all[0];
	// Gradescope needs its results even then.
	if (flags.json) await print(all.map(marks => formatJson(marks, SHELL)).join(''));
	if (sole?.refusal)
		throw new UsageError(`${formatCommand(first.slice(0, 1), SHELL)} ${sole.refusal}.`);
	if (!flags.json) {
		await print(sole ? formatReport(sole, terminalStyle()) : formatTable(all, terminalStyle()));
	}
	return all.every(({results}) => scoreOf(results) === 100) ? 0 : 1;
}
