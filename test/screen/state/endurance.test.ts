import {expect, test} from 'vitest';
import {isOnBoard} from '../../../source/engine/square.ts';
import {placedQueens} from '../../../source/screen/games/queens/position.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {openApp} from '../../support/app.ts';
import {randomInputs} from '../../support/monkey.js';
import {naiveMoves} from '../../support/naive.ts';
import {sweep} from '../../support/sweep.ts';

function expectLegal(game, size, pieces) {
	expect(pieces.every(piece => isOnBoard(piece, size))).toBe(true);
	expect(new Set(pieces.map(({row, col}) => row * size + col)).size).toBe(pieces.length);
	if (game !== 'knight') return;
	const isLegal = (to, step) =>
		step === 0 ||
		naiveMoves(size, pieces.slice(0, step)).some(({row, col}) => row === to.row && col === to.col);
	expect(pieces.every(isLegal)).toBe(true);
}

test.each(sweep({quick: [1], slow: [1, 2, 3]}))(
	'3,000 random keys, clicks and resizes leave every position legal (seed %i)',
	seed => {
		const app = openApp({});
		const seen = new Set();
		for (const [index, input] of randomInputs(seed, 3000).entries()) {
			if (input.type === 'resize') app.store.dispatch({type: 'resized', window: input});
			else app.input(input);
			if (index % 5 === 0 && app.position.size <= 8) app.think(2000);

			const {state, position, tab} = app;
			expectLegal(
				state.game,
				position.size,
				state.game === 'queens' ? placedQueens(position) : position.moves,
			);
			if (tab.watch) expectLegal(state.game, position.size, tab.watch.frame.pieces);
			expect(isOnBoard((tab.watch?.quiz ?? tab).cursor, position.size)).toBe(true);
			expect(buildNarration(state).join()).not.toMatch(/undefined|NaN/);
			seen.add(state.overlay?.kind ?? `${state.game} ${tab.watch ? 'watched' : 'played'}`);
		}
		expect(seen.size).toBe(7);

		const reopened = parseSave(formatSave(app.state)).value;
		expect(formatSave(reopened)).toBe(formatSave(app.state));
		for (const [id, {history, bests, days}] of Object.entries(app.state.games)) {
			expect(reopened.games[id]).toEqual({history, bests, days, attempts: expect.anything()});
		}
	},
);
