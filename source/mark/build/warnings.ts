/** The compiler's warnings that point at a likely bug, in the same words for g++ and clang. */

export const WARNING_FLAGS = [
	'-Wreturn-type',
	'-Wuninitialized',
	'-Wunused-value',
	'-Wparentheses',
	'-Wshadow',
];

const MISSING_RETURN = /no return statement|control reaches end|does not return a value/;

/** Each pattern fits the words of both compilers. `name` is the first thing that the warning quotes. */
const LIKELY_BUGS: ReadonlyArray<readonly [RegExp, (name: string) => string]> = [
	[
		MISSING_RETURN,
		() =>
			'a function can end here without a return. It was marked as if it then returned 0 or false',
	],
	[
		/uninitialized.*\[-W/,
		name => `${name} may be read before it is set. On another computer it can hold any value`,
	],
	[
		/\[-Wunused-(value|comparison)\]/,
		() => 'a result is worked out and never used. Check for == in place of =',
	],
	[
		/assignment (used as truth value|as a condition)/,
		() => 'a condition assigns a value. Check for = in place of ==',
	],
	[/shadows a (member|field)/, () => 'a variable has the name of a member, and hides that member'],
];

export interface Warning {
	readonly file: string;
	readonly line: number;
	/** Counts bytes, from 1. For a missing `return`, it is that of the function's last brace. */
	readonly column: number;
	readonly isMissingReturn: boolean;
	readonly remark: string;
}

export function readWarnings(errors: string): Warning[] {
	return [...errors.matchAll(/^(?:\.[\\/])*(.+?):(\d+):(\d+): warning: (.*)/gm)].flatMap(found => {
		const [, file = '', line, column, words = ''] = found;
		const [pattern, describe] = LIKELY_BUGS.find(([pattern]) => pattern.test(words)) ?? [];
		if (!describe) return [];
		const name = /'([\w.]+)'/.exec(words)?.[1] ?? 'a variable';
		return {
			file,
			line: Number(line),
			column: Number(column),
			isMissingReturn: pattern === MISSING_RETURN,
			remark: `${file}, line ${line}: the compiler warns that ${describe(name)}.`,
		};
	});
}
