/** Every size, and every planted fault of a compiled knight program. */
import {beforeAll, describe, expect, test} from 'vitest';
import {createKnightJudge} from '../../source/mark/judge/knight.ts';
import {classroom, failuresIn, FIXTURES, lacksCompiler} from '../support/marking.ts';
import {call, CLI} from '../support/run.ts';

const room = classroom();
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Each fault of walk.cpp, the one case that it fails, and what is said of it. */
const FAULTS = [
	['start-wraps', 'start', 'you accepted G0, which is off the board'],
	['start-not-last-row', 'start', /^you refused .5, which is legal$/],
	['lowercase', 'lowercase', 'you accepted a0, which has a lowercase column'],
	['row-too-large', 'bounds', /^after .. you accepted .6, which is off the board$/],
	['left-edge', 'bounds', /^after .. you accepted [@?]/],
	['crash-off-board', 'bounds', /^after .. you were given .-\d, .* and crashed with SIGABRT$/],
	['never-asks-again', 'bounds', /, and kept printing, but never took the legal ..$/],
	['any-first-move', 'leap', /^after .. you accepted .., which is no leap away$/],
	['three-in-a-line', 'leap', 'after A0 you accepted D0, which is no leap away'],
	['two-by-two', 'leap', 'after A0 you accepted C2, which is no leap away'],
	['no-revisit', 'revisit', /^after (..) .. .. .. you accepted \1, which was already visited$/],
	['start-is-free', 'revisit', /^after (..) .* you accepted \1, which was already visited$/],
	['crash-on-start', 'revisit', /^after (..) .. you were given \1, .* and crashed with SIGABRT$/],
	['no-turn-back', 'turn-back', /^after .. .. you accepted .., which turns back$/],
	['wide-turn-back', 'turn-back', /^after .. .. you accepted .., which turns back$/],
	['one-turn-back', 'turn-back', /^after .. .. you accepted .., which turns back$/],
	['refusal-forgets', 'turn-back', /^after .. .. and the refused .. you accepted/],
	['refusal-turns', 'turn-back', /^after .. .. and the refused .. you accepted/],
	['one-leap-missing', 'legal', /^after .. you refused .., which is legal$/],
	['minus-one', 'legal', /^after (B2|C1) you refused A0, which is legal$/],
	['one-turn-missing', 'legal', /^after .. .. you refused .., which is legal$/],
	['ends-by-visits', 'finish', /^after .. .. no move is legal, but you did not end$/],
	['ends-late', 'finish', /^after .. .. no move is legal, but you asked for one more$/],
	['stops-at-19', 'finish', /you ended, though the knight can go to/],
	['overlooks-row-0', 'finish', /you ended, though the knight can go to .0$/],
	['crash-in-corner', 'finish', 'after F5 you crashed with SIGABRT'],
	['half-is-enough', 'verdict', /^18 squares of 36 is not more than half, but/],
	['counts-steps', 'verdict', /^19 squares of 36 is more than half, but/],
	['capital-start', 'board', /^after (..) your board has "K" on \1, where "k" belongs$/],
	['numbers-from-2', 'board', /your board has "2" on .., where "1" belongs$/],
	['one-digit', 'board', /your board has "0" on .., where "10" belongs$/],
	['transposed', 'board', /^after .. your board has/],
	['steps-from-1', 'board', /^after .. you give the steps as 1, not 0$/],
	['no-first-board', 'board', /^after .. you printed no board$/],
	['no-last-board', 'board', /you ended without the last board$/],
	['prompt', 'wording', 'your wording differs'],
	['warning', 'wording', 'your wording differs'],
	['narrow', 'spacing', 'your spacing differs'],
	['blank-line', 'spacing', 'your spacing differs'],
];

test.each(SIZES)('walk gets 100 on size %i', async size => {
	const {failures} = await createKnightJudge(size)(async input => {
		const {status, stdout, stderr} = await call(['walk', '-n', `${size}`], input);
		const ending = status === 0 ? {kind: 'exit'} : {kind: 'crash', cause: status};
		return {
			output: stdout,
			errors: stderr,
			errorBytes: stderr.length,
			ending,
			hasIgnoredInput: false,
		};
	});
	expect([...failures.values()].filter(Boolean)).toEqual([]);
});

test.each([2, 6])('the built walk gets 100 on size %i', size => {
	const walk = [process.execPath, CLI, 'walk', '-n', `${size}`];
	const {status, stdout} = room.mark(['knight', '-n', `${size}`, '--seconds', '60', '--', ...walk]);
	expect(stdout).toContain('100 of 100');
	expect(status).toBe(0);
});

describe.skipIf(lacksCompiler)('a program in C++', () => {
	const marks = new Map();
	beforeAll(() => {
		room.compile('walk', `${FIXTURES}/walk.cpp`);
		const names = [...FAULTS.map(([name]) => name), 'never-ends'];
		for (const name of [...names, 'asks-first', 'do-while']) room.link(name, 'walk');
		for (const [at, line] of room.json('knight', names).entries()) marks.set(names[at], line);
	});

	test.each(SIZES)('gets 100 on size %i, from the cases that can arise', size => {
		const [{score, tests}] = room.json('knight', ['-n', `${size}`, 'walk'], {SIZE: size});
		expect(score).toBe(100);
		expect(tests).toHaveLength([6, 6, 10, 12][Math.min(size, 4) - 1]);
	});

	test.each(FAULTS)('with the fault %s fails %s alone', (name, failed, sentence) => {
		expect(failuresIn(marks.get(name))).toEqual({[failed]: expect.stringMatching(sentence)});
	});

	test('gets no marks for a case that its fault hides', () => {
		expect(failuresIn(marks.get('never-ends'))).toEqual({
			finish: expect.stringContaining('did not end'),
			verdict: 'could not be tested: mend finish first',
		});
	});

	test.each([
		['./walk; exec yes', 'printed without end'],
		['sleep 600 & exec ./walk', 'left another process running'],
	])('that runs as %s fails finish alone', (text, words) => {
		room.script('wrapped', text);
		const [line] = room.json('knight', ['-n', '2', 'wrapped'], {SIZE: 2});
		expect(failuresIn(line)).toEqual({finish: expect.stringContaining(words)});
	});

	test.each(['asks-first', 'do-while'].flatMap(name => [1, 2, 3].map(size => [name, size])))(
		'in the style %s gets only a remark for a start that has no move, on size %i',
		(name, size) => {
			const [line] = room.json('knight', ['-n', `${size}`, name], {SIZE: size});
			expect(line).toMatchObject({
				score: 100,
				output: expect.stringContaining('has no move, but your program asks for one'),
			});
		},
	);

	test('is told if it was built for another size', () => {
		expect(failuresIn(room.json('knight', ['walk'], {SIZE: 8})[0]).start).toContain('give -n 8');
	});
});
