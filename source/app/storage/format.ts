/**
 * The save file's text. Games are lists of moves, replayed through the rules when they are read, so
 * no file can put an illegal position on the board. docs/saves.md describes the format.
 */
import * as v from 'valibot';
import {LEVELS} from '../../engine/levels.ts';
import {formatSquares, parseSquare, parseSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {
	includesSquare,
	isOnBoard,
	MAX_SIZE,
	sharedLength,
	toggleSquare,
	type Square,
} from '../../engine/square.ts';
import {newGame, SEED_PATTERN, type Game} from '../../game/puzzles/game.ts';
import {mapPuzzles, PUZZLE_IDS, PUZZLES} from '../../game/puzzles/index.ts';
import {COACH_LEVELS, playMoves, type Puzzle} from '../../game/puzzles/puzzle.ts';
import {NOTHING_SAVED, THEME_NAMES, type Progress, type Saved} from '../../game/state/state.ts';

const VERSION = 2;

const whole = (min: number, max = Infinity) =>
	v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));

/** Whether a name such as `6 A0` is of a square on a board that can be played. */
function isStart(name: string): boolean {
	const [size, square] = [Number.parseInt(name), parseSquare(name.replace(/^\d+/, ''))];
	return size <= MAX_SIZE && square !== undefined && isOnBoard(square, size);
}

const Step = v.object({
	size: whole(1, MAX_SIZE),
	keep: v.optional(whole(0)),
	add: v.optional(v.string()),
	cross: v.optional(v.string()),
	deal: v.optional(
		v.object({
			seed: matching(SEED_PATTERN),
			level: v.optional(v.picklist(LEVELS)),
			count: whole(0),
		}),
	),
	assisted: v.optional(v.boolean()),
});
const score = v.optional(whole(1, MAX_SIZE ** 2));
const PuzzleRecord = v.object({
	history: v.array(Step),
	current: whole(0),
	bests: v.record(
		v.pipe(matching(/^\d+ [A-Z]\d+$/), v.check(isStart)),
		v.object({unaided: score, assisted: score}),
	),
	solved: v.optional(
		v.record(matching(/^\d+ [a-z]+ [\w.-]+$/), v.picklist(['unaided', 'assisted'])),
		{},
	),
	days: v.optional(v.array(v.pipe(v.string(), v.isoDate())), []),
});
const theme = v.picklist(THEME_NAMES);
const Version2 = v.object({
	version: v.literal(VERSION),
	mode: v.picklist(PUZZLE_IDS),
	settings: v.object({theme, coach: v.picklist(COACH_LEVELS), level: v.picklist(LEVELS)}),
	puzzles: v.record(v.picklist(PUZZLE_IDS), PuzzleRecord),
});
/** Its puzzles are those of version 2 without the optional fields, so only its settings change. */
const Version1 = v.pipe(
	v.object({
		...Version2.entries,
		version: v.literal(1),
		settings: v.object({theme, showFigures: v.boolean()}),
	}),
	v.transform(({settings: {theme, showFigures}, ...file}) => ({
		...file,
		settings: {...NOTHING_SAVED.settings, theme, coach: showFigures ? 'live' : 'off'} as const,
	})),
);
const File = v.union([Version2, Version1]);
const NewerFile = v.object({version: whole(VERSION + 1)});

type Step = v.InferOutput<typeof Step>;
type PuzzleRecord = v.InferOutput<typeof PuzzleRecord>;

/** A game as a change to the one before it, which keeps a long history small. */
function stepTo({size, moves, crosses, deal, assisted}: Game, before: Game | undefined): Step {
	const from = before?.size === size ? before : newGame(size);
	const keep = sharedLength(moves, from.moves);
	const only = (these: readonly Square[], those: readonly Square[]) =>
		these === those ? [] : these.filter(square => !includesSquare(those, square));
	return {
		size,
		keep: keep || undefined,
		add: formatSquares(moves.slice(keep)) || undefined,
		cross:
			formatSquares([...only(from.crosses, crosses), ...only(crosses, from.crosses)]) || undefined,
		deal,
		assisted: assisted || undefined,
	};
}

/** The games that these steps describe, or `undefined` if one of them breaks a rule. */
function gamesFrom(puzzle: Puzzle, steps: readonly Step[]): Game[] | undefined {
	const games: Game[] = [];
	/** The latest game's moves as the file counts them. The game itself may be abridged. */
	const written: Square[] = [];
	for (const {size, keep = 0, add = '', cross = '', deal, assisted = false} of steps) {
		const before = games.at(-1);
		const squares = parseSquares(add);
		if (!squares.ok || keep > (before?.size === size ? written.length : 0)) return undefined;

		const kept = before && keep === written.length ? before.moves : written.slice(0, keep);
		const played = playMoves(puzzle, newGame(size, kept), squares.value);
		if (!played.ok) return undefined;
		if (deal && deal.count > played.value.moves.length) return undefined;
		const changed = parseSquares(cross);
		if (
			!changed.ok ||
			!changed.value.every(square => puzzle.referee.cross && isOnBoard(square, size))
		) {
			return undefined;
		}
		const crosses = changed.value.reduce<readonly Square[]>(
			toggleSquare,
			before?.size === size ? before.crosses : [],
		);
		games.push({...played.value, crosses, assisted, ...(deal && {deal})});

		written.length = keep;
		for (const square of squares.value) written.push(square);
	}
	return games;
}

function progressFrom(
	puzzle: Puzzle,
	{history, current, ...records}: PuzzleRecord,
): Progress | undefined {
	const games = gamesFrom(puzzle, history);
	return games?.[current] && {history: {games, index: current}, ...records};
}

export function formatSave({mode, settings, puzzles}: Saved): string {
	const records = mapPuzzles((id): PuzzleRecord => {
		const {
			history: {games, index},
			bests,
			solved,
			days,
		} = puzzles[id];
		const history = games.map((game, at) => stepTo(game, games[at - 1]));
		return {history, current: index, bests, solved, days: [...days]};
	});
	return `${JSON.stringify({version: VERSION, mode, settings, puzzles: records}, undefined, '\t')}\n`;
}

function parseJson(text: string): unknown {
	try {
		// An editor on Windows may have added a byte order mark.
		return JSON.parse(text.replace(/^\uFEFF/, ''));
	} catch {
		return undefined;
	}
}

export function parseSave(text: string): Result<Saved, 'damaged' | 'newer'> {
	const json = parseJson(text);
	if (v.is(NewerFile, json)) return refuse('newer');
	const file = v.safeParse(File, json);
	if (!file.success) return refuse('damaged');

	const {mode, settings, puzzles: records} = file.output;
	const puzzles = {...NOTHING_SAVED.puzzles};
	for (const id of PUZZLE_IDS) {
		const progress = records[id] ? progressFrom(PUZZLES[id], records[id]) : puzzles[id];
		if (!progress) return refuse('damaged');
		puzzles[id] = progress;
	}
	return accept({mode, settings, puzzles});
}
