/** `mark`: reads the flags, and hands over to source/mark/. */
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readSeconds} from '../flag-values.ts';
import {markDownload, markFolder} from '../mark-source.ts';
import {print} from '../output.ts';
import {withProgressBar} from '../progress.ts';
import {plural, quote, toSentence} from '../../describe/words.ts';
import type {GameName} from '../../engine/games.ts';
import {DEFAULT_KNIGHT_SIZE} from '../../engine/knight/rules.ts';
import QUEENS_DRIVER from '../../mark/build/cpp/queens-driver.cpp?raw';
import {markAll} from '../../mark/class/mark-class.ts';
import {isFolderOrZip} from '../../mark/files.ts';
import {MAX_MARKED_SIZE} from '../../mark/inputs/knight-games.ts';
import {createMarker, DEFAULT_SECONDS, type ProgramJob} from '../../mark/mark.ts';
import {chooseReportStyle, SHELL} from '../../mark/choose-style.ts';
import {formatJson, formatReport} from '../../mark/report/report.ts';
import {formatCommand} from '../../mark/report/shell.ts';
import {totalScore, type MarkedProgram} from '../../mark/results.ts';
import {isBareInterpreter, preferLocalFile} from '../../mark/run/command.ts';
import {writeStarter} from '../../mark/starter/write.ts';

/** The exit code is a verdict, so the marking goes on to its end. */
export function onClosedPipe(): void {}

function readGame({argument: game, flags}: Invocation): GameName {
	if (game === 'knight') {
		if (!flags.driver) return game;
		throw new UsageError('--driver is for the queens: a knight program has its own main.');
	}
	if (game !== 'queens') {
		const instead = game === undefined ? '' : `, not ${quote(game)}`;
		throw new UsageError(`mark needs a game first${instead}: write mark knight or mark queens.`);
	}
	if (flags.size) throw new UsageError('The queens are marked on many sizes: leave out --size.');
	return game;
}

function readProgramJob(game: GameName, flags: Flags): ProgramJob {
	const other = (['user', 'no-sandbox'] as const).find(name => flags[name]);
	if (other) throw new UsageError(`--${other} is for source: give a folder, or leave it out.`);
	const size = readCount(flags, 'size', MAX_MARKED_SIZE) ?? DEFAULT_KNIGHT_SIZE;
	return {form: 'program', game, size, seconds: readSeconds(flags) ?? DEFAULT_SECONDS};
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

function chooseExitCode(all: readonly MarkedProgram[]): ExitCode {
	const unmarked = all.filter(({trouble}) => trouble);
	if (unmarked.length > 0) {
		const who = plural(unmarked.length, unmarked[0]!.student ? 'student' : 'program');
		throw new UsageError(`${who} could not be marked, and got no score: see the remarks.`);
	}
	return all.every(({results}) => totalScore(results) === 100) ? 0 : 1;
}

async function runClass(game: GameName, {flags, programs = []}: Invocation): Promise<ExitCode> {
	if (!flags.class || programs.length > 0 || flags.driver) {
		throw new UsageError(`A class is one folder: write mark ${game} --class FOLDER --out FOLDER.`);
	}
	if (!isFolderOrZip(flags.class)) {
		throw new UsageError(
			`${quote(flags.class)} is not a folder or a zip: give --class the download.`,
		);
	}
	return chooseExitCode(await markDownload(game, flags.class, flags));
}

async function runStarter(game: GameName, {flags, programs = []}: Invocation): Promise<ExitCode> {
	const {starter, ...others} = {...flags, 'screen-reader': undefined};
	if (!starter || programs.length > 0 || Object.values(others).some(Boolean)) {
		throw new UsageError(`--starter takes one folder, alone: write mark ${game} --starter FOLDER.`);
	}
	const written = writeStarter(game, starter, SHELL);
	if (!written.ok) throw new UsageError(written.reason);
	await print(written.value);
	return 0;
}

async function runPrograms(game: GameName, {flags, programs = []}: Invocation): Promise<ExitCode> {
	const job = readProgramJob(game, flags);
	refuseInterpreter(game, flags, programs);
	if (programs.some(([name]) => !name)) {
		throw new UsageError("A program's name is empty: give its path.");
	}
	const commands = programs.map(preferLocalFile);
	const [first, second] = commands;
	if (!first) {
		throw new UsageError(
			`mark needs a program or a folder: write mark ${game} ./PROGRAM, or mark ${game} FOLDER.`,
		);
	}
	if (second) {
		const works = commands.map(command => ({command}));
		const all = await withProgressBar(report => markAll(job, works, report));
		const {formatTable} = await import('../../mark/report/table.ts');
		await print(
			flags.json
				? all.map(marked => formatJson(marked, SHELL)).join('')
				: formatTable(all, chooseReportStyle(flags['screen-reader'])),
		);
		return chooseExitCode(all);
	}
	const marked = await createMarker(job)({command: first});
	if (marked.trouble) throw new UsageError(toSentence(marked.trouble));
	// Gradescope needs its results even if the program could not start.
	if (flags.json) await print(formatJson(marked, SHELL));
	if (marked.startError) {
		throw new UsageError(`${formatCommand(first.slice(0, 1), SHELL)} ${marked.startError}.`);
	}
	if (!flags.json) await print(formatReport(marked, chooseReportStyle(flags['screen-reader'])));
	return chooseExitCode([marked]);
}

export async function run(invocation: Invocation): Promise<ExitCode> {
	const {flags, programs = []} = invocation;
	const game = readGame(invocation);
	const words = programs.flat();
	if (flags.starter !== undefined) return runStarter(game, invocation);
	if (flags.class || flags.out) return runClass(game, invocation);
	if (flags.driver) {
		if (words.length > 0 || flags.json) {
			throw new UsageError('--driver only prints a C++ main: give it alone.');
		}
		await print(QUEENS_DRIVER);
		return 0;
	}
	if (words.length === 0 || !words.every(isFolderOrZip)) return runPrograms(game, invocation);
	if (words.length === 1) return chooseExitCode([await markFolder(game, words[0]!, flags)]);
	throw new UsageError(
		`To mark many folders, name the one that holds them: write mark ${game} --class FOLDER.`,
	);
}
