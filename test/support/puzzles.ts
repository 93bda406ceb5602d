import {formatSquares} from '../../source/engine/notation.ts';
import {dealtPosition} from '../../source/screen/games/position.ts';
import {GAMES} from '../../source/screen/games/index.ts';
import {openApp} from './app.ts';
import {naiveSolutions} from './naive.ts';

/** Opens `queens 8 hard 42` as the flags do: a game, a size, a level and a seed. */
export function openPuzzle(words, surroundings = undefined) {
	const [game, size, level, seed] = words.split(' ');
	const moves = GAMES[game].rules.deal(Number(size), seed, level);
	const fresh = {[game]: dealtPosition(Number(size), moves, seed, level)};
	return openApp({game, fresh}, surroundings);
}

/** Restarts, and plays the one answer, found by a search that is not the game's. */
export function solveQueens(app) {
	if (app.position.moves.length > app.position.deal.count) app.press('r');
	const [columns] = naiveSolutions(app.position.size, app.position.moves);
	const rest = columns
		.map((col, row) => ({row, col}))
		.filter(({row}) => app.position.moves.every(move => move.row !== row));
	return app.paste(formatSquares(rest));
}
