import {knight} from '../../game/puzzles/knight/index.ts';
import type {Invocation} from '../command.ts';
import {readMoves} from '../flag-values.ts';
import {openPuzzle} from '../full-screen.ts';
import {readDeal} from '../puzzle-flags.ts';

export const run = ({flags}: Invocation): Promise<never> =>
	openPuzzle('knight', flags, size => {
		const dealt = readDeal(knight, flags, size);
		return {...dealt, moves: readMoves(flags, size, dealt.moves).path};
	});
