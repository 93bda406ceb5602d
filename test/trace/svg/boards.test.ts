/** What the pictures of a board draw, and where. */
import {expect, test} from 'vitest';
import {formatSquare} from '../../../source/engine/notation.ts';
import {positionPicture, stepPicture, tipPicture} from '../../../source/trace/svg/positions.ts';
import {SOLVERS} from '../../../source/describe/solvers.ts';
import {squares} from '../../support/known.ts';
import {eventsOf, runTo} from '../../support/searches.ts';
import {drawnOn} from '../../support/svg.ts';

function searchOf(name, id, size, fixed = '') {
	const solver = SOLVERS[name];
	const algorithm = solver.algorithms.find(algorithm => algorithm.id === id);
	return {solver, algorithm, problem: solver.problem({size, fixed: squares(fixed)}).value};
}

const atStep = (search, step) =>
	drawnOn(stepPicture(search, runTo(search.algorithm, search.problem, step)));

function firstStep(search, isWanted) {
	let step = 1;
	for (const {event} of eventsOf(search.algorithm, search.problem)) {
		if (isWanted(event)) break;
		step++;
	}
	return atStep(search, step);
}

const position = (name, size, names, dealt = 0) =>
	drawnOn(positionPicture(SOLVERS[name], {size, fixed: squares(names)}, dealt));

function tip(name, size, names, dealt, number) {
	const key = [...SOLVERS[name].answerKey({size, fixed: squares(names)}, dealt)];
	return drawnOn(tipPicture(SOLVERS[name], key[number - 1]));
}

test('a position of the knight is a picture of the rule', () => {
	expect(position('knight', 6, 'B1 C3')).toEqual({
		solid: ['B1 C3'],
		pieces: ['C3'],
		texts: ['B1 0', 'C3 1'],
		discs: ['E2', 'A4', 'E4', 'B5', 'D5'],
		crosses: ['D1', 'A2'],
	});
});

test('dealt squares are walls, with just their last leap', () => {
	expect(position('knight', 5, 'A0 C1 B3 D4 E2', 4)).toMatchObject({
		walls: ['A0', 'C1'],
		solid: ['B3 D4 E2'],
		texts: ['E2 4', 'B3 2', 'D4 3'],
	});
});

test('a turn back is drawn with the leap before it, which forbids it', () => {
	const search = searchOf('knight', 'plain', 6, 'B1 C3');
	expect(firstStep(search, ({refusal}) => refusal?.kind === 'turn-back')).toEqual({
		solid: ['B1 C3'],
		dashed: ['B1 C3 D1'],
		pieces: ['C3'],
		hollow: ['D1'],
		texts: ['B1 0', 'D1 ×', 'C3 1'],
	});
});

test.each([
	['try', {dashed: ['A0 C1'], hollow: ['C1'], texts: ['A0 0', 'C1 ?']}],
	['place', {solid: ['A0 C1'], pieces: ['C1'], texts: ['A0 0', 'C1 1']}],
	['backtrack', {dashed: ['C1 A0'], hollow: ['C1'], pieces: ['A0'], texts: ['A0 0', 'C1 ↶']}],
])("the knight's first %s", (kind, drawn) => {
	const search = searchOf('knight', 'plain', 3);
	expect(firstStep(search, event => event.kind === kind)).toMatchObject(drawn);
});

test('a position of queens has its conflicts, and leaves the attacked squares to the reader', () => {
	expect(position('queens', 5, 'B0 D2 A4', 1)).toEqual({
		frames: ['B0 B0'],
		pieces: ['B0', 'D2', 'A4'],
		solid: ['B0 D2'],
		texts: ['B0 !', 'D2 !'],
	});
});

test('step 0 has dots on the attacked squares, as the other steps have', () => {
	expect(atStep(searchOf('queens', 'plain', 3, 'A0'), 0)).toEqual({
		frames: ['A0 A0'],
		pieces: ['A0'],
		dots: ['B0', 'C0', 'A1', 'B1', 'A2', 'C2'],
	});
});

test.each([
	['plain', 12, {pieces: ['A0', 'C1'], hollow: ['B2'], solid: ['C1 B2'], texts: ['C1 !', 'B2 ×']}],
	['plain', 17, {hollow: ['C1'], frames: ['A2 D2'], dashed: ['C1 B2', 'C1 D2']}],
	['forward', 4, {hollow: ['C1'], frames: ['A2 D2'], crosses: ['B2', 'D2']}],
])('four queens by %s, at step %i', (id, step, drawn) => {
	expect(atStep(searchOf('queens', id, 4), step)).toMatchObject(drawn);
});

test.each(SOLVERS.queens.algorithms)('by $id, each step draws the queens that stand', ({id}) => {
	const search = searchOf('queens', id, 6, 'C2');
	for (let step = 0; step < 120; step++) {
		const {pieces} = runTo(search.algorithm, search.problem, step);
		expect(atStep(search, step).pieces.sort()).toEqual(pieces.map(formatSquare).sort());
	}
});

test("a queens' tip is its supposition", () => {
	expect(tip('queens', 8, 'A5 B7', 2, 1)).toMatchObject({
		pieces: ['A5', 'B7'],
		hollow: ['H0', 'D1', 'C4'],
		texts: ['H0 2', 'D1 ?', 'C4 1'],
		frames: ['A5 A5', 'B7 B7', 'A2 H2'],
		dashed: ['D1 C2', 'D1 E2', 'H0 F2', 'H0 H2'],
		crosses: ['C2', 'E2', 'F2', 'H2'],
	});
});

test("a knight's tip is the line that gets stuck, and the next has that move crossed out", () => {
	const dealt = 'D0 E2 F4 D5 B4 A2 B0 D1 F2 E4';
	expect(tip('knight', 6, dealt, 10, 1)).toMatchObject({dashed: ['E4 C3 B5'], hollow: ['B5']});
	expect(tip('knight', 6, dealt, 10, 2)).toMatchObject({stars: ['C5'], crosses: ['D2', 'C3']});
});
