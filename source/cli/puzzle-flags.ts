/** `--puzzle`, `--level` and `--daily`: which puzzle a full-screen command deals. */
import {LEVELS, type Level} from '../engine/levels.ts';
import {dealtGame, newGame, SEED_PATTERN, type Game} from '../game/puzzles/game.ts';
import {dealRefusal, type Puzzle} from '../game/puzzles/puzzle.ts';
import {quote} from '../text/words.ts';
import {UsageError, type Flags} from './command.ts';
import {readChoice, readText} from './flag-values.ts';

export const readLevel = (flags: Flags): Level | undefined => readChoice(flags, 'level', LEVELS);

export function readSeed(flags: Flags): string | undefined {
	const seed = readText(flags, 'puzzle');
	if (seed === undefined || SEED_PATTERN.test(seed)) return seed;
	throw new UsageError(
		`--puzzle must be a number or a word of up to 20 letters and digits, not ${quote(seed)}.`,
	);
}

function checkDealSize(puzzle: Puzzle, size: number, level: Level = 'easy'): void {
	const refusal = dealRefusal(puzzle, size, level);
	if (refusal) throw new UsageError(`${refusal}: choose another --size.`);
}

/** The graded puzzle that the flags ask for, or else an empty board. Today's is dealt at launch. */
export function readDeal(puzzle: Puzzle, flags: Flags, size: number): Game {
	const [seed, level] = [readSeed(flags), readLevel(flags)];
	if (flags.daily) {
		const other = ['puzzle', 'moves', 'place'].find(name => name in flags);
		if (other) throw new UsageError(`--daily deals today's puzzle afresh: leave out --${other}.`);
		checkDealSize(puzzle, size, level);
		return newGame(size);
	}
	if (seed === undefined && level === undefined) return newGame(size);
	if (seed === undefined && ('moves' in flags || 'place' in flags)) {
		throw new UsageError(
			'--level with moves needs the puzzle that they are for: add --puzzle SEED.',
		);
	}
	const order = [seed ?? String(Math.floor(Math.random() * 1_000_000)), level ?? 'easy'] as const;
	checkDealSize(puzzle, size, level);
	return dealtGame(size, puzzle.dealer.deal(size, ...order), ...order);
}
