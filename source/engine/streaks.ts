/** Streaks of consecutive days. Dates are written as `2026-12-25`. */

const MS_PER_DAY = 86_400_000;

// eslint-disable-next-line no-restricted-globals -- this reads a date, and never the clock
const dayNumber = (date: string) => Date.parse(date) / MS_PER_DAY;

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
