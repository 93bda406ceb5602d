import fc from 'fast-check';
import {squareAt} from '../../../../source/engine/square.ts';
import {naiveMoves} from '../../../support/naive.ts';

/** A legal walk of up to `maxMoves` random moves, on a board of one of these sizes. */
export const walks = (sizes, maxMoves, minMoves = 0) =>
	fc
		.tuple(
			fc.constantFrom(...sizes),
			fc.nat(),
			fc.array(fc.nat(839), {minLength: minMoves, maxLength: maxMoves, size: 'max'}),
		)
		.map(([size, start, choices]) => {
			const path = [squareAt(start % size ** 2, size)];
			for (const choice of choices) {
				// Moves that end the walk are left for last, or few long walks would be drawn.
				const moves = naiveMoves(size, path);
				const open = moves.filter(move => naiveMoves(size, [...path, move]).length > 0);
				if (open.length > 0) path.push(open[choice % open.length]);
			}
			return {size, path};
		});
