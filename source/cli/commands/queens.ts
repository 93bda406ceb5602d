import type {Invocation} from '../command.ts';
import {openGame} from '../full-screen.ts';

export const run = ({flags}: Invocation): Promise<never> => openGame('queens', flags);
