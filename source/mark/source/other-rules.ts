/** The assignments' rules that no case tests. To break one costs nothing, and gets a remark. */
import {joinWithAnd} from '../../describe/words.ts';
import {keepOnlyCode, listGlobalStatements} from '../build/code.ts';
import type {SourceFiles} from '../build/sources.ts';
import {isHeaderFile} from '../files.ts';
import type {Unit, Version} from './versions.ts';

/** What is left for a person to read. */
export const NOT_TESTED = {
	knight: undefined,
	queens: 'whether check_chessboard really works with a stack',
};

const MOST_GLOBALS_SHOWN = 5;

/** A constant that needs a constructor lies in writable memory too, so its declaration decides. */
function listVariables(files: SourceFiles, {name, globals}: Unit): string[] {
	const own = files.withIncluded([name]).filter(each => each === name || isHeaderFile(each));
	const words = own
		.flatMap(each => listGlobalStatements(files.readText(each)))
		.filter(statement => !/\bconst(expr)?\b/.test(statement))
		.flatMap(statement => statement.match(/\w+/g) ?? []);
	const declared = new Set(words);
	return globals.filter(each => declared.has(each));
}

export const remarkOnGlobals = (files: SourceFiles, version: Version): string[] =>
	version.flatMap(unit => {
		const {name} = unit;
		const shown = listVariables(files, unit).slice(0, MOST_GLOBALS_SHOWN);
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
	const showsStack = (name: string) =>
		/stack|push|pop|\btop\b/i.test(keepOnlyCode(files.readText(name)));
	if (files.withIncluded(names).some(showsStack)) return [];
	return ['check_chessboard shows no sign of a stack: the code has no stack, push, pop or top.'];
}
