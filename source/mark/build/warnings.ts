/** The compiler's warnings that point at a likely bug, in the same words for g++ and clang. */
import {closesMain, isParameter} from './code.ts';
import type {SourceFiles} from './sources.ts';

/** A place in one of the student's files. */
interface Place {
	readonly text: string;
	readonly offset: number;
	readonly lineText: string;
}

interface LikelyBug {
	/** It fits the words of both compilers. */
	readonly pattern: RegExp;
	/** `name` is the first thing that the warning quotes. */
	readonly describe: (name: string) => string;
	/** The compiler also warns of some code that is right. */
	readonly isHarmless?: (place: Place) => boolean;
}

const MISSING_RETURN: LikelyBug = {
	pattern: /no return statement|control reaches end|does not return a value/,
	describe: () => 'a function can end here without a return',
	// A `main` needs no return, though the compiler may not know it under another name.
	isHarmless: ({text, offset}) => text[offset] === '}' && closesMain(text, offset),
};

const LIKELY_BUGS: readonly LikelyBug[] = [
	MISSING_RETURN,
	{
		pattern: /uninitialized.*\[-W/,
		describe: name =>
			`${name} may be read before it is set. On another computer it can hold any value`,
	},
	{
		pattern: /\[-Wunused-(value|comparison)\]/,
		describe: () => 'a result is worked out and never used. Check for == in place of =',
		isHarmless: ({lineText}) => !lineText.includes('=='),
	},
	{
		pattern: /assignment (used as truth value|as a condition)/,
		describe: () => 'a condition assigns a value. Check for = in place of ==',
	},
	{
		pattern: /shadows a (member|field)/,
		describe: () => 'a local variable has the name of a member, and hides that member',
		isHarmless: ({text, offset}) => isParameter(text, offset),
	},
];

export interface Warning {
	readonly file: string;
	readonly line: number;
	/** For a missing `return`, the offset in the file of the function's last brace. */
	readonly brace: number | undefined;
	readonly remark: string;
}

export function readWarnings(errors: string, files: SourceFiles): Warning[] {
	return [...errors.matchAll(/^(?:\.[\\/])*(.+?):(\d+):(\d+): warning: (.*)/gm)].flatMap(found => {
		const [file, line, column, words] = [found[1]!, Number(found[2]), Number(found[3]), found[4]!];
		const bug = LIKELY_BUGS.find(({pattern}) => pattern.test(words));
		const text = files.readText(file);
		if (!bug || !text) return [];
		const lines = text.split('\n', line);
		const lineText = lines.at(-1)!;
		// A column counts bytes, from 1.
		const offset = lines.join('\n').length - lineText.length + column - 1;
		if (bug.isHarmless?.({text, offset, lineText})) return [];
		const name = /'([\w.]+)'/.exec(words)?.[1] ?? 'a variable';
		return {
			file,
			line,
			brace: bug === MISSING_RETURN && text[offset] === '}' ? offset : undefined,
			remark: `${file}, line ${line}: the compiler warns that ${bug.describe(name)}.`,
		};
	});
}
