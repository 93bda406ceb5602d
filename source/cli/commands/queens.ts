import {openPuzzle} from '../full-screen.ts';
import {UsageError, type Flags, type Invocation} from '../command.ts';
import {readPlace, readText} from '../flag-values.ts';
import {newGame, SEED_PATTERN, type Game} from '../../game/puzzles/game.ts';
import {playMoves} from '../../game/puzzles/puzzle.ts';
import {queens} from '../../game/puzzles/queens/index.ts';
import {quote} from '../../text/words.ts';

function readPuzzle(flags: Flags, size: number): Game {
	const seed = readText(flags, 'puzzle');
	if (seed === undefined) return newGame(size);
	if (!SEED_PATTERN.test(seed)) {
		throw new UsageError(
			`--puzzle must be a number or a word of up to 20 letters and digits, not ${quote(seed)}.`,
		);
	}
	const dealt = queens.deal!(size, seed);
	if (dealt.ok) return dealt.value;
	throw new UsageError(`${dealt.reason}: choose another --size.`);
}

function readGame(flags: Flags, size: number): Game {
	const game = playMoves(queens, readPuzzle(flags, size), readPlace(flags, size));
	if (game.ok) return game.value;
	throw new UsageError(`In --place, ${game.reason}.`);
}

export const run = ({flags}: Invocation): Promise<never> =>
	openPuzzle('queens', flags, size => readGame(flags, size));
