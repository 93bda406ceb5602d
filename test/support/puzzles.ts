import {formatSquares} from '../../source/engine/notation.ts';
import {dealPuzzle} from '../../source/engine/puzzles.ts';
import {dealtPosition} from '../../source/screen/games/position.ts';
import {openApp} from './app.ts';
import {naiveSolutions} from './naive.ts';

/** Opens `queens 8 hard 42` as the flags do: a game, a size, a level, a seed and perhaps `holes`. */
export function openPuzzle(words, surroundings = undefined) {
	const [game, size, level, seed, kind = 'given'] = words.split(' ');
	const puzzle = dealPuzzle(game, {size: Number(size), seed, level, kind});
	const fresh = {[game]: dealtPosition(puzzle, seed, level)};
	return openApp({game, fresh}, surroundings);
}

/** Restarts, and plays the one answer, found by a search that is not the game's. */
export function solveQueens(app) {
	if (app.position.moves.length > app.position.deal.count) app.press('r');
	const {size, moves, holes = []} = app.position;
	const columns = naiveSolutions(size, moves).find(found =>
		holes.every(({row, col}) => found[row] !== col),
	);
	const rest = columns
		.map((col, row) => ({row, col}))
		.filter(({row}) => app.position.moves.every(move => move.row !== row));
	return app.paste(formatSquares(rest));
}
