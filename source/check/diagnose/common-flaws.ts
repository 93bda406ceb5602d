/** Finds what the wrong boards have in common, which often points at the bug that made them. */
import {squareAt} from '../../engine/square.ts';
import {attackingPairs, type Attack} from '../../engine/queens/rules.ts';
import type {QueensBoard} from '../../engine/queens/flaws.ts';

const measureDistance = ({from, to}: Attack) =>
	Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));

/** What may be true of an attack. Its `from` comes before its `to` in reading order. */
const TRAITS = {
	row: ({line}) => line === 'row',
	column: ({line}) => line === 'column',
	'down-left': ({line, from, to}) => line === 'diagonal' && to.col < from.col,
	'down-right': ({line, from, to}) => line === 'diagonal' && to.col > from.col,
	diagonal: ({line}) => line === 'diagonal',
	'first-row': ({from}) => from.row === 0,
	'last-row': ({to}, size) => to.row === size - 1,
	'first-column': ({from, to}) => Math.min(from.col, to.col) === 0,
	'last-column': ({from, to}, size) => Math.max(from.col, to.col) === size - 1,
	near: attack => measureDistance(attack) === 1,
	far: attack => measureDistance(attack) > 1,
} satisfies Record<string, (attack: Attack, size: number) => boolean>;

export type AttackTrait = keyof typeof TRAITS;

export class CommonFlaws {
	/** What is true of every attack so far, on the boards that have the right number of queens. */
	#traits: AttackTrait[] | undefined;
	/** How many queens too many the other boards have had. Too few is negative. */
	readonly surpluses = new Set<number>();

	add({size, queens}: QueensBoard): void {
		if (queens.length !== size) this.surpluses.add(queens.length - size);
		else if (this.#traits?.length !== 0) {
			const attacks = attackingPairs(Array.from(queens, place => squareAt(place, size)));
			this.#traits = (this.#traits ?? (Object.keys(TRAITS) as AttackTrait[])).filter(trait =>
				attacks.every(attack => TRAITS[trait](attack, size)),
			);
		}
	}

	/** A board of another size is not searched for attacks, so no trait is known to be shared. */
	addOtherSize(): void {
		this.#traits = [];
	}

	get traits(): AttackTrait[] {
		const traits = this.#traits ?? [];
		const hasDirection = traits.some(trait => trait.startsWith('down-'));
		return traits.filter(trait => trait !== 'diagonal' || !hasDirection);
	}
}
