/** What wrong boards have in common, which tends to point at the one bug that made them all. */
import {squareAt} from '../../engine/square.ts';
import {attackingPairs, type Attack} from '../../engine/queens/rules.ts';
import type {QueensBoard} from '../../engine/queens/flaws.ts';

const distanceOf = ({from, to}: Attack) =>
	Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));

/** An attack's `from` comes first in reading order. */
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
	near: attack => distanceOf(attack) === 1,
	far: attack => distanceOf(attack) > 1,
} satisfies Record<string, (attack: Attack, size: number) => boolean>;

export type Trait = keyof typeof TRAITS;

export class CommonFlaws {
	/** What holds for every attack on every board with the right number of queens, once there is one. */
	#traits: Trait[] | undefined;
	/** How many queens too many the other boards have had. Too few is negative. */
	readonly surpluses = new Set<number>();

	add({size, queens}: QueensBoard): void {
		if (queens.length !== size) this.surpluses.add(queens.length - size);
		else if (this.#traits?.length !== 0) {
			const attacks = attackingPairs(Array.from(queens, place => squareAt(place, size)));
			this.#traits = (this.#traits ?? (Object.keys(TRAITS) as Trait[])).filter(trait =>
				attacks.every(attack => TRAITS[trait](attack, size)),
			);
		}
	}

	/** A board of another size is not searched for attacks, so nothing is then known of them all. */
	addOtherSize(): void {
		this.#traits = [];
	}

	get traits(): Trait[] {
		const traits = this.#traits ?? [];
		const hasDirection = traits.some(trait => trait.startsWith('down-'));
		return traits.filter(trait => trait !== 'diagonal' || !hasDirection);
	}
}
