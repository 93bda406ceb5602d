/** Builds the game that the flags ask for: a dealt puzzle or an empty board, and its moves. */
import {readClock} from '../screen/effects/clock.ts';
import {LEVELS, type Level} from '../engine/levels.ts';
import {UNGRADED_QUEENS_SIZES, dealUngradedQueens} from '../engine/queens/ungraded.ts';
import {
	dealtPosition,
	dealtMoves,
	newPosition,
	SEED_PATTERN,
	type Position,
} from '../screen/games/position.ts';
import {GAMES, type GameName} from '../screen/games/index.ts';
import {explainDealRefusal, playMoves, type Game} from '../screen/games/game.ts';
import {quote} from '../describe/words.ts';
import {UsageError, type Flags} from './command.ts';
import {readChoice, readMoves, readPlace} from './flag-values.ts';

export const readLevel = (flags: Flags): Level | undefined => readChoice(flags, 'level', LEVELS);

function readSeed(flags: Flags): string | undefined {
	const seed = flags.puzzle;
	if (seed === undefined || SEED_PATTERN.test(seed)) return seed;
	throw new UsageError(
		`--puzzle must be a number or a word of up to 20 letters and digits, not ${quote(seed)}.`,
	);
}

function checkDealSize(game: Game, size: number, level: Level = 'easy'): void {
	const refusal = explainDealRefusal(game, size, level);
	if (refusal) throw new UsageError(`${refusal}: choose another --size.`);
}

/** The graded puzzle that the flags ask for, or an empty board. `--daily` is dealt later. */
function readDeal(game: Game, flags: Flags, size: number): Position {
	const seed = readSeed(flags);
	const level = readLevel(flags);
	if (flags.daily) {
		const other = (['puzzle', 'moves', 'place'] as const).find(name => flags[name]);
		if (other) {
			throw new UsageError(`--daily chooses today's puzzle by itself: leave out --${other}.`);
		}
		checkDealSize(game, size, level);
		return newPosition(size);
	}
	if (seed === undefined && level === undefined) return newPosition(size);
	if (seed === undefined && (flags.moves || flags.place)) {
		throw new UsageError(
			'--level with moves needs the puzzle that they are for: add --puzzle SEED.',
		);
	}
	const order = [seed ?? String(Math.floor(Math.random() * 1_000_000)), level ?? 'easy'] as const;
	checkDealSize(game, size, level);
	return dealtPosition(size, game.rules.deal(size, ...order), ...order);
}

/** For the queens, a seed without a level deals an ungraded puzzle. */
function readQueensDeal(flags: Flags, size: number): Position {
	const seed = readSeed(flags);
	if (seed === undefined || flags.level || flags.daily) {
		return readDeal(GAMES.queens, flags, size);
	}
	const {min, max} = UNGRADED_QUEENS_SIZES;
	if (size >= min && size <= max) return dealtPosition(size, dealUngradedQueens(size, seed), seed);
	const remedy = size > max ? 'add --level, or choose another --size' : 'choose another --size';
	throw new UsageError(`Puzzles come in sizes ${min} to ${max}, not ${size}: ${remedy}.`);
}

export function readStart(id: GameName, flags: Flags, size: number): Position {
	if (id === 'knight') {
		const dealt = readDeal(GAMES.knight, flags, size);
		return {...dealt, moves: readMoves(flags, size, dealt.moves).path};
	}
	const position = playMoves(GAMES.queens, readQueensDeal(flags, size), readPlace(flags, size));
	if (position.ok) return position.value;
	throw new UsageError(`In --place, ${position.reason}.`);
}

/** Like `readGame`, but also deals `--daily`, at a level that does not come from the save. */
export function readStartWithoutSave(id: GameName, flags: Flags, size: number): Position {
	const position = readStart(id, flags, size);
	if (!flags.daily) return position;
	return readStart(id, {puzzle: readClock().today, level: readLevel(flags) ?? 'easy'}, size);
}

/** If the game is a dealt puzzle, a sentence that names the puzzle and its task. */
export function describeDeal(id: GameName, position: Position): string | undefined {
	const {deal} = position;
	if (!deal) return undefined;
	const task = GAMES[id].display.task({...position, moves: dealtMoves(position)});
	return `Puzzle ${deal.seed}${deal.level ? `, ${deal.level}` : ''}: ${task}.`;
}
