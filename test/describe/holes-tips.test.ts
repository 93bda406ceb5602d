/** Every sentence of a knight's tip in a puzzle of holes is true, by the simple rules. */
import {expect, test} from 'vitest';
import {SOLVERS} from '../../source/describe/solvers.ts';
import {LEVELS} from '../../source/engine/levels.ts';
import {formatSquares} from '../../source/engine/notation.ts';
import {dealPuzzle} from '../../source/engine/puzzles.ts';
import {naiveFlaws, naiveTours} from '../support/grading.ts';
import {squares} from '../support/known.ts';
import {naiveMoves} from '../support/naive.ts';
import {sweep} from '../support/sweep.ts';

const named = text => squares(text.match(/[A-Z]\d+/g)?.join(' ') ?? '');

/** Checks the flaw that a tip names after its line of leaps. Returns that line. */
function checkReason(puzzle, {words, scene, pieces}) {
	const [lead, reason] = words.split(' leaves ');
	const line = named(lead);
	const flaws = naiveFlaws(puzzle, [...pieces, ...line]);
	const culprits = named(reason.replace(/ \(.*/, ''));
	if (reason.startsWith('the knight stuck')) {
		expect(flaws.isStuck).toBe(true);
		expect(new Set(scene.squaresWith('turn-back'))).toEqual(new Set(named(reason)));
	} else if (reason.endsWith('no way in')) expect(flaws.unreachable).toContainEqual(culprits[0]);
	else expect([culprits.length, flaws.ends]).toEqual([2, expect.arrayContaining(culprits)]);
	expect(scene.squaresWith('cut-off')).toHaveLength(culprits.length);
	for (const square of culprits) expect(scene.at(square).mark).toBe('cut-off');
	return formatSquares(line);
}

/** Whether every way to go on from `line` begins with one of the lines that failed. */
function isCovered(puzzle, path, line, failed) {
	if (failed.includes(formatSquares(line))) return true;
	const moves = naiveMoves(puzzle.size, [...path, ...line], puzzle.holes);
	return moves.length > 0 && moves.every(move => isCovered(puzzle, path, [...line, move], failed));
}

test.each(LEVELS)('the %s tips rule out every wrong move, and lead to the one answer', level => {
	for (let seed = 0; seed < sweep({quick: 2, slow: 70}); seed++) {
		const puzzle = dealPuzzle('knight', {
			size: 6 + (seed % 7),
			seed: String(seed),
			level,
			kind: 'holes',
		});
		const key = [...SOLVERS.knight.answerKey(puzzle, 1)];
		let failed = [];
		for (const tip of key.slice(0, -1)) {
			if (tip.words.includes(' leaves ')) {
				failed.push(checkReason(puzzle, tip));
				continue;
			}
			const moves = naiveMoves(puzzle.size, tip.pieces, puzzle.holes);
			const left = moves.filter(move => !isCovered(puzzle, tip.pieces, [move], failed));
			expect(left).toEqual(named(tip.words));
			expect(tip.words.includes('only legal move')).toBe(moves.length === 1);
			failed = [];
		}
		expect([key.at(-1).pieces]).toEqual(naiveTours(puzzle, puzzle.fixed));
	}
});
