import {expect, test} from 'vitest';
import {CASES, selectCases} from '../../source/mark/cases.ts';
import {makeKnightCalls} from '../../source/mark/inputs/knight-calls.ts';
import {RULES} from '../../source/mark/inputs/knight-entries.ts';
import {makeTestGames} from '../../source/mark/inputs/knight-games.ts';
import {insertProbes} from '../../source/mark/inputs/knight-probes.ts';
import {failAll, scoreCases} from '../../source/mark/results.ts';

test('a row that nothing judges is an error, which names it', () => {
	const failures = failAll(Object.keys(CASES.queens), {sentence: 'wrong'});
	const table = {...CASES.queens, forgotten: {marks: 10, description: 'it works'}};
	expect(() => scoreCases(table, failures)).toThrow('Nothing judges the case "forgotten"');
});

test.each([1, 2, 3, 4, 5])('size %i has exactly the cases that it has inputs for', size => {
	const games = makeTestGames(size);
	const forProgram = selectCases(CASES.knight, [size]);
	for (const rule of RULES) {
		expect(rule in forProgram, rule).toBe(insertProbes(rule, games).length > 0);
	}
	expect('legal' in forProgram).toBe(games[0].path.length > 1);

	const forSource = selectCases(CASES.knightSource, [size]);
	const called = new Set(makeKnightCalls(games).isValid.map(({broken}) => broken ?? 'legal'));
	for (const kind of ['bounds', 'leap', 'revisit', 'turn-back', 'legal']) {
		expect(`class/${kind}` in forSource, kind).toBe(called.has(kind));
	}
});
