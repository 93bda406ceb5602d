/** `mark`: reads the flags, and hands over to source/mark/. */
import {statSync} from 'node:fs';
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readSeconds} from '../flag-values.ts';
import {print} from '../output.ts';
import {withProgressBar} from '../progress.ts';
import {quote} from '../../describe/words.ts';
import {DEFAULT_KNIGHT_SIZE} from '../../engine/knight/rules.ts';
import {totalScore} from '../../mark/cases.ts';
import {MAX_MARKED_SIZE} from '../../mark/inputs/knight-games.ts';
import {QUEENS_DRIVER} from '../../mark/inputs/queens-driver.ts';
import {
	chooseReportStyle,
	createMarker,
	markClass,
	SHELL,
	type MarkOptions,
} from '../../mark/mark.ts';
import {formatJson, formatReport, formatTable} from '../../mark/report/report.ts';
import {formatCommand} from '../../mark/report/shell.ts';
import {isBareInterpreter, preferLocalFile} from '../../mark/run/command.ts';
import {createSourceMarker, KNIGHT_SIZES, NOT_TESTED, prepareMarking} from '../../mark/source.ts';
import {writeStarter} from '../../mark/starter/write.ts';
import {readSubmission} from '../../mark/submission.ts';

const DEFAULT_SECONDS = 5;

/** The exit code is a verdict, so the marking goes on to its end. */
export function onClosedPipe(): void {}

function readOptions(game: string | undefined, flags: Flags): MarkOptions {
	const seconds = readSeconds(flags) ?? DEFAULT_SECONDS;
	if (game === 'knight') {
		if (flags.driver) {
			throw new UsageError('--driver is for the queens: a knight program has its own main.');
		}
		return {size: readCount(flags, 'size', MAX_MARKED_SIZE) ?? DEFAULT_KNIGHT_SIZE, seconds};
	}
	if (game !== 'queens') {
		const instead = game === undefined ? '' : `, not ${quote(game)}`;
		throw new UsageError(`mark needs a game first${instead}: write mark knight or mark queens.`);
	}
	if (flags.size) throw new UsageError('The queens are marked on many sizes: leave out --size.');
	return {size: undefined, seconds};
}

/** Without `--`, `python3 walk.py` would be a class of two, with Python itself as the first. */
function refuseInterpreter(
	game: string,
	flags: Flags,
	commands: ReadonlyArray<readonly string[]>,
): void {
	const [first = []] = commands;
	if (!isBareInterpreter(first)) return;
	const flagWords = Object.entries(flags).flatMap(([flag, value]) =>
		value === undefined ? [] : value === true ? [`--${flag}`] : [`--${flag}`, value],
	);
	// PowerShell drops a `--` that has no quotes.
	const dashes = SHELL === 'powershell' ? '"--"' : '--';
	const program = formatCommand(
		commands.length > 1 ? commands.flat() : [...first, 'PROGRAM'],
		SHELL,
	);
	const line = ['mark', game, ...flagWords, dashes, program].join(' ');
	throw new UsageError(`A command with arguments goes after ${dashes}: write ${line}`);
}

function isFolder(name: string): boolean {
	try {
		return statSync(name).isDirectory();
	} catch {
		return false;
	}
}

/** For source, the knight's `-n` is a list, such as `5,6`. */
function readSizes(flags: Flags): readonly number[] {
	const sizes = flags.size?.split(',').map(size => readCount({size}, 'size', MAX_MARKED_SIZE)!);
	return sizes ? [...new Set(sizes)] : KNIGHT_SIZES;
}

async function markFolder(
	name: string | undefined,
	folder: string,
	flags: Flags,
): Promise<ExitCode> {
	const {size, seconds} = readOptions(
		name,
		name === 'knight' ? {...flags, size: undefined} : flags,
	);
	const game = size === undefined ? 'queens' : 'knight';
	const setup = await prepareMarking({game, sizes: readSizes(flags), seconds});
	if (!setup.ok) throw new UsageError(setup.reason);
	const marked = await createSourceMarker(setup.value)(readSubmission(folder));
	const whole = {...marked, command: [folder], notTested: NOT_TESTED[game]};
	await print(flags.json ? formatJson(whole, SHELL) : formatReport(whole, chooseReportStyle()));
	return totalScore(marked.results) === 100 ? 0 : 1;
}

async function runStarter({flags, argument, programs = []}: Invocation): Promise<ExitCode> {
	const {starter, ...others} = flags;
	const game = readOptions(argument, {}).size === undefined ? 'queens' : 'knight';
	if (!starter || programs.length > 0 || Object.values(others).some(Boolean)) {
		throw new UsageError(`--starter takes one folder, alone: write mark ${game} --starter FOLDER.`);
	}
	const written = writeStarter(game, starter, SHELL);
	if (!written.ok) throw new UsageError(written.reason);
	await print(written.value);
	return 0;
}

export async function run({flags, argument, programs = []}: Invocation): Promise<ExitCode> {
	if (flags.starter !== undefined) return runStarter({flags, argument, programs});
	const [folder, ...others] = programs.flat();
	if (folder && others.length === 0 && !flags.driver && isFolder(folder)) {
		return markFolder(argument, folder, flags);
	}
	const options = readOptions(argument, flags);
	refuseInterpreter(argument!, flags, programs);
	if (programs.some(([name]) => !name)) {
		throw new UsageError("A program's name is empty: give its path.");
	}
	const commands = programs.map(preferLocalFile);
	const [first, second] = commands;
	if (flags.driver) {
		if (first || flags.json) {
			throw new UsageError('--driver only prints a C++ main: give it alone.');
		}
		await print(QUEENS_DRIVER);
		return 0;
	}
	if (!first) throw new UsageError(`mark needs a program: write mark ${argument} ./PROGRAM.`);

	const all = second
		? await withProgressBar(report => markClass(options, commands, report))
		: [await createMarker(options)(first)];
	const sole = second ? undefined : all[0];
	// Gradescope needs its results even if the program could not start.
	if (flags.json) await print(all.map(marked => formatJson(marked, SHELL)).join(''));
	if (sole?.startError) {
		throw new UsageError(`${formatCommand(first.slice(0, 1), SHELL)} ${sole.startError}.`);
	}
	if (!flags.json) {
		await print(
			sole ? formatReport(sole, chooseReportStyle()) : formatTable(all, chooseReportStyle()),
		);
	}
	return all.every(({results}) => totalScore(results) === 100) ? 0 : 1;
}
