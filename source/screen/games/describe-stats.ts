/** The words for the stats of both games: the time, the help used, and a win. */
import {plural} from '../../describe/words.ts';
import type {GameStats, LevelOffer} from './game.ts';
import {span, type Fact, type Span} from './content.ts';

export const describeAssistance = (assisted: boolean): string =>
	assisted ? 'assisted' : 'unaided';

/** `3:12`, or `1:03:12`. */
export function formatTime(ms: number): string {
	const seconds = Math.round(ms / 1000);
	const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(part =>
		String(Math.floor(part)).padStart(2, '0'),
	);
	return parts.join(':').replace(/^(00:)?0?/, '');
}

/** For example `solved in 3:12, unaided`. The time is left out if the puzzle was never timed. */
export const describeSolved = ({ms, helps}: {ms: number; helps: number}): string =>
	`solved${ms > 0 ? ` in ${formatTime(ms)}` : ''}, ${describeAssistance(helps > 0)}`;

const describeNextPuzzle = (offer: LevelOffer | undefined) =>
	offer
		? `${offer.run} in a row without help! Press Shift+P to try a ${offer.level} one, or p for another.`
		: 'Press p for another puzzle.';

/** The facts to show about a game that is not won yet. */
export function statsFacts({assisted, awaitsLive, puzzle}: GameStats): Fact[] {
	const remark = (text: string) => [{left: span(text, 'muted')}];
	if (puzzle?.solved) return remark(`Already ${describeSolved(puzzle)}`);
	if (awaitsLive) return remark('Coach on: c turns it off');
	return assisted ? remark('This game is assisted') : [];
}

export const winBanner = (words: string, {assisted}: GameStats): Fact => ({
	left: {text: ` ★ ${words} `, tone: 'good', inverse: true},
	right: span(describeAssistance(assisted), assisted ? 'warn' : 'good'),
});

export function describeWin({puzzle}: GameStats): Span[] {
	if (!puzzle) return [];
	const {ms, helps, streak} = puzzle;
	return [
		...(ms > 0 ? [span(`Time: ${formatTime(ms)}.`)] : []),
		...(helps > 0 ? [span(`${plural(helps, 'help')}.`)] : []),
		...(streak > 0 ? [span(`Streak: ${plural(streak, 'day')}.`)] : []),
		span(describeNextPuzzle(puzzle.offer), 'accent'),
	];
}
