import {expect, test} from 'vitest';
import {lastWeeks} from '../../../source/engine/streaks.ts';
import {calendarLines} from '../../../source/screen/layout/calendar.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {EMPTY_RECORD} from '../../../source/screen/state/records.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {screenOf} from '../../support/screen.tsx';

function openRecords({knight, queens}, today = '2026-12-25') {
	const {games} = NOTHING_SAVED;
	const saved = {
		...NOTHING_SAVED,
		games: {knight: {...games.knight, ...knight}, queens: {...games.queens, ...queens}},
	};
	const app = openApp({}, {saved, today});
	app.store.dispatch({type: 'open-records'});
	return app;
}

test.each([
	['2024-03-03', '2024-02-19', '2024-03-03'],
	['2024-03-04', '2024-02-26', '2024-03-10'],
	['2027-01-01', '2026-12-21', '2027-01-03'],
])('on %s, the last two weeks go from Monday %s to Sunday %s', (today, first, last) => {
	const days = lastWeeks(today, 2).flat();
	expect([days[0], days.at(-1), new Set(days).size]).toEqual([first, last, 14]);
});

test('the calendar marks the days of both games, and ends today', () => {
	const app = openRecords({
		knight: {days: ['2026-11-01', '2026-11-30', '2026-12-24']},
		queens: {days: ['2026-12-01', '2026-12-24']},
	});
	expect(screenOf(app)).toMatch(
		/Mo +Tu +We +Th +Fr +Sa +Su.*\n +Nov +23 +24 .*\n +30 +1 +2 .*\n +Dec +7 .*\n +14 .*\n +21 +22 +23 +24 \[25\](?! +26)/,
	);
	const marked = calendarLines(app.state, 37).flatMap(({spans}) =>
		spans.filter(one => one.inverse),
	);
	expect(marked.map(({text}) => text.trim())).toEqual(['30', '1', '24']);
	expect(buildNarration(app.state)).toContain(
		'Days earned in the last 5 weeks: 30 Nov, 1 Dec and 24 Dec.',
	);
});

test('a best time is of a timed solve without help, and each kind has its own', () => {
	const solved = (ms, helps = 0) => ({...EMPTY_RECORD, solved: true, ms, helps});
	const attempts = {
		'8 easy 1': solved(90_000),
		'6 easy 2': solved(42_000),
		'8 easy 3': solved(5000, 1),
		'8 easy 4': solved(0),
		'8 easy 5': {...EMPTY_RECORD, ms: 1000},
		'8 hard 1': solved(5000, 2),
		'12 easy 1 holes': solved(742_000),
	};
	expect(screenOf(openRecords({queens: {attempts}}))).toMatch(
		/easy +1 +1 +12:22, 12×12[^]*easy +4 +3 +0:42, 6×6[^]*hard +1 +0 +-/,
	);
});
