import {openMenu} from '../app/full-screen.ts';
import type {Invocation} from '../cli/command.ts';

export const run = ({flags}: Invocation): Promise<never> => openMenu(flags);
