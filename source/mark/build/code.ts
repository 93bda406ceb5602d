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

/** Whether the `}` at this offset closes the function `main`. */
export function closesMain(text: string, offset: number): boolean {
	const code = keepOnlyCode(text);
	let at = offset;
	for (let depth = 1; depth > 0 && at > 0;) {
		at--;
		depth += Number(code[at] === '}') - Number(code[at] === '{');
	}
	return /main\s*\([^()]*\)$/.test(code.slice(0, at).trimEnd().slice(-200));
}
