/** The app without a terminal: the real key table, reducer and playback, and a coach that answers at once. */
import {onTestFinished, vi} from 'vitest';
import {ALGORITHMS} from '../../source/engine/algorithms.ts';
import {measureSearch} from '../../source/engine/search/stats.ts';
import {searchLongest} from '../../source/engine/knight/longest/index.ts';
import {formatSquare, formatSquares} from '../../source/engine/notation.ts';
import {newPosition} from '../../source/screen/games/position.ts';
import {parseRoute, formatRoute} from '../../source/screen/games/knight/estimate.ts';
import {nextQuestion} from '../../source/screen/effects/coaching.ts';
import {interpretInput} from '../../source/screen/layout/input.ts';
import {launch} from '../../source/screen/state/launch.ts';
import {startPlayback} from '../../source/screen/effects/playback.ts';
import {
	positionOf,
	initialState,
	NOTHING_SAVED,
	progressOf,
	tabOf,
} from '../../source/screen/state/state.ts';
import {computeGameStats} from '../../source/screen/state/game-stats.ts';
import {Store} from '../../source/screen/store.ts';
import {getScreenContent} from '../../source/screen/layout/screen-content.ts';
import answer from '../../source/screen/effects/coach.worker.ts';

/** The worker's answer, with each search bounded by work in place of the clock. */
function answerByWork({kind, given}, workPerSecond) {
	if (kind === 'survey') {
		const algorithm = ALGORITHMS[given.game][given.algorithm];
		return measureSearch(algorithm, given.problem, steps => steps > given.seconds * workPerSecond);
	}
	if (kind !== 'longest') return answer({kind, given});
	const {path, upperBound} = searchLongest(
		{...given, path: parseRoute(given)},
		{work: given.seconds * workPerSecond},
	);
	return {route: formatRoute(path), squares: path.length, upperBound};
}

/** Each look at the clock takes a tenth of a millisecond, so a slice of work is the same on any machine. */
function countTime() {
	if (vi.isMockFunction(performance.now)) return;
	let looks = 0;
	const spy = vi.spyOn(performance, 'now').mockImplementation(() => looks++ / 10);
	onTestFinished(() => spy.mockRestore());
}

export function openApp(
	options = {game: 'knight'},
	{width = 80, height = 24, saved = NOTHING_SAVED, today = '2026-12-25', ms = 0} = {},
) {
	countTime();
	const surroundings = {window: {width, height}, hasHalfLines: true, seed: 1, clock: {ms, today}};
	const store = new Store(launch(initialState(saved, surroundings), {fresh: {}, ...options}));
	onTestFinished(startPlayback(store));
	const app = {
		store,
		get state() {
			return store.state;
		},
		get position() {
			return positionOf(store.state);
		},
		get assisted() {
			return computeGameStats(store.state).assisted;
		},
		get moves() {
			return formatSquares(app.position.moves);
		},
		get tab() {
			return {...progressOf(store.state), ...tabOf(store.state)};
		},
		get cursor() {
			return formatSquare(app.tab.cursor);
		},
		/** The status, the facts and the log, as one text. */
		get text() {
			const {status, facts, log} = getScreenContent(store.state);
			const spans = [
				store.state.notice,
				...status,
				...facts.flatMap(({left, more = [], right}) => [left, ...more, right]),
				...log,
			];
			return spans
				.filter(Boolean)
				.map(({text}) => text)
				.join('\n');
		},
		input(input) {
			const intent = interpretInput(store.state, input);
			if (!['quit', 'suspend', 'repaint', 'menu-key'].includes(intent.type)) store.dispatch(intent);
			return app;
		},
		/** Presses keys, given by name with spaces between, a second apart unless told otherwise. */
		press(keys, msApart = 1000) {
			for (const key of keys.split(' ')) {
				store.dispatch({type: 'ticked', clock: {ms: (ms += msApart), today}});
				app.input({type: 'key', key: key === 'space' ? ' ' : key});
			}
			return app;
		},
		/** Presses a key that gives help, and again if it asks first. */
		insist: key => (app.press(key).state.warnedKey ? app.press(key) : app),
		/** The date changes, and the next key finds that out. */
		turnTo(date) {
			today = date;
			return app;
		},
		click: ({x, y}, secondary = undefined) => app.input({type: 'click', x, y, secondary}),
		paste: text => app.input({type: 'paste', text}),
		/** Answers the coach's questions until it has none left. */
		think(workPerSecond = 2_000_000) {
			for (let question; (question = nextQuestion(store.state));) {
				store.dispatch({type: 'answered', question, answer: answerByWork(question, workPerSecond)});
			}
			return app;
		},
	};
	return app;
}

/** Opens `queens 8 plain 139`: a puzzle, a size, an algorithm and a step. */
export function openSearch(words, window = undefined) {
	const [game, size, algorithm, step] = words.split(' ');
	const fresh = {[game]: newPosition(Number(size))};
	return openApp({game, fresh, watch: {algorithm, step: Number(step)}}, window);
}
