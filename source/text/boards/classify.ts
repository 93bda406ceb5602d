/** Decides what a line outside any brackets is, from the line alone. */
import {readCells, wordsOf, type Cells} from './cells.ts';
import {fensIn} from './fen.ts';
import {FEWEST_CELLS, isOneNumber, isRule, looksDamaged} from './prose.ts';
import {splitLabel, tidy} from './tidy.ts';

type Kind =
	| Cells
	| {readonly kind: 'empty' | 'prose' | 'damaged' | 'pairs' | 'object'}
	/** A line such as `- - - -` is also a row, in a grid that writes its empty squares so. */
	| {readonly kind: 'rule'; readonly cells: Cells | undefined}
	| {readonly kind: 'number'; readonly text: string}
	| {readonly kind: 'brackets'; readonly text: string}
	| {readonly kind: 'fens'; readonly fens: readonly string[]};

/** `label` is what stands before a line's values, if it has any, with its numbers taken out. */
export type Content = Kind & {readonly label?: string};

const OPENER = /[[{(]/;
const PAIRS = /(?:\(\d{1,7}, ?\d{1,7}\)[, ]{0,2}){4}/;
const OBJECT = /^[\s[]*\{\s*["']?\w+["']?\s*:[^[]*\[/;
const BRACKETS = /[[\]{}()]/g;

/** Whether text that follows a label is a board, and not a figure as in `Solutions: 10`. */
function isBoardAfterLabel(text: string): boolean {
	if (isOneNumber(text) || isRule(text)) return false;
	return wordsOf(text).length >= FEWEST_CELLS || /[Qq♛♕]\W|\W[Qq♛♕]/.test(text.trim());
}

function classifyBrackets(label: string, text: string): Content | undefined {
	const start = text.search(OPENER);
	const [words, list] = [text.slice(0, start), text.slice(start)];
	const values = list.replace(BRACKETS, ' ');
	const isOpening = wordsOf(values).length === 0 && !/[\]})]/.test(list);
	const hasOnlyValues = list.split(BRACKETS).every(part => !wordsOf(part)[0] || readCells(part));
	if (!hasOnlyValues || [label, words].some(looksDamaged)) return undefined;
	// `Solution (1)` and `Trying: (0, 1)` are prose.
	const isBare = wordsOf(words).length === 0 && (label === '' || list[0] !== '(');
	return isBare || isOpening || isBoardAfterLabel(values)
		? {kind: 'brackets', text: list}
		: undefined;
}

export function classify(written: string): Content {
	const text = tidy(written);
	// The commonest list has nothing in it that could be prose.
	if (text[0] === '[' && !/[^\d\s,[\]]/.test(text)) return {kind: 'brackets', text};
	if (!/[^\s,;"\u200B]/.test(text)) return {kind: 'empty'};
	const cells = readCells(text);
	if (isRule(text)) return {kind: 'rule', cells};
	// `1.` would read as a row, but it numbers a board.
	if (cells?.kind === 'rows' && text.trim() !== '1.') return cells;
	if (isOneNumber(text)) return {kind: 'number', text: wordsOf(text).join(',')};
	if (cells) return cells;

	if (PAIRS.test(text)) return {kind: 'pairs'};
	const fens = fensIn(text);
	if (fens.length > 0) return {kind: 'fens', fens};

	if (OBJECT.test(text)) return {kind: 'object'};

	const [label, rest] = splitLabel(text);
	const content = classifyAfterLabel(text, label, rest);
	const hasValues = () => !isRule(rest) && readCells(rest.replace(BRACKETS, ' ')) !== undefined;
	const isLabelled = label !== '' && (content.kind !== 'prose' || hasValues());
	return isLabelled ? {...content, label: label.replace(/[\d\s]/g, '')} : content;
}

function classifyAfterLabel(text: string, label: string, rest: string): Content {
	if (OPENER.test(rest)) return classifyBrackets(label, rest) ?? proseOrDamage(text, rest);
	const isBoard = label !== '' && isBoardAfterLabel(rest) && !looksDamaged(label);
	return (isBoard ? readCells(rest) : undefined) ?? proseOrDamage(text, rest);
}

/** A line that could not be read, and what follows its label. Lists of lists are never prose. */
function proseOrDamage(text: string, rest: string): Content {
	const isList = /^\s*[[{(]\s*[[{("']/.test(rest);
	const isDamaged = isList || looksDamaged(text) || (rest !== text && looksDamaged(rest));
	return {kind: isDamaged ? 'damaged' : 'prose'};
}
