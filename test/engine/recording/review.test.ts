import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {describeFinding, describeReview} from '../../../source/describe/findings.ts';
import {queensSearchScene} from '../../../source/describe/scenes/queens.ts';
import {recordedAlgorithm} from '../../../source/engine/recording/algorithm.ts';
import {reviewRecording} from '../../../source/engine/recording/review.ts';
import {Timeline} from '../../../source/engine/search/timeline.ts';
import {toggleSquare} from '../../../source/engine/square.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {recordSolver, stepsOf} from '../../support/recordings.ts';
import {sweep} from '../../support/sweep.ts';

const returned = {kind: 'returned'};
const say = recording => {
	const {finding} = reviewRecording(recording);
	return finding && Object.values(describeFinding(finding, recording)).join(' ');
};
const logOf = text => ({size: 4, steps: stepsOf(text), ending: returned, source: {kind: 'log'}});

test.each([
	[{noLift: true}, 'line 7 put a queen on D1 while C1 was still in that row. No line lifts C1'],
	[{noLift: true, byColumns: true}, 'B3 while B2 was still in that column'],
	[{fromPrevious: true}, 'With B0 and D1 on the board, you never tried A2'],
	[
		{returnsInLoop: true},
		'you tried A0 but never tried B0 (or your test refused it), though it leads to a solution. No queen was ever moved',
	],
	[{skipped: 3}, 'though it leads to a solution. No queen ever stood in column D'],
	[{testsAfter: true, refuses: () => true}, 'line 9 lifted B0 at once, though it is safe'],
	[{refuses: () => true}, 'No queen was ever placed on chessboard.'],
	[{blind: [1]}, 'Check that your test looks up and to the right'],
	[{blind: [0]}, 'which A0 attacks on a column'],
	[{lastDepth: 3}, 'You printed a board with 3 queens'],
	[{firstOnly: true}, 'stopped at its first solution, with the queens still on the board'],
	[{isSilent: true}, 'A solution was on the board at step 13, and was not printed.'],
	[{neverAdvances: true}, 'Step 4 repeats step 2: C1 is placed, lifted and placed again'],
])('%j is explained', (faults, words) => {
	expect(say(recordSolver(4, faults))).toContain(words);
});

test('a refused square looks like a skipped one, unless the test is known to be sound', () => {
	const skips = recordSolver(4, {skipped: 3});
	expect(recordSolver(4, {refuses: (_, at) => at === 3})).toEqual(skips);
	expect(say(skips)).toContain('never tried D1 (or your test refused it)');
	expect(say({...skips, acceptsSafeSquares: true})).toContain('never tried D1, which leads');
});

test.each([
	['+A0 +E1', 'line 2 of the log went to row 1, column 4, which is off the 4×4 board'],
	['+A0 -A0 -A0', 'line 3 of the log lifted a queen from A0, which had none'],
	['+A0 +A0', 'put a queen on A0, which had one already'],
	['+A0 +B0 +C0', 'No queen had reached another row yet: check that there is a call'],
	['+A0 +C1', 'The search ended with C1 still on the board, where line 2 of the log put it'],
	['+A0 -A0 +A0 -A0 +A0 -A0 +A0', 'Step 3 repeats step 1'],
])('the log %s is explained', (text, words) => {
	expect(say(logOf(text))).toContain(words);
});

test('the replay ends at a lift that a tree cannot show, and the outcome still decides', () => {
	const {events, finding} = reviewRecording(
		logOf('+B0 +D1 +A2 +C3 -B0 -D1 -A2 -C3 +C0 +A1 +D2 +B3'),
	);
	expect(finding).toBeUndefined();
	expect(events.slice(4)).toMatchObject([{kind: 'solution'}, {why: 'not-newest', line: 5}]);
});

test('the replay ends before a position has thousands of branches', () => {
	const {events} = reviewRecording(logOf(`${'+A0 -A0 '.repeat(5000)}+B0`));
	expect([events.length, events.at(-1).why]).toEqual([2001, 'too-wide']);
});

test('a board that is printed wrongly is not blamed on the search', () => {
	const right = recordSolver(4);
	const printed = right.printed.map(({after}) => ({after, queens: []}));
	expect(say({...right, printed})).toContain('you printed a different board, with no queen');
});

describe('on solvers with random styles and faults', () => {
	const rarely = value => fc.oneof({weight: 6, arbitrary: fc.constant(undefined)}, value);
	const flag = rarely(fc.constant(true));
	const solvers = fc.record({
		...{byColumns: fc.boolean(), fromRight: fc.boolean(), testsAfter: fc.boolean()},
		...{noLift: flag, fromPrevious: flag, returnsInLoop: flag, firstOnly: flag},
		...{isSilent: flag, neverAdvances: flag},
		blind: rarely(fc.subarray([-1, 0, 1], {maxLength: 2})),
		skipped: rarely(fc.nat(3)),
		lastDepth: rarely(fc.integer({min: 1, max: 3})),
		refuses: rarely(fc.nat(15).map(cell => (depth, at) => depth * 4 + at === cell)),
	});
	const name = ({row, col}) => `${row},${col}`;
	const key = queens => queens.map(name).sort().join(' ');
	const attacks = (a, b) =>
		a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

	/** Checks what a finding says against the recording alone. */
	function checkClaim({size, steps, printed}, finding, solutions) {
		let board = [];
		const moments = steps.map(({kind, square}) => {
			const before = board;
			board = kind === 'place' ? [...board, square] : board.filter(q => name(q) !== name(square));
			return {did: `${kind} ${name(square)}`, before, after: board};
		});
		const {queens, square} = finding;
		const here = moments.filter(({after}) => key(after) === key(queens));
		const printedKeys = printed.map(({queens}) => key(queens));
		const missing = solutions.filter(solution => !printedKeys.includes(key(solution)));
		const leadsOn = part => missing.some(all => part.every(q => all.map(name).includes(name(q))));
		const placed = square => here.some(({did}) => did === `place ${name(square)}`);
		const isLifted = square => moments.some(({did}) => did === `lift ${name(square)}`);
		const claims = {
			attack: ({attack: {from, to}}) =>
				placed(to) &&
				attacks(from, to) &&
				printedKeys.some(key => key.includes(name(from)) && key.includes(name(to))),
			'not-full': () => queens.length < size && printedKeys.includes(key(queens)),
			untried: () =>
				leadsOn([...queens, square]) &&
				(queens.length === 0 || here.length > 0) &&
				!moments.some(({after}) => key(after) === key([...queens, square])),
			'left-behind': ({left, isLiftedLater}) =>
				placed(square) &&
				queens.map(name).includes(name(left)) &&
				(left.row === square.row || left.col === square.col) &&
				isLiftedLater === isLifted(left),
			'never-lifted': () => board.map(name).includes(name(square)),
			'lifted-at-once': () =>
				leadsOn([...queens, square]) &&
				moments.some(
					({did, after}, at) =>
						did === `lift ${name(square)}` &&
						key(after) === key(queens) &&
						moments[at - 1].did === `place ${name(square)}`,
				),
			'first-only': ({areQueensLeft}) =>
				printedKeys.join() === key(queens) && areQueensLeft === (key(board) === key(queens)),
			'not-printed': () => here.length > 0 && missing.map(key).includes(key(queens)),
			stuck: () => key(board) === key(queens),
			'printed-twice': () => printedKeys.filter(one => one === key(queens)).length > 1,
			'no-steps': () => steps.length === 0,
			repeat: () => here.filter(({did}) => did === `place ${name(square)}`).length > 1,
		};
		expect(claims[finding.kind]?.(finding), finding.kind).toBe(true);
	}

	test('only a wrong outcome has a finding, its claim is true, and it can be played', () => {
		const check = (size, faults) => {
			const recording = recordSolver(size, faults);
			const review = reviewRecording(recording);
			const solutions = naiveSolutions(size).map(cols => cols.map((col, row) => ({row, col})));
			const printed = recording.printed.map(({queens}) => key(queens));
			const isRight =
				recording.ending.kind === 'returned' &&
				`${printed.sort()}` === `${solutions.map(key).sort()}`;
			expect(review.finding === undefined).toBe(isRight);
			if (isRight) return;
			if (review.finding.kind !== 'too-long') checkClaim(recording, review.finding, solutions);

			const timeline = new Timeline(recordedAlgorithm(review), {size, fixed: []});
			timeline.seek(review.findingStep);
			const {pieces, path, events} = timeline.frame();
			expect(events.at(-1).finding).toBe(review.finding);
			expect(pieces).toEqual(review.finding.queens);
			expect(path.slice(1).map(({square}) => square)).toEqual(pieces);
		};
		fc.assert(fc.property(fc.integer({min: 4, max: 5}), solvers, check), {
			seed: 36,
			numRuns: sweep({quick: 100, slow: 3000}),
		});
	});
});

test('any steps and boards at all can be explained, drawn and played to the end', () => {
	const square = fc.record({row: fc.nat(3), col: fc.nat(3)});
	const board = fc.uniqueArray(square, {maxLength: 5, selector: ({row, col}) => 4 * row + col});
	const recordings = fc.record({
		toggles: fc.array(fc.oneof(square, fc.constant('newest')), {maxLength: 30, size: 'max'}),
		boards: fc.option(fc.array(fc.record({after: fc.nat(30), queens: board}), {maxLength: 2}), {
			nil: undefined,
		}),
		ending: fc.constantFrom(returned, returned, {kind: 'stopped'}, {kind: 'crashed', what: 'fell'}),
	});
	const check = ({toggles, boards, ending}) => {
		let queens = [];
		const steps = toggles.map(toggle => {
			const square = toggle === 'newest' ? (queens.at(-1) ?? {row: 0, col: 1}) : toggle;
			queens = toggleSquare(queens, square);
			return {kind: queens.at(-1) === square ? 'place' : 'lift', square};
		});
		const printed = boards
			?.map(({after, queens}) => ({after: Math.min(after, steps.length), queens}))
			.sort((a, b) => a.after - b.after);
		const review = reviewRecording({size: 4, steps, printed, ending});
		const search = {algorithm: recordedAlgorithm(review), problem: {size: 4, fixed: []}};
		expect(describeReview(review).join(' ')).not.toMatch(/undefined|NaN/);
		const timeline = new Timeline(search.algorithm, search.problem);
		while (!timeline.isFinished) {
			timeline.seek(timeline.step + 1);
			const {pieces, path, events} = timeline.frame();
			queensSearchScene(search, pieces, events.at(-1));
			expect(path.slice(1).map(({square}) => square)).toEqual(pieces);
		}
	};
	fc.assert(fc.property(recordings, check), {seed: 7, numRuns: sweep({quick: 100, slow: 5000})});
});
