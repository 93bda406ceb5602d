/** What `check` says about boards. The caller adds each sentence's full stop. */
import {formatSquare} from '../../engine/notation.ts';
import type {CommonFlaws, AttackTrait} from './common-flaws.ts';
import type {BoardProblem} from './counter.ts';
import type {Omission} from './omissions.ts';
import {explainAttack} from '../../describe/reasons.ts';
import {formatNumber, formatSize, joinWithOr, plural} from '../../describe/words.ts';

export const onLine = (line: number, text: string): string => `Line ${line}: ${text}`;

/** Explains a board's problem, and adds any advice on how else the board could be read. */
export const explainProblem = (problem: BoardProblem, advice?: string): string =>
	describeProblem(problem) + (advice ? `; ${advice}` : '');

function describeProblem(problem: BoardProblem): string {
	switch (problem.kind) {
		case 'count':
			return `${plural(problem.queens, 'queen')}, ${formatNumber(problem.needed)} needed`;
		case 'attack':
			return explainAttack(problem.attack);
		case 'size':
			return `this board is ${formatSize(problem.size)}, but the size is ${joinWithOr(problem.named.map(String))}`;
		case 'repeat':
			return `repeats the solution on line ${problem.firstLine}`;
	}
}

const TRAITS: Record<AttackTrait, string> = {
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
			const ends = {0: 'first', [size - 1]: 'last'};
			const row = ends[squares[0]!.row];
			const col = ends[squares[0]!.col];
			const corner = squares.length === 1 && row && col && `in the ${col} column of the ${row} row`;
			return `None has a queen ${corner || `on ${joinWithOr(squares.map(formatSquare))}`}, as every missing solution has`;
		}
		case 'symmetric':
			return 'Every missing solution is a rotation or a reflection of one that was printed';
	}
}
