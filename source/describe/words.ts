/** Small pieces of English, shared by the screen, the commands and the library. */

/** `1,234,567`. `toLocaleString` would load locale data, which slows every start. */
export const formatNumber = (number: number): string =>
	String(number).replace(/\B(?=(\d{3})+$)/g, ',');

/** `1 queen`, `3 queens`. */
export const plural = (count: number, noun: string): string =>
	`${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatSize = (size: number): string => `${size}×${size}`;

/** A clause as a sentence. */
export const toSentence = (clause: string): string =>
	`${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

const joinWords = (words: readonly string[], last: string) =>
	words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : words.join('');

/** `a, b or c`. */
export const joinWithOr = (words: readonly string[]): string => joinWords(words, 'or');

/** `a, b and c`. */
export const joinWithAnd = (words: readonly string[]): string => joinWords(words, 'and');

/** Text without the control and formatting characters that a terminal would act on. */
export const printable = (text: string): string =>
	text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, '');

/** A user's text, made safe and short enough to show inside a sentence. */
export function quote(text: string, limit = 40): string {
	const characters = [...printable(text.slice(0, limit * 4))];
	return `"${characters.slice(0, limit).join('')}${characters.length > limit ? '…' : ''}"`;
}

/** Escapes text for SVG or DOT, as pure ASCII: some shells re-encode output sent to a file. */
export const escapeMarkup = (text: string): string =>
	text.replace(/[&<>"]|[^ -~]/gu, character => `&#${character.codePointAt(0)};`);

/** Breaks plain text into lines of at most `width` characters, between words where it can. */
export function wrap(text: string, width: number): string[] {
	const lines: string[] = [];
	let rest = text;
	while (rest.length > width) {
		const space = rest.lastIndexOf(' ', width);
		const end = space > 0 ? space : Math.max(1, width);
		lines.push(rest.slice(0, end).trimEnd());
		rest = rest.slice(end).trimStart();
	}
	return [...lines, rest];
}
