/** Shows the quiz's player in which order the algorithm tries the squares. */
import {listNeighbours} from '../../engine/knight/rules.ts';
import {includesSquare} from '../../engine/square.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import {gameOf, type State, type WatchedSearch} from '../state/state.ts';

/** Ordinals, because a plain number on a square is a step of the walk. */
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

/** Writes the clockwise order of the knight's leaps on the board. */
export function drawLeapOrder(scene: Scene, {search, frame: {pieces}}: WatchedSearch): void {
	const {heuristic} = search.algorithm;
	if (!heuristic) {
		// Illegal leaps are numbered too, because the player must spot them.
		const leaps = listNeighbours(pieces.at(-1)!, scene).filter(
			square => !includesSquare(pieces, square),
		);
		for (const [index, square] of leaps.entries()) {
			const spot = scene.at(square);
			const ordinal = ORDINALS[index];
			scene.put(square, spot ? {...spot, caption: ordinal} : {mark: 'figure', label: ordinal});
		}
		return;
	}
	// The heuristic has a number on each legal leap. If those give the order, only ties need more.
	const figures = heuristic.values({...search.problem, pieces}, undefined);
	for (const [index, figure] of figures.entries()) {
		if (!('square' in figure)) continue;
		const tied = figures.filter(({value}) => value === figure.value);
		const tieBreak = tied.length > 1 ? `tie${tied.indexOf(figure) + 1}` : undefined;
		const caption = heuristic.ordersSquares ? tieBreak : ORDINALS[index];
		const spot = scene.at(figure.square)!;
		scene.put(figure.square, {...spot, caption: spot.caption ?? caption});
	}
}

/** What the numbers on the board mean, and what the rule takes for granted. */
export function listRuleNotes(state: State, {search}: WatchedSearch): string[] {
	const {heuristic} = search.algorithm;
	if (gameOf(state).solver.piece === 'queen') {
		return heuristic ? [heuristic.explanation] : [];
	}
	const legal = 'A legal leap never turns back.';
	if (heuristic?.ordersSquares) return [heuristic.explanation, legal];
	return ['1st, 2nd: the order of the tries.', heuristic?.explanation ?? legal];
}
