/** The assignments' rules that no case tests. To break one costs nothing, and gets a remark. */
import {joinWithAnd} from '../../describe/words.ts';
import {keepOnlyCode} from '../build/code.ts';
import type {SourceFiles} from '../build/sources.ts';
import type {Version} from './versions.ts';

/** What is left for a person to read. */
export const NOT_TESTED = {
	knight: undefined,
	queens: 'whether check_chessboard really works with a stack',
};

const MOST_GLOBALS_SHOWN = 5;

const readCode = (files: SourceFiles, names: readonly string[]) =>
	files
		.withIncluded(names)
		.map(name => keepOnlyCode(files.readText(name)))
		.join(';');

/** A constant that needs a constructor lies in writable memory too, so its declaration decides. */
function isVariable(name: string, code: string): boolean {
	const at = code.search(new RegExp(`\\b${name}\\b`));
	const start = Math.max(code.lastIndexOf(';', at), code.lastIndexOf('}', at));
	return at >= 0 && !/\bconst(expr)?\b/.test(code.slice(start + 1, at));
}

export const remarkOnGlobals = (files: SourceFiles, version: Version): string[] =>
	version.flatMap(({name, globals}) => {
		const code = readCode(files, [name]);
		const shown = globals.filter(each => isVariable(each, code)).slice(0, MOST_GLOBALS_SHOWN);
		if (shown.length === 0) return [];
		const what = shown.length > 1 ? 'global variables that are' : 'a global variable that is';
		return `${name} has ${what} not const: ${joinWithAnd(shown)}. The assignment allows none.`;
	});

const INPUT = /^(__imp_)?(std::(__1::)?cin|(__isoc\d\d_)?scanf|getchar|gets|stdin|__stdinp)$/;

/** In a file that has a `main`, it may be `main` that reads. */
export const remarkOnInput = (version: Version): string[] =>
	version
		.filter(({needs, owns}) => !owns.has('main') && [...needs].some(symbol => INPUT.test(symbol)))
		.map(
			({name}) => `${name} reads input. That is the job of walk.cpp, and the class may not do it.`,
		);

export function remarkOnStack(files: SourceFiles, names: readonly string[]): string[] {
	if (/stack|push|pop|\btop\b/i.test(readCode(files, names))) return [];
	return ['check_chessboard shows no sign of a stack: the code has no stack, push, pop or top.'];
}
