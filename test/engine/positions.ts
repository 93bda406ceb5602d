import fc from 'fast-check';
import {legalMoves} from '../../source/engine/knight/rules.ts';
import {safeQueens} from './queens/positions.ts';

/** Problems for the queens' searches, with up to three pins in any rows. */
export const queensProblems = maxSize =>
	safeQueens(1, maxSize, 3).map(({size, queens}) => ({size, fixed: queens}));

/** Walks that are under way, on boards to 6×6. */
export const knightProblems = fc
	.tuple(fc.integer({min: 1, max: 6}), fc.array(fc.nat(), {minLength: 2, maxLength: 10}))
	.map(([size, picks]) => {
		const path = [];
		for (const pick of picks) {
			const moves = legalMoves({size, path});
			if (moves.length > 0) path.push(moves[pick % moves.length]);
		}
		return {size, fixed: path};
	});
