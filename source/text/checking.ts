/** What `check` says about boards. Each is a clause: the caller makes a sentence of it. */
import type {CutOff, Fault} from './boards/faults.ts';
import {isRule} from './boards/prose.ts';
import type {Marks, Remark} from '../engine/queens/marking.ts';
import {explainAttack} from './reasons.ts';
import {formatNumber, formatSize, plural, quote} from './words.ts';

export function explainRemark(remark: Remark): string {
	switch (remark.kind) {
		case 'count':
			return `${plural(remark.queens, 'queen')}, ${formatNumber(remark.needed)} needed`;
		case 'attack':
			return explainAttack(remark.attack);
		case 'repeat':
			return `repeats the solution on line ${remark.firstLine}`;
	}
}

/** `8×8: 90 right, 1 wrong, 0 repeated, 2 missing`. */
export function formatMarks(marks: Marks): string {
	const kinds = ['right', 'wrong', 'repeated', 'missing'] as const;
	return `${formatSize(marks.size)}: ${kinds.map(kind => `${marks[kind]} ${kind}`).join(', ')}`;
}

/** A board that seems cut off may have been something else. */
function otherRemedy({rows, size, blank}: CutOff): string {
	if (blank && isRule(blank)) {
		return `, and write an empty first row with dots, as a line of ${blank} is skipped`;
	}
	return rows === 1 && size < 4 ? ', or put a word beside a total' : '';
}

export function explainFault(fault: Fault): string {
	switch (fault.kind) {
		case 'binary':
			return 'this is binary data: give the boards as plain text';
		case 'too-large':
			return 'this board is more than 32 MB of text: give it as a list of columns';
		case 'unclosed':
			return 'a bracket opens here and is never closed: give the whole board';
		case 'unopened':
			return 'a bracket closes here that matches no open one: give the whole board';
		case 'one-a-line':
			return 'these lines hold one value each, which is ambiguous: put a whole row, or a whole list of columns, on each line';
		case 'pairs':
			return "these look like pairs of a row and a column: give only each row's column";
		case 'numbering':
			return 'this 1 may be a 1×1 board or the number of the next one: put a word beside each number';
		case 'object':
			return "this is an object with named fields: give the board's own list alone";
		case 'damaged':
			return `${quote(fault.text.trim())} looks like a damaged row: write a row with only 0 and 1, or . and Q, and a list with only numbers`;
		case 'bad-fen':
			return `${quote(fault.text)} is not a FEN of queens on a square board: use only Q and numbers, with as many squares in each rank as there are ranks`;
		case 'digits':
			return `${quote(fault.text)} is ambiguous: put spaces between the columns of a list, or a word beside a total`;
		case 'heading':
			return `${quote(fault.text.trim())} may be a heading or a list of columns: leave out a heading, or put an empty line after a list`;
		case 'ragged':
			return `this row has ${plural(fault.width, 'square')}, but the first, on line ${fault.start}, has ${formatNumber(fault.size)}: make all rows the same length`;
		case 'cut-off':
			return `this ${formatSize(fault.size)} board is cut off after ${plural(fault.rows, 'row')}: give all ${formatNumber(fault.size)}${otherRemedy(fault)}`;
		case 'too-tall':
			return `this row is one too many for a ${formatSize(fault.size)} board: give each board brackets of its own`;
		case 'off-board':
			return `column ${fault.column} is off the board: a list of ${plural(fault.size, 'column')} ${fault.base === 0 ? 'with' : 'without'} a 0 must stay within ${fault.base} to ${fault.size - 1 + fault.base}`;
	}
}
