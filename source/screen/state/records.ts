/**
 * The player's records in one puzzle: best walks, dealt puzzles and days. Records can be merged.
 */
import type {DealRequest} from '../../engine/puzzles.ts';
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import {kindOf, type Position, type Deal} from '../games/position.ts';
import type {PersonalBest} from '../games/game.ts';

/** The record of one dealt puzzle. It never changes once the puzzle is solved. */
export interface PuzzleRecord {
	/** The position: the moves after the dealt ones, and the crosses. */
	readonly moves: string;
	readonly crosses: string;
	/** When the position last changed. */
	readonly playedAt: number;
	readonly ms: number;
	/** Whether it was begun by a release that kept no time. */
	readonly untimed: boolean;
	readonly helps: number;
	readonly solved: boolean;
	/** Whether its seed was the date while it was played, so that it counts for that day. */
	readonly daily: boolean;
}

export interface Records {
	/** By size and first square, such as `6 A0`. */
	readonly bests: Readonly<Record<string, PersonalBest>>;
	/** By size, level and seed, such as `8 easy 42`. */
	readonly attempts: Readonly<Record<string, PuzzleRecord>>;
	/** The dates whose puzzle counts as solved, in order. */
	readonly days: readonly string[];
}

export const NO_RECORDS: Records = {bests: {}, attempts: {}, days: []};

export const EMPTY_RECORD: PuzzleRecord = {
	moves: '',
	crosses: '',
	playedAt: 0,
	ms: 0,
	untimed: false,
	helps: 0,
	solved: false,
	daily: false,
};

const MAX_UNFINISHED = 100;

export const dealRecordKey = ({
	size,
	level,
	seed,
	kind,
}: Omit<DealRequest, 'level'> & Pick<Deal, 'level'>): string =>
	`${size} ${level ?? 'ungraded'} ${seed}${kind === 'holes' ? ' holes' : ''}`;

/**
 * A game's key in the records: `8 easy 42` or `8 easy 42 holes` for a dealt puzzle, and `6 A0` for
 * a free game. A free game's holes follow its key, so that it is never taken for a plain one.
 */
export function recordKey(position: Position): string {
	const {size, holes, deal, moves} = position;
	if (deal) return dealRecordKey({size, ...deal, kind: kindOf(position)});
	const start = moves[0] ? `${size} ${formatSquare(moves[0])}` : `${size}`;
	return holes ? `${start} with holes ${formatSquares(holes)}` : start;
}

/** Each puzzle's record, with the parts of its key. */
export const listPuzzleRecords = ({attempts}: Records) =>
	Object.entries(attempts).map(([key, record]) => {
		const [size, level, , kind = 'given'] = key.split(' ');
		return {...record, key, size: Number(size), level, kind};
	});

export const formatPosition = ({
	moves,
	crosses,
	deal,
}: Position): Pick<PuzzleRecord, 'moves' | 'crosses'> => ({
	moves: formatSquares(moves.slice(deal?.count)),
	crosses: formatSquares(crosses),
});

/** The records to save. An old, unfinished puzzle keeps only its help count. */
export function recordsToSave(attempts: Records['attempts']): Array<[string, PuzzleRecord]> {
	let room = MAX_UNFINISHED;
	return Object.entries(attempts)
		.sort(([, a], [, b]) => b.playedAt - a.playedAt)
		.flatMap(([name, record]): Array<[string, PuzzleRecord]> => {
			if (record.solved || room-- > 0) return [[name, record]];
			return record.helps > 0 ? [[name, {...EMPTY_RECORD, helps: record.helps}]] : [];
		});
}

function mergeByName<Value>(
	earlier: Readonly<Record<string, Value>>,
	later: Readonly<Record<string, Value>>,
	merge: (earlier: Value, later: Value) => Value,
): Record<string, Value> {
	const merged = {...earlier};
	for (const [name, value] of Object.entries(later)) {
		merged[name] = earlier[name] ? merge(earlier[name], value) : value;
	}
	return merged;
}

const higher = (a = 0, b = 0) => Math.max(a, b) || undefined;

/** A record that is already solved never changes. Otherwise the position played last is kept. */
function mergePuzzleRecords(earlier: PuzzleRecord, later: PuzzleRecord): PuzzleRecord {
	if (earlier.solved) return earlier;
	return {
		...(later.solved || later.playedAt >= earlier.playedAt ? later : earlier),
		ms: later.solved ? later.ms : Math.max(earlier.ms, later.ms),
		helps: Math.max(earlier.helps, later.helps),
		daily: earlier.daily || later.daily,
	};
}

export const mergeRecords = (earlier: Records, later: Records): Records => ({
	bests: mergeByName(earlier.bests, later.bests, (a, b) => ({
		unaided: higher(a.unaided, b.unaided),
		assisted: higher(a.assisted, b.assisted),
	})),
	attempts: mergeByName(earlier.attempts, later.attempts, mergePuzzleRecords),
	days: [...new Set([...earlier.days, ...later.days])].sort(),
});
