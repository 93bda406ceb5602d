/** Builds the game that the flags ask for: a dealt puzzle or an empty board, and its moves. */
import {DEALERS, dealPuzzle, type DealRequest} from '../engine/puzzles.ts';
import {readClock} from '../screen/effects/clock.ts';
import {KINDS, LEVELS, type Level, type PuzzleKind} from '../engine/levels.ts';
import {UNGRADED_QUEENS_SIZES, dealUngradedQueens} from '../engine/queens/ungraded.ts';
import {
	dealtPosition,
	dealtMoves,
	positionOn,
	SEED_PATTERN,
	type Position,
} from '../screen/games/position.ts';
import {GAMES, type GameName} from '../screen/games/index.ts';
import {explainDealRefusal, playMoves} from '../screen/games/game.ts';
import {quote} from '../describe/words.ts';
import {UsageError, type Flags} from './command.ts';
import {readBoard, readChoice, readMoves, readPlace} from './flag-values.ts';

export const readLevel = (flags: Flags): Level | undefined => readChoice(flags, 'level', LEVELS);

export const readKind = (flags: Flags): PuzzleKind | undefined => readChoice(flags, 'kind', KINDS);

function readSeed(flags: Flags): string | undefined {
	const seed = flags.puzzle;
	if (seed === undefined || SEED_PATTERN.test(seed)) return seed;
	throw new UsageError(
		`--puzzle must be a number or a word of up to 20 letters and digits, not ${quote(seed)}.`,
	);
}

const randomSeed = () => String(Math.floor(Math.random() * 1_000_000));

/** Refuses flags that cannot go with the puzzle that the others ask for. */
function checkDealFlags(flags: Flags): void {
	const asking = (['daily', 'puzzle', 'level', 'kind'] as const).find(name => flags[name]);
	if (asking && flags.holes) {
		throw new UsageError(
			`--${asking} deals a puzzle with its own board: leave out --holes, or --${asking}.`,
		);
	}
	const other = (['puzzle', 'moves', 'place'] as const).find(name => flags[name]);
	if (asking === 'daily' && other) {
		throw new UsageError(`--daily chooses today's puzzle by itself: leave out --${other}.`);
	}
	if (asking && other && !flags.puzzle) {
		throw new UsageError(
			`--${asking} with moves needs the puzzle that they are for: add --puzzle SEED.`,
		);
	}
}

function dealUngraded(size: number, seed: string): Position {
	const {min, max} = UNGRADED_QUEENS_SIZES;
	if (size >= min && size <= max) {
		return dealtPosition({size, fixed: dealUngradedQueens(size, seed)}, seed);
	}
	const remedy = size > max ? 'add --level, or choose another --size' : 'choose another --size';
	throw new UsageError(`Puzzles come in sizes ${min} to ${max}, not ${size}: ${remedy}.`);
}

/** The graded puzzle that the flags ask for, whatever the save holds. */
function readRequest(game: GameName, flags: Flags, size: number | undefined): DealRequest {
	const kind = readKind(flags) ?? 'given';
	const request = {
		size: size ?? (flags.daily ? DEALERS[game][kind].dailySize : GAMES[game].solver.defaultSize),
		seed: flags.daily ? readClock().today : (readSeed(flags) ?? randomSeed()),
		level: readLevel(flags) ?? 'easy',
		kind,
	};
	const refusal = explainDealRefusal(game, request);
	if (refusal) throw new UsageError(`${refusal}: choose another --size.`);
	return request;
}

/** Checks the flags of today's puzzle, which the full screen deals once it has read the settings. */
export function checkDaily(game: GameName, flags: Flags, size: number | undefined): void {
	checkDealFlags(flags);
	readRequest(game, flags, size);
}

/** The puzzle that the flags ask for, or else an empty board. */
function readDeal(game: GameName, flags: Flags, size: number | undefined): Position {
	checkDealFlags(flags);
	const seed = readSeed(flags);
	const {defaultSize} = GAMES[game].solver;
	if (!flags.daily && !flags.level && readKind(flags) !== 'holes') {
		// For the queens, a seed without a level deals an ungraded puzzle.
		if (seed && game === 'queens') return dealUngraded(size ?? defaultSize, seed);
		if (!seed && !flags.kind) return positionOn(readBoard(flags, size ?? defaultSize));
	}
	const request = readRequest(game, flags, size);
	return dealtPosition(dealPuzzle(game, request), request.seed, request.level);
}

/** The position that the flags ask for. `size` is `undefined` if they give none. */
export function readStart(game: GameName, flags: Flags, size: number | undefined): Position {
	const start = readDeal(game, flags, size);
	if (game === 'knight') return {...start, moves: readMoves(flags, start, start.moves).path};
	const position = playMoves(GAMES.queens, start, readPlace(flags, start));
	if (position.ok) return position.value;
	throw new UsageError(`In --place, ${position.reason}.`);
}

/** If the game is a dealt puzzle, a sentence that names the puzzle and its task. */
export function describeDeal(id: GameName, position: Position): string | undefined {
	const {deal} = position;
	if (!deal) return undefined;
	const task = GAMES[id].display.task({...position, moves: dealtMoves(position)});
	return `Puzzle ${deal.seed}${deal.level ? `, ${deal.level}` : ''}: ${task}.`;
}
