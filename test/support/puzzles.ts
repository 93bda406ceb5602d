import {formatSquares} from '../../source/engine/notation.ts';
import {dealtGame} from '../../source/screen/puzzles/game.ts';
import {PUZZLES} from '../../source/screen/puzzles/index.ts';
import {openApp} from './app.ts';
import {naiveSolutions} from './naive.ts';

/** Opens `queens 8 hard 42` as the flags do: a game, a size, a level and a seed. */
export function openPuzzle(words, surroundings = undefined) {
	const [mode, size, level, seed] = words.split(' ');
	const moves = PUZZLES[mode].rules.deal(Number(size), seed, level);
	const fresh = {[mode]: dealtGame(Number(size), moves, seed, level)};
	return openApp({mode, fresh}, surroundings);
}

/** Restarts, and plays the one answer, found by a search that is not the game's. */
export function solveQueens(app) {
	if (app.game.moves.length > app.game.deal.count) app.press('r');
	const [columns] = naiveSolutions(app.game.size, app.game.moves);
	const rest = columns
		.map((col, row) => ({row, col}))
		.filter(({row}) => app.game.moves.every(move => move.row !== row));
	return app.paste(formatSquares(rest));
}
