/**
 * What to write when several copies of the program share one save file. A copy writes a game or a
 * setting only if it has changed it since it last wrote or read it.
 */
import {formatSquares} from '../../engine/notation.ts';
import type {Game} from '../puzzles/game.ts';
import {mapPuzzles} from '../puzzles/index.ts';
import {findGameRange, limitHistory, type UndoHistory} from '../state/history.ts';
import {mergeRecords, recordKey} from '../state/records.ts';
import type {SavedState, Settings} from '../state/state.ts';

const positionKeys = new WeakMap<Game, string>();

/** A text that is the same for two undo steps if they show the same position. */
function positionKey(step: Game): string {
	const key =
		positionKeys.get(step) ??
		`${recordKey(step)}: ${formatSquares(step.moves)} / ${formatSquares(step.crosses)}`;
	positionKeys.set(step, key);
	return key;
}

/** Splits undo steps into games, and marks the first step of each. */
function splitIntoGames(steps: readonly Game[]): Game[][] {
	const games: Game[][] = [];
	for (const step of steps) {
		if (step.begins || games.length === 0) games.push([{...step, begins: true}]);
		else games.at(-1)!.push(step);
	}
	return games;
}

/** Our history, with the games that other copies played put before our present game. Undo reaches them. */
function joinHistories(base: UndoHistory, ours: UndoHistory, theirs: UndoHistory): UndoHistory {
	if (theirs === base) return ours;
	const known = new Set([...base.games, ...ours.games].map(positionKey));
	const theirSteps = splitIntoGames(theirs.games)
		.filter(game => game.some(step => !known.has(positionKey(step))))
		.flat();
	if (theirSteps.length === 0) return ours;

	const [start] = findGameRange(ours);
	const firstStep = {...ours.games[start]!, begins: true};
	const games = ours.games.toSpliced(start, 1, ...theirSteps, firstStep);
	return limitHistory({games, index: ours.index + theirSteps.length});
}

/** `base` is what this copy held when it last wrote or read the file, and `theirs` is the file now. */
export function mergeSaves(base: SavedState, ours: SavedState, theirs: SavedState): SavedState {
	const hasPlayed = mapPuzzles(id => ours.puzzles[id].history !== base.puzzles[id].history);
	const puzzles = mapPuzzles(id => ({
		...mergeRecords(theirs.puzzles[id], ours.puzzles[id]),
		history: hasPlayed[id]
			? joinHistories(
					base.puzzles[id].history,
					ours.puzzles[id].history,
					theirs.puzzles[id].history,
				)
			: theirs.puzzles[id].history,
	}));
	const changedSettings = Object.entries(ours.settings).filter(
		([name, value]) => value !== base.settings[name as keyof Settings],
	);
	return {
		mode: ours.mode !== base.mode || hasPlayed[ours.mode] ? ours.mode : theirs.mode,
		settings: {...theirs.settings, ...Object.fromEntries(changedSettings)},
		puzzles,
	};
}
