import {expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {openPuzzle} from '../../support/puzzles.ts';

const OFFER = 'in a row without help';

function solve(app) {
	const {size, moves, holes = []} = app.position;
	const isOpen = (col, row) => !holes.some(hole => hole.row === row && hole.col === col);
	const columns = naiveSolutions(size, moves).find(solution => solution.every(isOpen));
	const rest = columns
		.map((col, row) => ({row, col}))
		.filter(({row}) => moves.every(move => move.row !== row));
	return app.press('left').paste(formatSquares(rest));
}

const solveMore = (app, count) => (count > 0 ? solveMore(solve(app.press('p')), count - 1) : app);

test('p gives the next puzzle, and after three without help P gives one of the next level', () => {
	const app = solveMore(solve(openPuzzle('queens 6 easy 1 holes')), 1);
	expect(app.text).toContain('Press p for another puzzle.');
	expect(solveMore(app, 1).text).toContain(`3 ${OFFER}! Press Shift+P to try a medium one`);
	expect(solveMore(app, 1).text).toContain(`4 ${OFFER}`);
	expect([app.press('P').position.deal.level, app.moves]).toEqual(['medium', '']);
	expect([solve(app).text.includes(OFFER), app.state.settings.level]).toEqual([false, 'medium']);
	expect(solveMore(app, 2).text).toContain('try a hard one');
	expect(solveMore(solve(app.press('P')), 2).text).not.toContain(OFFER);
});

test.each([
	['that is then solved', app => solve(app.press('p').insist('t')), false],
	['that is left', app => app.press('p left').insist('t').press('enter'), false],
	['only if it was given', app => app.press('p enter'), true],
])('help in a puzzle ends the run: %s', (_, interrupt, isOffered) => {
	const app = solveMore(solve(openPuzzle('queens 6 easy 1 holes')), 1);
	expect(solveMore(interrupt(app), 1).text.includes(OFFER)).toBe(isOffered);
});

test('a level that the size does not have is not offered', () => {
	expect(solveMore(solve(openPuzzle('queens 4 easy 1')), 2).text).not.toContain(OFFER);
});

test.each(['given', 'holes'])('a daily puzzle of the kind %s earns the day', kind => {
	const app = solve(openPuzzle(`queens 6 easy 2026-12-25 ${kind}`));
	expect(app.tab.days).toEqual(['2026-12-25']);
});
