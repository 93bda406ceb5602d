import {expect, test} from 'vitest';
import {applyRules} from '../../../source/mark/inputs/knight-entries.ts';
import {getTestBoards} from '../../../source/mark/inputs/queens-boards.ts';
import {findGamesAroundHalf, makeTestGames} from '../../../source/mark/inputs/knight-games.ts';
import {insertProbes} from '../../../source/mark/inputs/knight-probes.ts';
import {naiveMoves} from '../../support/naive.ts';

const leap = (from, to) => `${to.row - from.row},${to.col - from.col}`;
const turn = ([a, b, c]) => `${leap(a, b)} ${leap(b, c)}`;

function expectWholeGame({size, path}) {
	for (let step = 1; step < path.length; step++) {
		expect(naiveMoves(size, path.slice(0, step))).toContainEqual(path[step]);
	}
	expect(naiveMoves(size, path)).toEqual([]);
}

test.each([
	[5, 19],
	[6, 32],
	[7, 45],
	[8, 60],
	[9, 77],
	[10, 96],
])('the games on size %i try every turn, every corner and both sides of half', (size, longest) => {
	const games = makeTestGames(size);
	games.forEach(expectWholeGame);
	expect(games[0].path).toHaveLength(longest);

	const turns = games.flatMap(({path}) => path.slice(2).map((_, at) => turn(path.slice(at))));
	expect(new Set(turns).size).toBe(8 * 5);
	const isCorner = ({row, col}) => row % (size - 1) === 0 && col % (size - 1) === 0;
	expect(games.filter(({path}) => isCorner(path[1]))).toHaveLength(4 * 2);

	const turnsBack = insertProbes('turn-back', games)
		.flatMap(entries => applyRules(size, entries))
		.filter(({broken}) => broken === 'turn-back')
		.map(({walk, entry}) => turn([...walk.path.slice(-2), entry]));
	expect(new Set(turnsBack).size).toBe(8 * 2);

	const aroundHalf = findGamesAroundHalf(games[0]);
	expect(aroundHalf).toHaveLength(2);
	for (const [at, game] of aroundHalf.entries()) {
		const squares = Math.floor(size ** 2 / 2) + at;
		expectWholeGame(game);
		expect(game.path).toHaveLength(squares);
	}
});

test('a board with the right number of queens breaks at most one rule, at every distance', () => {
	const broken = new Set();
	for (const {size, queens} of getTestBoards().filter(board => board.size === 8)) {
		if (queens.length !== size) continue;
		const attacks = queens
			.flatMap((a, at) => queens.slice(at + 1).map(b => [b.row - a.row, b.col - a.col]))
			.filter(([down, across]) => down * across === 0 || Math.abs(down) === Math.abs(across));
		expect(attacks.length).toBeLessThanOrEqual(1);
		for (const attack of attacks) broken.add(`${attack}`);
	}
	expect(broken.size).toBe(4 * 7);
});
