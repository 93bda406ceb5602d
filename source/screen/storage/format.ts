/**
 * The save file's text. Games are lists of moves, replayed through the rules when they are read, so
 * no file can put an illegal position on the board.
 * docs/internals/save-format.md describes the format.
 */
import * as v from 'valibot';
import {countOpenSquares, createBoard, isHole, sameBoard} from '../../engine/board.ts';
import {formatSquares, parseSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {
	indexOfSquare,
	isOnBoard,
	sameSquare,
	commonPrefixLength,
	type Square,
} from '../../engine/square.ts';
import {newPosition, positionOn, type Position} from '../games/position.ts';
import {mapGames, GAME_NAMES, GAMES} from '../games/index.ts';
import {playMoves, type Game} from '../games/game.ts';
import {recordsToSave} from '../state/records.ts';
import {NOTHING_SAVED, type GameProgress, type SavedState} from '../state/state.ts';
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

/** Each square of `changes` leaves the list if it is there, and otherwise joins its end. */
function toggleAll(size: number, squares: readonly Square[] = [], changes: readonly Square[] = []) {
	const toggled = new Map<number, Square>();
	for (const square of [...squares, ...changes]) {
		const index = indexOfSquare(square, size);
		if (!toggled.delete(index)) toggled.set(index, square);
	}
	return [...toggled.values()];
}

/** A game as a change to the one before it, which keeps a long history small. */
function stepTo(position: Position, before: Position | undefined): SavedStep {
	const {size, begins = false, moves, crosses, deal, assisted} = position;
	const sameSize = before?.size === size ? before : newPosition(size);
	const isSameBoard = sameBoard(sameSize, position);
	const from = isSameBoard ? sameSize : newPosition(size);
	const holes = isSameBoard ? '' : formatSquares(toggleAll(size, sameSize.holes, position.holes));
	const keep = moves === from.moves ? moves.length : commonPrefixLength(moves, from.moves);
	const add = formatSquares(moves.slice(keep));
	const cross = formatSquares(crossesChanged(from.crosses, crosses));
	return {size, holes, begins, keep, add, cross, deal, assisted};
}

/** Leaves out the fields that are 0, false or empty. A missing field is read back as that value. */
const sparse = (fields: object) =>
	Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

/** A cache of each step's entry, because nearly every step was in the last save too. */
const entries = new WeakMap<Position, {before: Position | undefined; entry: object}>();

function entryFor(position: Position, before: Position | undefined): object {
	const known = entries.get(position);
	if (known && known.before === before) return known.entry;
	const entry = sparse(stepTo(position, before));
	entries.set(position, {before, entry});
	return entry;
}

export function formatSave({game, settings, games, bookmark}: SavedState): string {
	const records = mapGames(id => {
		const {history, bests, attempts, days} = games[id];
		return {
			history: history.positions.map((position, at) =>
				entryFor(position, history.positions[at - 1]),
			),
			current: history.index,
			bests,
			attempts: Object.fromEntries(
				recordsToSave(attempts).map(([name, attempt]) => [name, sparse(attempt)]),
			),
			days,
		};
	});
	const lesson = {...bookmark, chapter: bookmark.chapter + 1};
	const file = {version: SAVE_VERSION, mode: game, settings, lesson, puzzles: records};
	return `${JSON.stringify(file, undefined, '\t')}\n`;
}

/** The squares of a list, if they are all on the board. */
function squaresOn(size: number, text: string): Square[] | undefined {
	const squares = parseSquares(text);
	return squares.ok && squares.value.every(square => isOnBoard(square, size))
		? squares.value
		: undefined;
}

/** The games that these steps describe, or `undefined` if one of them breaks a rule. */
function positionsFrom(game: Game, steps: readonly SavedStep[]): Position[] | undefined {
	const positions: Position[] = [];
	/** The latest game's moves as the file counts them. The game itself may have been shortened. */
	const written: Square[] = [];
	const crossed = new Map<number, Square>();
	for (const {size, holes, begins, keep, add, cross, deal, assisted} of steps) {
		const sameSize = positions.at(-1)?.size === size ? positions.at(-1) : undefined;
		const changedHoles = squaresOn(size, holes);
		if (!changedHoles) return undefined;
		const before = changedHoles.length === 0 ? sameSize : undefined;
		const board = before ?? createBoard(size, toggleAll(size, sameSize?.holes, changedHoles));
		const added = squaresOn(size, add);
		const toggled = squaresOn(size, cross);
		if (!added || !toggled || keep > (before ? written.length : 0)) return undefined;
		if (toggled.length > 0 && !game.placing) return undefined;
		if (countOpenSquares(board) === 0 || toggled.some(square => isHole(board, square))) {
			return undefined;
		}

		const kept = before && keep === written.length ? before.moves : written.slice(0, keep);
		const played = playMoves(game, positionOn(board, kept), added);
		if (!played.ok || (deal && deal.count > played.value.moves.length)) return undefined;
		written.length = keep;
		for (const square of added) written.push(square);

		if (!before) crossed.clear();
		for (const square of toggled) {
			const index = indexOfSquare(square, size);
			if (!crossed.delete(index)) crossed.set(index, square);
		}
		const crosses = before && toggled.length === 0 ? before.crosses : [...crossed.values()];
		positions.push({...played.value, crosses, assisted, deal, begins: begins || undefined});
	}
	return positions;
}

function progressFrom(game: Game, saved: SavedProgress, version: number): GameProgress | undefined {
	const {history, current, bests, attempts, solved, days} = saved;
	const positions = positionsFrom(game, history);
	const isOnItsBoard = Object.entries(attempts).every(([name, {moves, crosses}]) =>
		squaresOn(Number.parseInt(name), `${moves} ${crosses}`),
	);
	if (!positions?.[current] || !isOnItsBoard) return undefined;
	const progress = {history: {positions, index: current}, bests, attempts, days};
	return version < 3 ? migrate(game, progress, solved) : progress;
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

	const {version, mode: game, settings, lesson, puzzles: records} = file.output;
	const games = {...NOTHING_SAVED.games};
	for (const id of GAME_NAMES) {
		const progress = records[id] ? progressFrom(GAMES[id], records[id], version) : games[id];
		if (!progress) return refuse('damaged');
		games[id] = progress;
	}
	return accept({game, settings, games, bookmark: {...lesson, chapter: lesson.chapter - 1}});
}
