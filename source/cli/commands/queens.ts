import type {Invocation} from '../command.ts';
import {openPuzzle} from '../full-screen.ts';

export const run = ({flags}: Invocation): Promise<never> => openPuzzle('queens', flags);
