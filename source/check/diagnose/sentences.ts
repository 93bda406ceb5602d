/** What `check` says about boards. Each is a clause: the caller makes a sentence of it. */
import {formatSquare} from '../../engine/notation.ts';
import type {CommonFlaws, Trait} from './common-flaws.ts';
import type {Marks, Remark} from './tally.ts';
import type {Omission} from './omissions.ts';
import {explainAttack} from '../../describe/reasons.ts';
import {formatNumber, formatSize, joinWithOr, plural} from '../../describe/words.ts';

export const onLine = (line: number, clause: string): string => `Line ${line}: ${clause}`;

/** A remark, with any remedy that would have its board read otherwise. */
export const explainRemark = (remark: Remark, remedy?: string): string =>
	describeRemark(remark) + (remedy ? `; ${remedy}` : '');

function describeRemark(remark: Remark): string {
	switch (remark.kind) {
		case 'count':
			return `${plural(remark.queens, 'queen')}, ${formatNumber(remark.needed)} needed`;
		case 'attack':
			return explainAttack(remark.attack);
		case 'size':
			return `this board is ${formatSize(remark.size)}, but the size is ${joinWithOr(remark.named.map(String))}`;
		case 'repeat':
			return `repeats the solution on line ${remark.firstLine}`;
	}
}

/** `8×8: 90 right, 1 wrong, 0 repeated, 2 missing`. */
export function formatMarks(marks: Marks): string {
	const kinds = ['right', 'wrong', 'repeated', 'missing'] as const;
	return `${formatSize(marks.size)}: ${kinds.map(kind => `${marks[kind]} ${kind}`).join(', ')}`;
}

const TRAITS: Record<Trait, string> = {
	row: 'is on a row',
	column: 'is on a column',
	'down-left': 'is on a ↙ diagonal',
	'down-right': 'is on a ↘ diagonal',
	diagonal: 'is on a diagonal',
	'first-row': 'involves the first row',
	'last-row': 'involves the last row',
	'first-column': 'involves the first column',
	'last-column': 'involves the last column',
	near: 'is between neighbours',
	far: 'passes over a square',
};

/** `2,021 more boards are wrong: every attack is on a ↙ diagonal`. */
export function explainUnlisted(wrong: number, repeated: number, flaws: CommonFlaws): string {
	const counts = Object.entries({wrong, repeated})
		.filter(([, count]) => count > 0)
		.map(([kind, count]) => `${plural(count, 'more board')} ${count === 1 ? 'is' : 'are'} ${kind}`);
	const {traits, surpluses} = flaws;
	const shared = [];
	if (traits.length > 0) {
		shared.push(`every attack ${traits.map(trait => TRAITS[trait]).join(' and ')}`);
	}
	const [surplus = 0] = surpluses;
	if (surplus !== 0 && [...surpluses].every(other => other * surplus > 0)) {
		const queens = surpluses.size === 1 ? `${plural(Math.abs(surplus), 'queen')} ` : '';
		const excess = `${queens}too ${surplus < 0 ? 'few' : 'many'}`;
		shared.push(`every board with the wrong number of queens has ${excess}`);
	}
	return (
		counts.join(', and ') + (wrong > 0 && shared.length > 0 ? `: ${shared.join(', and ')}` : '')
	);
}

export function explainOmission(omission: Omission, size: number): string {
	switch (omission.kind) {
		case 'first':
			return omission.count === 1
				? 'Only the first solution was printed'
				: `Only the first ${formatNumber(omission.count)} solutions were printed`;
		case 'one':
			return 'Only one solution was printed';
		case 'edge':
			return `None has a queen in the ${omission.edge}`;
		case 'squares': {
			const {squares} = omission;
			const [row, col] = [squares[0]!.row, squares[0]!.col].map(
				at => ({0: 'first', [size - 1]: 'last'})[at],
			);
			const corner = squares.length === 1 && row && col && `in the ${col} column of the ${row} row`;
			return `None has a queen ${corner || `on ${joinWithOr(squares.map(formatSquare))}`}, as every missing solution has`;
		}
		case 'images':
			return 'Every missing solution is a rotation or a reflection of one that was printed';
	}
}

export const explainEmpty = (count: number): string =>
	`${plural(count, 'board')} ${count === 1 ? 'was' : 'were'} empty, and --all skips empty boards`;

export const explainOnlyEmpty = (size: number): string =>
	`this ${formatSize(size)} board is empty, and no other of its size has queens: to count the missing solutions, add --size ${size}`;
