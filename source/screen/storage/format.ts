/**
 * The save file's text. Games are lists of moves, replayed through the rules when they are read, so
 * no file can put an illegal position on the board.
 * docs/internals/save-format.md describes the format.
 */
import * as v from 'valibot';
import {formatSquares, parseSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {
	indexOfSquare,
	isOnBoard,
	sameSquare,
	commonPrefixLength,
	type Square,
} from '../../engine/square.ts';
import {newGame, type Game} from '../puzzles/game.ts';
import {mapPuzzles, PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import {playMoves, type Puzzle} from '../puzzles/puzzle.ts';
import {recordsToSave} from '../state/records.ts';
import {NOTHING_SAVED, type PuzzleProgress, type SavedState} from '../state/state.ts';
import {migrate} from './migrate.ts';
import {
	SaveFileSchema,
	NewerFileSchema,
	SAVE_VERSION,
	type SavedProgress,
	type SavedStep,
} from './schema.ts';

/** The crosses that were added or cleared. New crosses are always last, so one pass finds them. */
function crossesChanged(before: readonly Square[], after: readonly Square[]): Square[] {
	if (before === after) return [];
	let kept = 0;
	const cleared = before.filter(square => {
		const isKept = kept < after.length && sameSquare(square, after[kept]!);
		if (isKept) kept++;
		return !isKept;
	});
	return [...cleared, ...after.slice(kept)];
}

/** A game as a change to the one before it, which keeps a long history small. */
function stepTo(game: Game, before: Game | undefined): SavedStep {
	const {size, begins = false, moves, crosses, deal, assisted} = game;
	const from = before?.size === size ? before : newGame(size);
	const keep = moves === from.moves ? moves.length : commonPrefixLength(moves, from.moves);
	const add = formatSquares(moves.slice(keep));
	const cross = formatSquares(crossesChanged(from.crosses, crosses));
	return {size, begins, keep, add, cross, deal, assisted};
}

/** Leaves out the fields that are 0, false or empty. A missing field is read back as that value. */
const sparse = (fields: object) =>
	Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

/** A cache of each step's entry, because nearly every step was in the last save too. */
const entries = new WeakMap<Game, {before: Game | undefined; entry: object}>();

function entryFor(game: Game, before: Game | undefined): object {
	const known = entries.get(game);
	if (known && known.before === before) return known.entry;
	const entry = sparse(stepTo(game, before));
	entries.set(game, {before, entry});
	return entry;
}

export function formatSave({mode, settings, puzzles}: SavedState): string {
	const records = mapPuzzles(id => {
		const {history, bests, attempts, days} = puzzles[id];
		return {
			history: history.games.map((game, at) => entryFor(game, history.games[at - 1])),
			current: history.index,
			bests,
			attempts: Object.fromEntries(
				recordsToSave(attempts).map(([name, attempt]) => [name, sparse(attempt)]),
			),
			days,
		};
	});
	return `${JSON.stringify({version: SAVE_VERSION, mode, settings, puzzles: records}, undefined, '\t')}\n`;
}

/** The squares of a list, if they are all on the board. */
function squaresOn(size: number, text: string): Square[] | undefined {
	const squares = parseSquares(text);
	return squares.ok && squares.value.every(square => isOnBoard(square, size))
		? squares.value
		: undefined;
}

/** The games that these steps describe, or `undefined` if one of them breaks a rule. */
function gamesFrom(puzzle: Puzzle, steps: readonly SavedStep[]): Game[] | undefined {
	const games: Game[] = [];
	/** The latest game's moves as the file counts them. The game itself may have been shortened. */
	const written: Square[] = [];
	const crossed = new Map<number, Square>();
	for (const {size, begins, keep, add, cross, deal, assisted} of steps) {
		const before = games.at(-1)?.size === size ? games.at(-1) : undefined;
		const added = squaresOn(size, add);
		const toggled = squaresOn(size, cross);
		if (!added || !toggled || keep > (before ? written.length : 0)) return undefined;
		if (toggled.length > 0 && !puzzle.placing) return undefined;

		const kept = before && keep === written.length ? before.moves : written.slice(0, keep);
		const played = playMoves(puzzle, newGame(size, kept), added);
		if (!played.ok || (deal && deal.count > played.value.moves.length)) return undefined;
		written.length = keep;
		for (const square of added) written.push(square);

		if (!before) crossed.clear();
		for (const square of toggled) {
			const index = indexOfSquare(square, size);
			if (!crossed.delete(index)) crossed.set(index, square);
		}
		const crosses = before && toggled.length === 0 ? before.crosses : [...crossed.values()];
		games.push({...played.value, crosses, assisted, deal, begins: begins || undefined});
	}
	return games;
}

function progressFrom(
	puzzle: Puzzle,
	saved: SavedProgress,
	version: number,
): PuzzleProgress | undefined {
	const {history, current, bests, attempts, solved, days} = saved;
	const games = gamesFrom(puzzle, history);
	const isOnItsBoard = Object.entries(attempts).every(([name, {moves, crosses}]) =>
		squaresOn(Number.parseInt(name), `${moves} ${crosses}`),
	);
	if (!games?.[current] || !isOnItsBoard) return undefined;
	const progress = {history: {games, index: current}, bests, attempts, days};
	return version < 3 ? migrate(puzzle, progress, solved) : progress;
}

function parseJson(text: string): unknown {
	try {
		// An editor on Windows may have added a byte order mark.
		return JSON.parse(text.replace(/^\uFEFF/, ''));
	} catch {
		return undefined;
	}
}

export function parseSave(text: string): Result<SavedState, 'damaged' | 'newer'> {
	const json = parseJson(text);
	if (v.is(NewerFileSchema, json)) return refuse('newer');
	const file = v.safeParse(SaveFileSchema, json);
	if (!file.success) return refuse('damaged');

	const {version, mode, settings, puzzles: records} = file.output;
	const puzzles = {...NOTHING_SAVED.puzzles};
	for (const id of PUZZLE_IDS) {
		const progress = records[id] ? progressFrom(PUZZLES[id], records[id], version) : puzzles[id];
		if (!progress) return refuse('damaged');
		puzzles[id] = progress;
	}
	return accept({mode, settings, puzzles});
}
