/** Picks out what a student needs from the messages of a compiler, a linker or a sanitizer. */
import type {RunOutcome} from '../run/outcome.ts';

const MOST_ERRORS = 3;
const LONGEST_LINE = 200;

const ERROR = /\berror\b.*:|: (fatal )?error\b/i;
/** A warning, or a quoted line of source, may hold the word too. */
const NOT_AN_ERROR = /^\S.*?:\d+: (warning|note): |^ *\d* \|/;
/** GNU's linker, and then Apple's. */
const LINK_ERROR =
	/(undefined reference to|multiple definition of) [`'][^']*'|".*(?=, referenced from)/g;

/** The compiler's first errors, each with the line of source that it quotes. */
export function listFirstErrors({firstErrors}: RunOutcome, folder: string): string[] {
	// The folder's name differs from run to run.
	const text = firstErrors.replaceAll(folder, '.').replace(/(?<![\w.])\.[\\/]/g, '');
	const linkErrors = [...new Set(text.match(LINK_ERROR))].slice(0, MOST_ERRORS);
	const lines = text.split('\n');
	const errors = lines.flatMap((line, at) => {
		if (!ERROR.test(line) || NOT_AN_ERROR.test(line)) return [];
		const hasPointer = /^[\s|~]*\^/.test(lines[at + 2] ?? '');
		return [lines.slice(at, at + (hasPointer ? 3 : 1))];
	});
	const found =
		errors.length > 0 ? errors.slice(0, MOST_ERRORS).flat() : lines.slice(0, MOST_ERRORS);
	return (linkErrors.length > 0 ? linkErrors : found)
		.filter(line => line.trim())
		.map(line => line.replaceAll('\t', ' ').slice(0, LONGEST_LINE));
}

export interface SourcePlace {
	readonly file: string;
	readonly line: number;
}

/** The first `FILE:LINE` in a tool's text that is in one of these files. */
export function findPlace(text: string, names: readonly string[]): SourcePlace | undefined {
	// A longer name comes first, since `old/walk.cpp` also ends with `walk.cpp`.
	const longestFirst = names.toSorted((a, b) => b.length - a.length);
	for (const [, before, line] of text.matchAll(/^(.*?):(\d+)/gm)) {
		const endsWith = (name: string) =>
			['/', '\\', ' '].some(mark => ` ${before}`.endsWith(mark + name));
		const file = longestFirst.find(endsWith);
		if (file) return {file, line: Number(line)};
	}
	return undefined;
}

/** The first fault that a sanitizer found, with its place if that is in one of these files. */
export function findSanitizerError({firstErrors, errors}: RunOutcome, names: readonly string[]) {
	const text = `${firstErrors}\n${errors}`;
	const found =
		/^.*(?:runtime error: (.*)|ERROR: AddressSanitizer: (?:attempting )?([\w-]+))/m.exec(text);
	if (!found) return undefined;
	const what = found[1]?.replace(/ ?0x[\da-f]+/g, '') ?? `a bad use of memory (${found[2]})`;
	return {what, place: findPlace(text.slice(found.index), names)};
}

export function findSanitizerRemark(
	outcome: RunOutcome,
	names: readonly string[],
): {file: string; remark: string} | undefined {
	const {what, place} = findSanitizerError(outcome, names) ?? {};
	if (!place) return undefined;
	const remark = `${place.file}, line ${place.line}: ${what}. C++ does not define what happens then, so the result may differ on another computer.`;
	return {file: place.file, remark};
}
