/** The little that `mark` reads from the text of C++. What a file defines comes from the compiler. */

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** Turns comments into spaces, so that everything else keeps its place. */
export const blankComments = (text: string): string =>
	text.replace(COMMENT_OR_LITERAL, found => (found.startsWith('/') ? blank(found) : found));

/** Like `blankComments`, and also blanks quoted text and `#include` lines. */
export const keepOnlyCode = (text: string): string =>
	text.replace(COMMENT_OR_LITERAL, blank).replace(/#[ \t]*include.*/g, blank);

/** Two files have the same essence if they differ only in white space and comments. */
export const findEssence = (text: string): string => blankComments(text).replace(/\s+/g, '');

/** The offset of the innermost bracket that is open at this offset, or -1. */
function findOpenBracket(code: string, offset: number): number {
	let at = offset;
	for (let depth = 1; depth > 0 && --at >= 0;) {
		depth += Number(')}'.includes(code[at]!)) - Number('({'.includes(code[at]!));
	}
	return at;
}

const readBefore = (code: string, offset: number) => code.slice(0, offset).trimEnd().slice(-200);

/** Whether the `}` at this offset closes the function `main`. */
export function closesMain(text: string, offset: number): boolean {
	const code = keepOnlyCode(text);
	return /\b(_t)?main\s*\([^;{}]*$/.test(readBefore(code, findOpenBracket(code, offset)));
}

/** Whether the variable that is declared at this offset is a function's parameter. */
export function isParameter(text: string, offset: number): boolean {
	const code = keepOnlyCode(text);
	const at = findOpenBracket(code, offset);
	return code[at] === '(' && !readBefore(code, at).endsWith('for');
}

/** The statements that lie outside every function and class, without what is in their brackets. */
export function listGlobalStatements(text: string): string[] {
	let depth = 0;
	const outside = keepOnlyCode(text)
		.replace(/\bnamespace\s*\{/g, '')
		.replace(/[({]|\)|\}(?:\s*,)?|[^(){}]+/g, part => {
			if ('({'.includes(part)) depth++;
			else if (/^[)}]/.test(part)) depth = Math.max(0, depth - 1);
			else return depth === 0 ? part : '';
			return part === '}' ? ';' : ' ';
		});
	return outside.split(';');
}

/** g++ accepts a `main` with no type, but only under that name, and clang never does. */
export function addTypeToMain(text: string): string {
	const found = /(^|[;}])\s*(?=main\s*\([^;{}()]*\)\s*\{)/.exec(keepOnlyCode(text));
	if (!found) return text;
	const at = found.index + found[0].length;
	return `${text.slice(0, at)}int ${text.slice(at)}`;
}
