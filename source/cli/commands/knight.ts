import {openPuzzle} from '../full-screen.ts';
import type {Invocation} from '../command.ts';
import {readMoves} from '../flag-values.ts';
import {newGame} from '../../game/puzzles/game.ts';

export const run = ({flags}: Invocation): Promise<never> =>
	openPuzzle('knight', flags, size => newGame(size, readMoves(flags, size).path));
