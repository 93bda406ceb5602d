/** The last weeks as a calendar. The days that were earned join into a ribbon. */
import {lastWeeks} from '../../engine/streaks.ts';
import {joinWithAnd} from '../../describe/words.ts';
import {span, type Span} from '../games/content.ts';
import {listEarnedDays} from '../state/game-stats.ts';
import type {State} from '../state/state.ts';
import type {PageLine} from './page-lines.ts';

const WEEKS = 5;
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH_WIDTH = 5;

const monthOf = (date: string) => MONTHS[Number(date.slice(5, 7)) - 1]!;
const dayOf = (date: string) => String(Number(date.slice(8)));

export function calendarLines(state: State, width: number): PageLine[] {
	const {today} = state.clock;
	const earned = new Set(listEarnedDays(state));
	const margin = ' '.repeat(width >= MONTH_WIDTH + 7 * 6 ? 1 : 0);
	const pad = (text: string, [left, right] = '  ') =>
		`${margin}${left}${text.padStart(2)}${right}${margin}`;

	function showDay(date: string): Span {
		const text = pad(dayOf(date), date === today ? '[]' : undefined);
		if (earned.has(date)) return {...span(text, 'good'), inverse: true};
		return span(text, date === today ? 'accent' : 'muted');
	}
	const weeks = lastWeeks(today, WEEKS).map((week, index) => {
		// The label stands beside a Monday, so it names that Monday's month.
		const isNamed = index === 0 || Number(dayOf(week[0]!)) <= 7;
		const label = span((isNamed ? monthOf(week[0]!) : '').padEnd(MONTH_WIDTH));
		return [label, ...week.filter(date => date <= today).map(showDay)];
	});
	const names = ' '.repeat(MONTH_WIDTH) + WEEKDAYS.map(name => pad(name)).join('');
	return [[span(names)], ...weeks].map(spans => ({spans}));
}

export function calendarSentences(state: State): string[] {
	const earned = new Set(listEarnedDays(state));
	const days = lastWeeks(state.clock.today, WEEKS)
		.flat()
		.filter(date => earned.has(date))
		.map(date => `${dayOf(date)} ${monthOf(date)}`);
	return days.length > 0 ? [`Days earned in the last ${WEEKS} weeks: ${joinWithAnd(days)}.`] : [];
}
