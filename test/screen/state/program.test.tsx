import {expect, test, vi} from 'vitest';
import {reviewRecording} from '../../../source/engine/recording/review.ts';
import {startRecording} from '../../../source/screen/effects/recording.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {savedPart} from '../../../source/screen/state/scratch.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {recordSolver} from '../../support/recordings.ts';
import {screenOf} from '../../support/screen.tsx';
import {sweep} from '../../support/sweep.ts';

const lines = Array(6).fill('').concat('\tplace(); // \x1B[2J放', '\tsolve();', '\tlift();');
const reviewOf = (faults, size = 4) =>
	reviewRecording({...recordSolver(size, faults), source: {kind: 'code', name: 'mine.cpp', lines}});
const opening = {step: undefined, view: undefined};
const open = (review, window = undefined) =>
	openApp({program: {path: 'mine', opening, review}}, window);

test('it opens at the finding, with its line marked, and the code stays text', () => {
	const app = open(reviewOf({noLift: true}));
	expect(screenOf(app)).toMatch(/At the fault[^]*▸ 7 place\(\); \/\/ \[2J\?[^]*No line lifts C1/);
	expect(buildNarration(app.state).join(' ')).toMatch(
		/Line 7 of the code.*C1 was still in that row/,
	);
	expect(app.press('G').text).toContain('It went wrong at step 3: press f.');
	expect(app.press('f').tab.watch.frame.step).toBe(3);
	expect(exitMessage(app.state)).toContain('line 7 put a queen on D1');
});

test('a square that was never tried is a missing branch', () => {
	expect(screenOf(open(reviewOf({fromPrevious: true})))).toMatch(/A2\n.* missing/);
});

test('a right search that shows no steps is told why', () => {
	const recording = recordSolver(4);
	const printed = recording.printed.map(({queens}) => ({after: 0, queens}));
	const app = open(reviewRecording({...recording, steps: [], printed}));
	expect(screenOf(app)).toContain('No step was seen on chessboard.');
});

test('a switches to plain backtracking and back, and no saved game changes', () => {
	const app = open(reviewOf({noLift: true}));
	expect(app.press('a').tab.watch.search.algorithm.id).toBe('plain');
	expect(app.press('a').tab.watch.frame.step).toBe(3);
	expect(app.press('y').text).toContain('A recording has no turns');
	expect(savedPart(app.press('left o O n g v').state)).toMatchObject(NOTHING_SAVED);
	expect(app.press('escape').state).toMatchObject(NOTHING_SAVED);
});

test('it says that it is building, and a failed build keeps the last recording', async () => {
	const app = openApp({program: {path: 'mine', opening, request: {}}});
	const record = vi
		.fn()
		.mockResolvedValueOnce({ok: true, value: reviewOf({firstOnly: true})})
		.mockResolvedValueOnce({ok: false, reason: 'It does not compile.\nmine.cpp:3: error'})
		.mockResolvedValue({ok: true, value: reviewOf({}, 5)});
	const settled = () => new Promise(resolve => setImmediate(resolve));
	startRecording(app.store, record, expect.unreachable);
	expect(app.text).toContain('Building and recording mine…');
	await settled();
	expect(app.text).toContain('stopped at its first solution');
	app.press('r');
	await settled();
	expect(app.text).toMatch(/^× mine.cpp:3: error\nThe search stopped/);
	app.press('+');
	await settled();
	expect(app.press('G').text).toContain('printed every solution of 5×5');
	app.press('r');
	expect(record.mock.calls.map(([size]) => size)).toEqual([undefined, undefined, 5, 5]);
});

const FAULTS = [
	{noLift: true},
	{blind: [0, 1]},
	{skipped: 3},
	{neverAdvances: true},
	{lastDepth: 2},
	{refuses: () => true},
	{},
];
const WINDOWS = [
	[80, 24],
	[40, 12],
	[120, 30],
	[160, 50],
];

test.each(FAULTS.slice(0, sweep({quick: 1, slow: Infinity})))(
	'every view of %j fits its window',
	faults => {
		for (const [width, height] of WINDOWS.slice(0, sweep({quick: 1, slow: Infinity}))) {
			for (const size of sweep({quick: [4], slow: [4, 7]})) {
				const app = open(reviewOf(faults, size), {width, height});
				for (const key of 'v v v v v j G v v v v v O k g'.split(' ')) {
					const screen = screenOf(app.press(key)).split('\n');
					expect(screen.length).toBeLessThanOrEqual(height);
					expect(Math.max(...screen.map(({length}) => length))).toBeLessThanOrEqual(width);
				}
			}
		}
	},
);
