import {openMenu} from '../full-screen.ts';
import type {Invocation} from '../command.ts';

export const run = ({flags}: Invocation): Promise<never> => openMenu(flags);
