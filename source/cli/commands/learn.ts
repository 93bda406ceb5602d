import {openLesson} from '../full-screen.ts';
import type {Invocation} from '../command.ts';

export const run = ({flags}: Invocation): Promise<never> => openLesson(flags);
