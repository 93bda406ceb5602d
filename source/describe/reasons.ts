/** The engine's reasons in words. Each `explain…` returns a clause, not a whole sentence. */
import type {ClosedSquare, Board} from '../engine/board.ts';
import {isWellDone, type Refusal, type Walk} from '../engine/knight/rules.ts';
import {formatSquare, formatSquares} from '../engine/notation.ts';
import type {Attack, AttackLine} from '../engine/queens/rules.ts';
import type {Square} from '../engine/square.ts';
import {formatSize, plural, quote} from './words.ts';

export const FINISHED = 'Finished. No more moves!';

export const describeVerdict = (walk: Walk): string =>
	isWellDone(walk) ? 'Well done!' : 'Still drunk? Walk wiser!';

export const explainNoSquare = (word: string): string =>
	`${quote(word)} is not a square: write a column letter and a row number, like C3`;

/** `Holes: A0 C1.`, as a list of one sentence, or an empty list for a plain board. */
export const listHoles = ({holes}: Board): string[] =>
	holes ? [`Holes: ${formatSquares(holes)}.`] : [];

/** `8×8 board`, or `8×8 board with 12 holes`. */
export const describeBoard = ({size, holes}: Board): string =>
	`${formatSize(size)} board${holes ? ` with ${plural(holes.length, 'hole')}` : ''}`;

export const NO_OPEN_SQUARE = 'every square is a hole: leave at least one open';

export function explainOffBoard(square: Square, size: number): string {
	const last = formatSquare({row: size - 1, col: size - 1});
	return `${formatSquare(square)} is off the ${formatSize(size)} board, which ends at ${last}`;
}

export const explainClosed = (closed: ClosedSquare): string =>
	closed.kind === 'hole'
		? `${formatSquare(closed.square)} is a hole, where no piece may stand`
		: explainOffBoard(closed.square, closed.size);

export function explainRefusal(refusal: Refusal, unit: 'step' | 'move' = 'step'): string {
	const name = formatSquare(refusal.square);
	switch (refusal.kind) {
		case 'off-board':
		case 'hole':
			return explainClosed(refusal);
		case 'visited':
			return `${name} was already visited, at ${unit} ${refusal.step}`;
		case 'not-a-leap':
			return `${name} is not a knight's leap from ${formatSquare(refusal.from)}`;
		case 'turn-back':
			return `${name} would turn back: the knight just came from ${formatSquare(refusal.cameFrom)}`;
	}
}

const ALONG: Record<AttackLine, string> = {
	row: 'on a row',
	column: 'on a column',
	diagonal: 'on a diagonal',
};

/** `A0 attacks C2 on a diagonal`. */
export const explainAttack = ({from, to, line}: Attack): string =>
	`${formatSquare(from)} attacks ${formatSquare(to)} ${ALONG[line]}`;

/** `C2 is attacked by A0 on a diagonal`. */
export const explainAttacked = ({from, to, line}: Attack): string =>
	`${formatSquare(to)} is attacked by ${formatSquare(from)} ${ALONG[line]}`;
