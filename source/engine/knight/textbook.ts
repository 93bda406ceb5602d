/**
 * Backtracking for the longest walk, as a textbook writes it. Each `yield` is one step on the
 * screen. The program itself runs backtracking.ts, which can be rewound. A test checks that both
 * give the same steps.
 */
import type {Problem} from '../search/search.ts';
import type {Square} from '../square.ts';
import {finishWalk, type KnightEvent} from './events.ts';
import {listNeighbours, findRefusal} from './rules.ts';

export function* textbookKnight({fixed, ...board}: Problem): Generator<KnightEvent, void> {
	const path = [...fixed];
	const record = {pieces: path, longest: 0};

	/** Visits every finished walk that continues from `here`, the last square of the path. */
	function* walk(here: Square): Generator<KnightEvent, void> {
		let isStuck = true;
		for (const square of listNeighbours(here, board)) {
			yield {kind: 'try', square};
			const refusal = findRefusal({...board, path}, square);
			if (refusal) {
				yield {kind: 'reject', square, why: 'illegal', refusal};
				continue;
			}

			isStuck = false;
			path.push(square);
			yield {kind: 'place', square, step: path.length - 1};
			yield* walk(square);
			path.pop();
			yield {kind: 'backtrack', square, to: here};
		}
		if (isStuck) yield finishWalk(record);
	}

	yield* walk(path.at(-1)!);
	yield {kind: 'end'};
}
