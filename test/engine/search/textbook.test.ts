import fc from 'fast-check';
import {expect, test} from 'vitest';
import {ALGORITHMS, findAlgorithm} from '../../../source/engine/algorithms.ts';
import {textbookKnight} from '../../../source/engine/knight/textbook.ts';
import {textbookQueens} from '../../../source/engine/queens/textbook.ts';
import {eventsOf} from '../../support/searches.ts';
import {knightProblems, queensProblems} from '../positions.ts';

test.each([
	['queens', textbookQueens, queensProblems(8), {size: 8, fixed: []}],
	['knight', textbookKnight, knightProblems, {size: 5, fixed: [{row: 0, col: 0}]}],
])(
	'the textbook search for the %s gives the events of the stepper',
	(id, textbook, problems, example) => {
		fc.assert(
			fc.property(problems, problem => {
				const stepped = Array.from(
					eventsOf(findAlgorithm(ALGORITHMS[id]), problem),
					({event}) => event,
				);
				expect(JSON.stringify([...textbook(problem)])).toBe(JSON.stringify(stepped));
			}),
			{numRuns: 40, examples: [[example]]},
		);
	},
);
