/** Every search on seeded random boards with holes, against the simple implementations. */
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {ALGORITHMS} from '../../source/engine/algorithms.ts';
import {createBoard, openSquares, sameBoard} from '../../source/engine/board.ts';
import {searchLongest} from '../../source/engine/knight/longest/index.ts';
import {extendWalk, isFinished, isWellDone} from '../../source/engine/knight/rules.ts';
import {textbookKnight} from '../../source/engine/knight/textbook.ts';
import {countCompletions} from '../../source/engine/queens/completions.ts';
import {constructSolution} from '../../source/engine/queens/construct.ts';
import {queensToColumns} from '../../source/engine/queens/families.ts';
import {flattenBatches, solutionBatches} from '../../source/engine/queens/solutions.ts';
import {textbookQueens} from '../../source/engine/queens/textbook.ts';
import {createRandom, randomBelow} from '../../source/engine/random.ts';
import {allSquares, includesSquare} from '../../source/engine/square.ts';
import {naiveBoard, naiveCount} from '../support/grading.ts';
import {squares} from '../support/known.ts';
import {naiveSolutions, naiveWalks} from '../support/naive.ts';
import {eventsOf} from '../support/searches.ts';
import {sweep} from '../support/sweep.ts';

/** Boards with some holes and some open squares, each with one of its open squares. */
const boards = (min, max, percent) =>
	fc
		.tuple(fc.integer({min, max}), fc.integer(percent), fc.nat())
		.map(([size, share, seed]) => {
			const random = {seed};
			const board = createBoard(
				size,
				allSquares(size).filter(() => randomBelow(random, 100) < share),
			);
			const open = openSquares(board);
			return {board, square: open[randomBelow(random, open.length)]};
		})
		.filter(({board, square}) => board.holes && square);

const check = (arbitrary, property, quick = 15) =>
	fc.assert(fc.property(arbitrary, property), {numRuns: sweep({quick, slow: 20 * quick})});

const avoids = holes => columns => holes.every(({row, col}) => columns[row] !== col);

/** A search's events and solutions. No event may be about a hole. */
function runWhole(algorithm, problem) {
	const [events, found] = [[], []];
	for (const {event, pieces} of eventsOf(algorithm, problem)) {
		events.push(event);
		if (event.kind === 'solution') found.push([...pieces]);
	}
	expect(events.filter(({square}) => square && includesSquare(problem.holes, square))).toEqual([]);
	return {events, found};
}

test('the order of the holes does not matter, and no holes is a plain board', () => {
	expect(sameBoard(createBoard(4, squares('C1 A0')), createBoard(4, squares('A0 C1')))).toBe(true);
	expect(sameBoard(createBoard(4, squares('A0')), createBoard(4, squares('A1')))).toBe(false);
	expect(createBoard(4, [])).toStrictEqual({size: 4});
});

describe('the knight', () => {
	const walkBoards = boards(2, 6, {min: 20, max: 60});

	test('leaps over a hole, never onto one, and passes with half of the open squares', () => {
		const walk = {...createBoard(3, squares('B0 A1 B1 C1 C2 A2')), path: []};
		expect(extendWalk(walk, squares('A0 C1')).reason.kind).toBe('hole');
		expect(isWellDone(extendWalk(walk, squares('A0')).value)).toBe(false);
		expect(isWellDone(extendWalk(walk, squares('A0 B2')).value)).toBe(true);
	});

	test.each(ALGORITHMS.knight)('$name finds the longest walk', algorithm => {
		check(walkBoards, ({board, square}) => {
			const problem = {...board, fixed: [square]};
			const {events, found} = runWhole(algorithm, problem);
			const {longest, walks} = naiveWalks(board.size, [square], board.holes);
			expect(found.at(-1)).toHaveLength(longest);
			if (algorithm.improvements.prunes) return;
			expect(found.length + events.filter(({kind}) => kind === 'dead-end').length).toBe(walks);
			if (algorithm.id === 'plain') expect(events).toEqual([...textbookKnight(problem)]);
		});
	});

	test('what is proven is true, from one start or from any, on any budget', () => {
		const cases = fc.tuple(
			boards(2, sweep({quick: 6, slow: 7}), {min: 30, max: 65}),
			fc.constantFrom(0, 200, Infinity),
		);
		check(
			cases,
			([{board, square}, work]) => {
				for (const path of [[square], []]) {
					const starts = path.length > 0 ? path : openSquares(board);
					const longest = Math.max(
						...starts.map(start => naiveWalks(board.size, [start], board.holes).longest),
					);
					const result = searchLongest({...board, path}, {work});
					expect(isFinished(extendWalk({...board, path: []}, result.path).value)).toBe(true);
					expect(result.upperBound).toBeGreaterThanOrEqual(longest);
					if (result.proven || work === Infinity) expect(result.path).toHaveLength(longest);
				}
			},
			10,
		);
	});
});

describe('the queens', () => {
	const problems = max =>
		fc
			.tuple(boards(2, max, {min: 3, max: 40}), fc.boolean())
			.map(([{board, square}, isGiven]) => ({...board, fixed: isGiven ? [square] : []}));
	const expected = ({size, holes, fixed}) => naiveSolutions(size, fixed).filter(avoids(holes));

	test.each(ALGORITHMS.queens.filter(({tree}) => tree))('$name finds every solution', algorithm => {
		check(problems(algorithm.id === 'brute' ? 5 : 7), problem => {
			const {events, found} = runWhole(algorithm, problem);
			expect(found.map(queensToColumns).sort()).toEqual(expected(problem));
			expect(events.filter(({family, symmetry}) => family ?? symmetry)).toEqual([]);
			if (algorithm.id === 'plain') expect(events).toEqual([...textbookQueens(problem)]);
		});
	});

	const repair = ALGORITHMS.queens.find(({id}) => id === 'repair');

	test('repair finds only true solutions, and is cornered only where there is none', () => {
		check(problems(7), problem => {
			const {events, found} = runWhole(repair, problem);
			for (const queens of found) expect(expected(problem)).toContainEqual(queensToColumns(queens));
			if (events.at(-1).why === 'cornered') expect(expected(problem)).toEqual([]);
		});
	});

	test.each(['A0 B0', 'B0 B1'])('repair is cornered on 2×2 by the holes %s', holes => {
		const {events} = runWhole(repair, {size: 2, holes: squares(holes), fixed: []});
		expect(events.at(-1).why).toBe('cornered');
	});

	test('are listed in order, and counted', () => {
		check(problems(8), problem => {
			const listed = [...flattenBatches(solutionBatches({...problem, queens: problem.fixed}))];
			expect(listed).toEqual(expected(problem));
			expect(countCompletions(problem, problem.fixed, Infinity).count).toBe(listed.length);
		});
	});

	// Above 16 rows, listing looks ahead on a flipped board. At 32, a row fills every bit.
	test.each([20, 28, 32])('are all listed on size %d, where most squares are holes', size => {
		const random = createRandom(`holes ${size}`);
		const planted = constructSolution(size);
		const holes = allSquares(size).filter(
			({row, col}) => planted[row] !== col && randomBelow(random, size) >= 4,
		);
		const listed = [...flattenBatches(solutionBatches({size, holes}))];
		expect(listed).toContainEqual(planted);
		expect(listed.filter(avoids(holes))).toHaveLength(naiveCount(naiveBoard(size, [], holes)));
		expect(listed.every(avoids(holes))).toBe(true);
	});
});
