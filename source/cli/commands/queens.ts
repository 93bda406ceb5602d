import {DEAL_SIZES, dealPuzzle} from '../../engine/queens/deal.ts';
import {dealtGame, type Game} from '../../game/puzzles/game.ts';
import {playMoves} from '../../game/puzzles/puzzle.ts';
import {queens} from '../../game/puzzles/queens/index.ts';
import {UsageError, type Flags, type Invocation} from '../command.ts';
import {readPlace} from '../flag-values.ts';
import {openPuzzle} from '../full-screen.ts';
import {readDeal, readSeed} from '../puzzle-flags.ts';

/** A seed without a level deals an ungraded puzzle. */
function readPuzzle(flags: Flags, size: number): Game {
	const seed = readSeed(flags);
	if (seed === undefined || 'level' in flags || flags.daily) return readDeal(queens, flags, size);
	const {min, max} = DEAL_SIZES;
	if (size >= min && size <= max) return dealtGame(size, dealPuzzle(size, seed), seed);
	const remedy = size > max ? 'add --level, or choose another --size' : 'choose another --size';
	throw new UsageError(`Puzzles are dealt for sizes ${min} to ${max}, not ${size}: ${remedy}.`);
}

function readGame(flags: Flags, size: number): Game {
	const game = playMoves(queens, readPuzzle(flags, size), readPlace(flags, size));
	if (game.ok) return game.value;
	throw new UsageError(`In --place, ${game.reason}.`);
}

export const run = ({flags}: Invocation): Promise<never> =>
	openPuzzle('queens', flags, size => readGame(flags, size));
