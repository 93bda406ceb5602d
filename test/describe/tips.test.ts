/** What the tips say and draw, checked against the simplest reading of the rules. */
import {describe, expect, test} from 'vitest';
import {dealGradedKnight} from '../../source/engine/knight/graded.ts';
import {LEVELS} from '../../source/engine/levels.ts';
import {formatSquare, formatSquares} from '../../source/engine/notation.ts';
import {dealGradedQueens} from '../../source/engine/queens/graded.ts';
import {allSquares} from '../../source/engine/square.ts';
import {SOLVERS} from '../../source/describe/solvers.ts';
import {naiveBoard} from '../support/grading.ts';
import {square, squares} from '../support/known.ts';
import {naiveMoves, naiveSolutions, naiveWalks} from '../support/naive.ts';
import {sweep} from '../support/sweep.ts';

const keyOf = (name, size, fixed) => [...SOLVERS[name].answerKey({size, fixed}, fixed.length)];
const wordsOf = (name, size, names) => keyOf(name, size, squares(names)).map(({words}) => words);
const marked = (scene, mark) => allSquares(scene.size).filter(at => scene.at(at)?.mark === mark);
const supposedIn = scene => scene.strokes.filter(({kind}) => kind === 'supposed');

const STUCK = /^(\w+) is stuck (?:at once|after (.+?))( at best)?, (\d+) squares? short$/;
const FALLS =
	/^(\w+) falls (\d+) squares? short: its longest walk ends on (\w+), after (\d+) more leaps$/;
const LEFT = /^(\w+) is the (one move left|only legal move)$/;

/** A sentence against a move, as the figures that it claims and those that a search finds. */
function claimsOf({words, scene}, size, path, goal) {
	const line = supposedIn(scene).map(({to}) => to);
	const [move, ...onward] = line.map(formatSquare);
	const {longest, walks} = naiveWalks(size, [...path, line[0]]);
	const isWalk = line.every((to, at) =>
		formatSquares(naiveMoves(size, [...path, ...line.slice(0, at)]))
			.split(' ')
			.includes(formatSquare(to)),
	);
	const said = [isWalk, path.length + line.length];
	const found = [true, longest];
	if (onward.length > 3) {
		said.push(...FALLS.exec(words).slice(1));
		found.push(move, String(goal - longest), onward.at(-1), String(onward.length));
	} else {
		const [, name, after = '', atBest, short] = STUCK.exec(words);
		said.push(name, after.match(/[A-Z]\d+/g) ?? [], Boolean(atBest), Number(short));
		found.push(move, onward, walks > 1, goal - longest);
	}
	return {said, found, move, longest};
}

describe('the knight', () => {
	const puzzles = sweep({quick: 6, slow: 144});

	test.each([6, 7, 8, 9, 10, 11, 12])(
		`in ${puzzles} puzzles of size %i, each tip is true, and they lead to the goal`,
		size => {
			for (let seed = 0; seed < puzzles; seed++) {
				const {path} = dealGradedKnight(size, `tips${seed}`, LEVELS[seed % 3]);
				const goal = naiveWalks(size, path).longest;
				const key = keyOf('knight', size, [...path]);
				let ruledOut = [];
				for (const line of key.slice(0, -1)) {
					const [, left, why] = LEFT.exec(line.words) ?? [];
					if (!left) {
						const {said, found, move, longest} = claimsOf(line, size, path, goal);
						expect(said, line.words).toEqual(found);
						expect(longest).toBeLessThan(goal);
						expect(longest).toBeGreaterThanOrEqual(ruledOut.at(-1)?.longest ?? 0);
						ruledOut.push({move, longest});
						continue;
					}
					expect([[...ruledOut.map(({move}) => move), left].sort(), why]).toEqual([
						naiveMoves(size, path).map(formatSquare).sort(),
						ruledOut.length > 0 ? 'one move left' : 'only legal move',
					]);
					path.push(square(left));
					ruledOut = [];
				}
				expect([path.length, key.at(-1).words]).toEqual([goal, `finished: ${goal} squares`]);
			}
		},
	);

	test.each([
		[6, '', 'they need a square to start from'],
		[8, 'A0', 'there are too many ways on to try them all'],
		[3, 'A0', 'C1 and B2 lead to walks of the same length'],
	])('on size %i from "%s" the rules run out: %s', (size, moves, cause) => {
		expect(wordsOf('knight', size, moves)).toEqual([`the rules run out here: ${cause}`]);
	});
});

describe('the queens', () => {
	test.each(LEVELS)('a key to %s puzzles ends on the one solution', level => {
		for (let seed = 0; seed < 12; seed++) {
			const size = 6 + (seed % 3);
			const given = dealGradedQueens(size, String(seed), level);
			const {words, pieces} = keyOf('queens', size, given).at(-1);
			const columns = pieces.toSorted((a, b) => a.row - b.row).map(({col}) => col);
			expect([columns]).toEqual(naiveSolutions(size, given));
			expect(words).toBe(`solved: ${size} queens, and none attacks another`);
		}
	});

	test('a supposition has hollow queens, and a line to each last safe square of the lane', () => {
		const keys = [6, 8, 10, 12].flatMap(size =>
			keyOf('queens', size, dealGradedQueens(size, '1', 'hard')),
		);
		const crossings = keys.filter(({words}) => words.startsWith('a queen on'));
		expect(crossings.some(({words}) => words.includes(', then '))).toBe(true);
		for (const {words, scene, pieces} of crossings) {
			const supposed = words.match(/[A-Z]\d+/g).map(square);
			expect(supposed.map(queen => scene.at(queen))).toEqual(
				supposed.map((_, order) => ({mark: 'supposed', label: order ? String(order) : undefined})),
			);

			const [, kind, name] = /leave (\w+) (\w+)/.exec(words);
			const index = kind === 'row' ? Number(name) : name.charCodeAt(0) - 65;
			const crosses = allSquares(scene.size).filter(
				at => scene.at(at)?.label === '×' || scene.at(at)?.mark === 'ruled-out',
			);
			const safeWith = queens =>
				naiveBoard(scene.size, queens, crosses).find(
					lane => lane.kind === kind && lane.index === index,
				).safe;
			expect(scene.lane).toEqual({kind, index});
			expect(marked(scene, 'blocked')).toEqual(safeWith(pieces));
			expect(supposedIn(scene).map(({to}) => to)).toEqual(safeWith(pieces));
			for (const {from, to} of supposedIn(scene)) {
				expect(supposed).toContainEqual(from);
				expect(safeWith([...pieces, from])).not.toContainEqual(to);
			}
		}
	});

	test.each([
		[8, '', 'the rules run out here, with 0 of 8 queens placed: the rest takes trial and error'],
		[8, 'A0 C2', 'A0 attacks C2 on a diagonal, so the board cannot be completed'],
		[4, 'A0 C1', 'row 2 has no safe square, so the board cannot be completed'],
	])('on size %i with "%s" it says: %s', (size, queens, outcome) => {
		expect(wordsOf('queens', size, queens)).toEqual([outcome]);
	});
});
