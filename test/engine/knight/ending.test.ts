import fc from 'fast-check';
import {expect, test} from 'vitest';
import {findBestEnding} from '../../../source/engine/knight/ending.ts';
import {squareAt} from '../../../source/engine/square.ts';
import {naiveEndings} from '../../support/grading.ts';
import {squares} from '../../support/known.ts';
import {naiveMoves} from '../../support/naive.ts';

test('the best ending, or a tie, is what a simple search finds', () => {
	const kinds = new Set();
	const turns = fc.array(fc.nat(), {maxLength: 12, size: 'max'});
	fc.assert(
		fc.property(fc.integer({min: 1, max: 5}), fc.nat(), turns, (size, start, choices) => {
			const path = [squareAt(start % size ** 2, size)];
			for (const choice of choices) {
				const moves = naiveMoves(size, path);
				if (moves.length > 0) path.push(moves[choice % moves.length]);
			}
			const [{moves}, rival] = naiveEndings(size, path);
			const best = findBestEnding({size, path});
			expect(best).toEqual(rival ? {kind: 'tied'} : {kind: 'unique', moves});
			kinds.add(best.kind);
		}),
		{numRuns: 500},
	);
	expect(kinds).toEqual(new Set(['unique', 'tied']));
});

test('a walk with too many ways to finish is given up', () => {
	expect(findBestEnding({size: 26, path: squares('A0 B2')})).toEqual({kind: 'too-open'});
	expect(findBestEnding({size: 6, path: []})).toEqual({kind: 'too-open'});
});
