/** What is drawn on the queens' board: a position, and what a step of a search did to it. */
import type {QueensEvent} from '../../engine/queens/events.ts';
import {attackingPairs, attackOn, isSolved, squaresOfRow} from '../../engine/queens/rules.ts';
import type {Problem} from '../../engine/search/search.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {cross, dot, frame, line, piece} from './board.ts';
import {COLOURS} from './svg.ts';

/** Why a step was taken: an attack, or a row that has no square left. */
function reasonFor(event: QueensEvent, size: number, queens: readonly Square[]): string[] {
	if ('attack' in event) return [line([event.attack.from, event.attack.to], COLOURS.bad, 'solid')];
	if (!('row' in event)) return [];
	const row = squaresOfRow(size, event.row);
	const outline = frame(row[0]!, row.at(-1)!, COLOURS.bad);
	if (event.why === 'exhausted') return [outline];
	// The row's last safe squares are those that the hollow queen attacks.
	const taken = row.filter(square => !attackOn(queens, square));
	return [
		outline,
		...taken.flatMap(square => [line([event.square, square], COLOURS.bad, 'solid'), cross(square)]),
	];
}

/** In a search, the given queens are framed and the attacked squares have dots. */
export function queensShapes(
	queens: readonly Square[],
	event: QueensEvent | undefined,
	{size, fixed}: Problem,
): string[] {
	const solved = isSolved(size, queens);
	const attacked = allSquares(size).filter(
		square => event && !solved && !includesSquare(queens, square) && attackOn(queens, square),
	);
	return [
		...fixed.map(square => frame(square, square, COLOURS.ink)),
		...attacked.map(dot),
		...attackingPairs(queens).map(({from, to}) => line([from, to], COLOURS.bad, 'solid')),
		...(event ? reasonFor(event, size, queens) : []),
		...queens.map(queen => piece('queen', queen, solved ? COLOURS.good : COLOURS.ink)),
	];
}
