/**
 * Tells the words around boards from a board with a slip in it. Prose is skipped, so whatever might
 * have been meant as a board must not pass for it.
 */
import {skipsCells, wordsOf} from './cells.ts';

/** The smallest board with a choice of solutions. Fewer numbers than this are common in prose. */
export const FEWEST_CELLS = 4;

/** A line drawn between boards or rows, such as `=====` or `+---+---+`. */
export const isRule = (text: string): boolean => !/[^\s=~#*_+|:,;<>/\\—–\u2500-\u257F-]/.test(text);

/** A total, a time or a board's number, such as `92`, `14,200`, `0.01` or `1.`. */
export const isOneNumber = (text: string): boolean =>
	text.length < 30 && /^[\s"]*(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|\d+\.\d*)[\s",;]*$/.test(text);

/** A cell, a column, or what a language prints for a column that was never set. */
const isValue = (word: string): boolean =>
	/^(?:-?\d+\.?\d?|[.q♛♕]|none|null|nil|nan|undefined)$/i.test(word.slice(0, 20));

/** All one mark but for a single other, as in `x x Q x` or `□■□□`. */
function isRowOfOtherMarks(marks: readonly string[]): boolean {
	const usual = marks[0] === marks[1] ? marks[0] : marks[2];
	const [other, ...more] = marks.filter(mark => mark !== usual);
	const isTitle = /[2-9]/.test(other ?? '') || (other === '1' && /[=*#~-]/.test(usual ?? ''));
	return (
		other !== undefined && more.length === 0 && !isTitle && marks.every(mark => mark.length === 1)
	);
}

/** A row without spaces that is mostly cells, as `01x0` is. `0.01s` and `Go......` are not rows. */
function isDamagedWord(word: string): boolean {
	const isMeasure = /^\d+\.\d+\D*$|^\d+(?:%|ms|s)$|:/.test(word);
	if (word.length < FEWEST_CELLS || isMeasure) return false;
	const strangers = word.replace(/[01.Qq♛♕]/g, '').length;
	const isTrailingOff = /^\p{L}{2}\.+$/u.test(word) && strangers === 2;
	return (strangers <= word.length / 4 && !isTrailingOff) || isRowOfOtherMarks(word.split(''));
}

/** Numbers with a separator of their own, as in `1-3-0-2`. */
const ODDLY_SPLIT = /^\s*\d{1,7}([^\p{L}\d]{1,4})\d{1,7}\1\d{1,7}\1\d/u;

/** Whether text that could not be read looks like a row or a list all the same. */
export function looksDamaged(written: string): boolean {
	const text = written.replace(/[[\]{}()]/g, ' ').replace(/(?<=\d),(?=\d{3}\b)/g, '');
	if (ODDLY_SPLIT.test(text)) return true;
	const words = wordsOf(text);
	if (words.length === 1) {
		return isValue(words[0]!) ? skipsCells(text, words) : isDamagedWord(words[0]!);
	}
	let [values, run] = [0, 0];
	for (const word of words) {
		run = isValue(word) ? run + 1 : 0;
		if (run === FEWEST_CELLS) return true;
		if (run > 0) values++;
	}
	if (values > (words.length * 2) / 3 && words.length > 2) return true;
	return words.length >= FEWEST_CELLS && isRowOfOtherMarks(words);
}
