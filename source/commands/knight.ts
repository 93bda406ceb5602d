import {openPuzzle} from '../app/full-screen.ts';
import type {Invocation} from '../cli/command.ts';
import {readMoves} from '../cli/flag-values.ts';
import {newGame} from '../puzzles/game.ts';

export const run = ({flags}: Invocation): Promise<never> =>
	openPuzzle('knight', flags, size => newGame(size, readMoves(flags, size).path));
