/**
 * The save file's text. Games are lists of moves, replayed through the rules when they are read, so
 * no file can put an illegal position on the board. docs/saves.md describes the format.
 */
import * as v from 'valibot';
import {formatSquares, parseSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {MAX_SIZE, sameSquare} from '../../engine/square.ts';
import {newGame, SEED_PATTERN, type Game} from '../../game/puzzles/game.ts';
import {mapPuzzles, PUZZLE_IDS, PUZZLES} from '../../game/puzzles/index.ts';
import {playMoves, type Puzzle} from '../../game/puzzles/puzzle.ts';
import {NOTHING_SAVED, THEME_NAMES, type Progress, type Saved} from '../../game/state/state.ts';

const VERSION = 1;

const whole = (min: number, max = Infinity) =>
	v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const Step = v.object({
	size: whole(1, MAX_SIZE),
	keep: v.optional(whole(0)),
	add: v.optional(v.string()),
	deal: v.optional(v.object({seed: v.pipe(v.string(), v.regex(SEED_PATTERN)), count: whole(0)})),
	assisted: v.optional(v.boolean()),
});
const score = v.optional(whole(1, MAX_SIZE ** 2));
const PuzzleRecord = v.object({
	history: v.array(Step),
	current: whole(0),
	bests: v.record(
		v.pipe(v.string(), v.regex(/^\d+ [A-Z]\d+$/)),
		v.object({unaided: score, assisted: score}),
	),
});
const File = v.object({
	version: v.literal(VERSION),
	mode: v.picklist(PUZZLE_IDS),
	settings: v.object({theme: v.picklist(THEME_NAMES), showFigures: v.boolean()}),
	puzzles: v.record(v.picklist(PUZZLE_IDS), PuzzleRecord),
});
const NewerFile = v.object({version: whole(VERSION + 1)});

type Step = v.InferOutput<typeof Step>;
type PuzzleRecord = v.InferOutput<typeof PuzzleRecord>;

/** A game as a change to the one before it, which keeps a long history small. */
function stepTo({size, moves, deal, assisted}: Game, before: Game | undefined): Step {
	const shared = before?.size === size ? before.moves : [];
	let keep = 0;
	while (keep < moves.length && keep < shared.length && sameSquare(moves[keep]!, shared[keep]!)) {
		keep++;
	}
	return {
		size,
		keep: keep || undefined,
		add: formatSquares(moves.slice(keep)) || undefined,
		deal,
		assisted: assisted || undefined,
	};
}

function gameAfter(puzzle: Puzzle, before: Game | undefined, step: Step): Game | undefined {
	const {size, keep = 0, add = '', deal, assisted = false} = step;
	const shared = before?.size === size ? before.moves : [];
	const squares = parseSquares(add);
	if (!squares.ok || keep > shared.length) return undefined;
	const played = playMoves(puzzle, newGame(size, shared.slice(0, keep)), squares.value);
	if (!played.ok || (deal && (!puzzle.deal || deal.count > played.value.moves.length))) {
		return undefined;
	}
	return {...played.value, assisted, ...(deal && {deal})};
}

function progressFrom(
	puzzle: Puzzle,
	{history, current, bests}: PuzzleRecord,
): Progress | undefined {
	const games: Game[] = [];
	for (const step of history) {
		const game = gameAfter(puzzle, games.at(-1), step);
		if (!game) return undefined;
		games.push(game);
	}
	return current < games.length ? {history: {games, index: current}, bests} : undefined;
}

export function formatSave({mode, settings, puzzles}: Saved): string {
	const records = mapPuzzles((id): PuzzleRecord => {
		const {
			history: {games, index},
			bests,
		} = puzzles[id];
		return {history: games.map((game, at) => stepTo(game, games[at - 1])), current: index, bests};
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
