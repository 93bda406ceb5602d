/** Damages a program's output in many ways, and expects `check` to pass none of them. */
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {findFlaw} from '../../../source/engine/queens/flaws.ts';
import {BoardReader} from '../../../source/check/parse/reader.ts';
import {Diagnoser} from '../../../source/check/diagnose/diagnoser.ts';
import {LineSplitter} from '../../../source/check/parse/line-splitter.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {damagesOf, outputOf, textOf} from './damage.ts';

const linesOf = text => new LineSplitter().push(`${text}\n`);
export const read = (text, sizes = []) => new BoardReader({sizes}).read(linesOf(text), true);
export const passes = ({boards, fault}) => !fault && boards.length > 0 && !boards.some(findFlaw);
export const columnsOf = ({size, queens}) => Array.from(queens, place => place % size);

export function passesAll(text, sizes) {
	const diagnoser = new Diagnoser(sizes);
	diagnoser.read(linesOf(text));
	return diagnoser.finish().isExact;
}

const SOLUTIONS = new Map([4, 5, 6, 7, 8, 10].map(size => [size, [...naiveSolutions(size)]]));

/** Here a title with a number is written just like a square with a word for its row. */
const BARE = /bare pairs|a spreadsheet|a square a line/;
/** Here a row's label, or a blank, may go and leave the board whole. */
const SPACIOUS = /^blanks under (?:tabs|numbers)|shading/;

/** Adds the tests of one layout. */
export function testDamage(name, layout) {
	/** Damages one board of an output, and gives the texts before and after. */
	const damagedOutputs = solutionsOf =>
		fc
			.record({
				solutions: solutionsOf,
				isSized: name.endsWith('--size') ? fc.constant(true) : fc.boolean(),
				which: fc.constantFrom(0, 0.5, 0.99),
				seed: fc.nat(),
			})
			.map(({solutions, isSized, which, seed}) => {
				const sizes = isSized ? [solutions[0].length] : [];
				const parts = outputOf(layout, [solutions]);
				const board = parts.filter(part => part.columns)[Math.floor(which * solutions.length)];
				const all = damagesOf(board, text => JSON.stringify(read(text, sizes).boards));
				const damages = fc.sample(fc.constantFrom(...all), {seed, numRuns: 12});
				const outputs = damages
					.filter(({kind}) => !(SPACIOUS.test(name) && /^deleted|another/.test(kind)))
					.map(({kind, text}) => ({kind, text: textOf(parts.with(parts.indexOf(board), {text}))}));
				return {solutions, sizes, clean: textOf(parts), outputs};
			});

	test('check passes no damaged board, unless what is left is another solution', () => {
		const some = fc
			.constantFrom(...SOLUTIONS.values())
			.filter(([columns]) => columns.length < 10 || !/^C, .*digits|dict of letters/.test(name))
			.chain(all => fc.shuffledSubarray(all, {minLength: 2, maxLength: Math.min(all.length, 3)}));
		fc.assert(
			fc.property(damagedOutputs(some), ({solutions, sizes, clean, outputs}) => {
				const whole = read(clean, sizes);
				expect([passes(whole), whole.boards.length]).toEqual([true, solutions.length]);
				for (const {kind, text} of outputs) {
					const reading = read(text, sizes);
					if (!passes(reading)) continue;
					expect(kind, text).toMatch(BARE.test(name) ? /./ : /another|large|deleted/);
					expect(reading.boards.length, text).toBe(solutions.length);
					expect(reading.boards.map(columnsOf), text).not.toEqual(whole.boards.map(columnsOf));
				}
			}),
			{numRuns: 5, endOnFailure: true},
		);
	});

	test('check --all passes no damaged output', () => {
		const whole = fc.constantFrom(SOLUTIONS.get(4), SOLUTIONS.get(5), SOLUTIONS.get(6));
		fc.assert(
			fc.property(damagedOutputs(whole), ({sizes, clean, outputs}) => {
				expect(passesAll(clean, sizes)).toBe(true);
				expect(outputs.filter(({text}) => passesAll(text, sizes))).toEqual([]);
			}),
			{numRuns: 2, endOnFailure: true},
		);
	});
}
