/** How a win is told, in either game. */
import type {Game} from './game.ts';
import {span, type Fact, type Span} from './spans.ts';

export const winBanner = (words: string, {assisted}: Game): Fact => ({
	left: {text: ` ★ ${words} `, tone: 'good', inverse: true},
	right: span(assisted ? 'assisted' : 'unaided', assisted ? 'warn' : 'good'),
});

export const afterWin = ({assisted, deal}: Game): Span[] => [
	...(assisted ? [span('An assisted win.', 'warn')] : []),
	...(deal ? [span('p deals the next puzzle.', 'accent')] : []),
];
