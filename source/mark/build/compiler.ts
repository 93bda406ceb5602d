/** Finds the C++ compiler, and asks it what it is, where its files are, and which flags it knows. */
import {existsSync, realpathSync} from 'node:fs';
import path from 'node:path';
import {quote} from '../../describe/words.ts';
import {resolveCommand} from '../run/command.ts';
import {describeFailure} from '../run/outcome.ts';
import {hasSucceeded, Runner} from '../run/runner.ts';
import {Trouble} from '../run/trouble.ts';
import {listInstalledFolders} from './sandbox.ts';

export interface Compiler {
	/** Such as `g++ 12.2.0`. */
	readonly name: string;
	/** `$CXX`, or else `c++`, with its flags. */
	readonly command: readonly string[];
	/** The program that lists an object file's symbols. */
	readonly nm: string;
	/** The files and folders of its installation. */
	readonly paths: readonly string[];
}

/** `$CXXFLAGS` come later, so they can change these. */
const DEFAULT_FLAGS = ['-std=gnu++17', '-O0'];

/** warnings.ts reads what these find. */
const WARNING_FLAGS = [
	'-Wreturn-type',
	'-Wuninitialized',
	'-Wunused-value',
	'-Wparentheses',
	'-Wshadow',
];

/** These make every compiler treat a fault alike. Each is used if this version knows it. */
const OPTIONAL_FLAGS = {
	'g++': [
		'-ftrivial-auto-var-init=zero',
		'-fno-unreachable-traps',
		'-fdiagnostics-column-unit=byte',
	],
	'clang++': [
		'-ftrivial-auto-var-init=zero',
		'-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang',
		'-fno-strict-return',
	],
};

/** Splits at white space, except inside quotes. */
const splitWords = (text = ''): string[] =>
	(text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map(word => word.replace(/(["'])(.*?)\1/g, '$2'));

const splitPaths = (list = '') => list.split(path.delimiter);

/** Where a command lies, before and after following links. */
function locate(name: string): string[] {
	const files = splitPaths(process.env.PATH).map(folder => path.resolve(folder, name));
	const file = files.find(existsSync);
	return file ? [file, realpathSync(file)] : [];
}

/** `details` is what the compiler says with `-v`. It names the real compiler, even behind a script. */
function listPaths(commands: readonly string[], details: string): string[] {
	const read = (label: string) => new RegExp(`^${label} ?(.*)`, 'm').exec(details)?.[1] ?? '';
	const programs = [...commands, read('COLLECT_GCC=') || commands[0]!].flatMap(locate);
	const prefixes = [...programs.map(file => path.dirname(file)), read('InstalledDir:')]
		.filter(folder => path.basename(folder) === 'bin')
		.map(folder => path.dirname(folder));
	const includes = /search starts here:\n([^]*)^End of search/m.exec(details)?.[1] ?? '';
	return [
		...programs,
		...prefixes.flatMap(listInstalledFolders),
		...(read('Target:') ? prefixes.map(prefix => path.join(prefix, read('Target:'))) : []),
		...includes.split('\n').map(line => line.trim()),
		...[read('COMPILER_PATH='), process.env.LD_LIBRARY_PATH].flatMap(splitPaths),
	].filter(file => path.isAbsolute(file));
}

export async function findCompiler(seconds: number): Promise<Compiler> {
	const given = process.env.CXX?.trim() || 'c++';
	const words = resolveCommand(existsSync(given) ? [given] : splitWords(given));
	const userFlags = splitWords(process.env.CXXFLAGS);
	const env = {...process.env, LC_ALL: 'C'};
	const ask = (...flags: string[]) =>
		new Runner([...words, ...flags], seconds, {env}).run('\n', {bytes: 2 ** 16});
	const emptyFile = ['-E', '-x', 'c++', '-'];

	const [outcome, nm] = await Promise.all([
		ask(...DEFAULT_FLAGS, ...userFlags, '-w', '-v', ...emptyFile),
		ask('-print-prog-name=nm').then(({output}) => output.trim() || 'nm'),
	]).catch((error: NodeJS.ErrnoException) => {
		if (!error.syscall?.startsWith('spawn')) throw error;
		throw new Trouble(
			`no C++ compiler was found as ${quote(given)}: install g++ or clang++, or set CXX to its path`,
		);
	});
	if (!hasSucceeded(outcome)) {
		const failure = describeFailure({...outcome, errors: outcome.firstErrors});
		throw new Trouble(`the compiler ${quote(given)} ${failure}: check CXX and CXXFLAGS`);
	}

	const details = outcome.firstErrors;
	const [, maker, version] = /\b(gcc|clang) version (\d[\d.]*)/.exec(details) ?? [];
	const family = maker === 'clang' ? 'clang++' : 'g++';
	const {firstErrors} = await ask(...OPTIONAL_FLAGS[family], ...emptyFile);
	const known = OPTIONAL_FLAGS[family].filter(flag => !firstErrors.includes(flag));
	// With -Werror, our warnings would cost marks.
	const warnings = userFlags.includes('-Werror') ? [] : WARNING_FLAGS;
	return {
		name: version ? `${family} ${version}` : given,
		command: [...words, ...DEFAULT_FLAGS, ...known, ...warnings, ...userFlags],
		nm,
		paths: listPaths([...words, nm], details),
	};
}
