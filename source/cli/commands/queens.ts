import type {Invocation} from '../command.ts';
import {openGame, openProgram} from '../full-screen.ts';

export const run = ({flags}: Invocation): Promise<never> =>
	flags.program === undefined ? openGame('queens', flags) : openProgram(flags.program, flags);
