/** Streaks of consecutive days, and the weeks of a calendar. Dates are written as `2026-12-25`. */

const MS_PER_DAY = 86_400_000;

/* eslint-disable no-restricted-globals -- these convert a date, and never read the clock */
const dayNumber = (date: string) => Date.parse(date) / MS_PER_DAY;
const formatDay = (day: number) => new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
/* eslint-enable no-restricted-globals */

/** The lengths of the longest streak and the current one, which includes today or yesterday. */
export function streaks(
	dates: readonly string[],
	today: string,
): {current: number; longest: number} {
	const lengths = new Map<number, number>();
	for (const day of dates.toSorted().map(dayNumber)) {
		lengths.set(day, (lengths.get(day - 1) ?? 0) + 1);
	}
	const now = dayNumber(today);
	return {
		current: lengths.get(now) ?? lengths.get(now - 1) ?? 0,
		longest: Math.max(0, ...lengths.values()),
	};
}

/** Whether a text is a real date in the form `2026-12-25`. */
export const isDate = (text: string): boolean =>
	/^\d{4}-\d\d-\d\d$/.test(text) && Number.isInteger(dayNumber(text));

/** The dates of the last `count` weeks, each from Monday to Sunday. The last week holds `today`. */
export function lastWeeks(today: string, count: number): string[][] {
	// Day 0 was a Thursday.
	const monday = dayNumber(today) - ((dayNumber(today) + 3) % 7);
	return Array.from({length: count}, (_, week) =>
		Array.from({length: 7}, (_, day) => formatDay(monday + 7 * (week + 1 - count) + day)),
	);
}
