import {inject} from 'vitest';

/**
 * How far a sweep goes: a sample in `npm test`, and all of it in `npm run test:slow`.
 * For the second, put a `NAME.slow.test.ts` beside `NAME.test.ts`, which only imports it.
 */
export const sweep = ({quick, slow}) => (inject('isSlow') ? slow : quick);
