/**
 * What to write when several copies of the program share one save file. A copy writes a game or a
 * setting only if it has changed it since it last wrote or read it.
 */
import {formatSquares} from '../../engine/notation.ts';
import type {Position} from '../games/position.ts';
import {mapGames} from '../games/index.ts';
import {findGameRange, limitHistory, type UndoHistory} from '../state/history.ts';
import {mergeRecords, recordKey} from '../state/records.ts';
import type {Bookmark, SavedState, Settings} from '../state/state.ts';

const positionKeys = new WeakMap<Position, string>();

/** A text that is the same for two undo steps if they show the same position. */
function positionKey(step: Position): string {
	const key =
		positionKeys.get(step) ??
		`${recordKey(step)}: ${formatSquares(step.moves)} / ${formatSquares(step.crosses)}`;
	positionKeys.set(step, key);
	return key;
}

/** Splits undo steps into games, and marks the first step of each. */
function splitIntoGames(steps: readonly Position[]): Position[][] {
	const positions: Position[][] = [];
	for (const step of steps) {
		if (step.begins || positions.length === 0) positions.push([{...step, begins: true}]);
		else positions.at(-1)!.push(step);
	}
	return positions;
}

/** Our history, with the games that other copies played put before our present game. Undo reaches them. */
function joinHistories(base: UndoHistory, ours: UndoHistory, theirs: UndoHistory): UndoHistory {
	if (theirs === base) return ours;
	const known = new Set([...base.positions, ...ours.positions].map(positionKey));
	const theirSteps = splitIntoGames(theirs.positions)
		.filter(position => position.some(step => !known.has(positionKey(step))))
		.flat();
	if (theirSteps.length === 0) return ours;

	const [start] = findGameRange(ours);
	const firstStep = {...ours.positions[start]!, begins: true};
	const positions = ours.positions.toSpliced(start, 1, ...theirSteps, firstStep);
	return limitHistory({positions, index: ours.index + theirSteps.length});
}

/** If both copies have moved in the lesson, the further chapter is kept. */
function mergeBookmarks(base: Bookmark, ours: Bookmark, theirs: Bookmark): Bookmark {
	const moved = [ours.chapter, theirs.chapter].filter(chapter => chapter !== base.chapter);
	return {
		chapter: moved.length > 0 ? Math.max(...moved) : base.chapter,
		finished: ours.finished || theirs.finished,
	};
}

/** `base` is what this copy held when it last wrote or read the file, and `theirs` is the file now. */
export function mergeSaves(base: SavedState, ours: SavedState, theirs: SavedState): SavedState {
	const hasPlayed = mapGames(id => ours.games[id].history !== base.games[id].history);
	const games = mapGames(id => ({
		...mergeRecords(theirs.games[id], ours.games[id]),
		history: hasPlayed[id]
			? joinHistories(base.games[id].history, ours.games[id].history, theirs.games[id].history)
			: theirs.games[id].history,
	}));
	const changedSettings = Object.entries(ours.settings).filter(
		([name, value]) => value !== base.settings[name as keyof Settings],
	);
	return {
		game: ours.game !== base.game || hasPlayed[ours.game] ? ours.game : theirs.game,
		settings: {...theirs.settings, ...Object.fromEntries(changedSettings)},
		games,
		bookmark: mergeBookmarks(base.bookmark, ours.bookmark, theirs.bookmark),
	};
}
