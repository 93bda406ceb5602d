/** What the screen shows of a search, in either game. */
import {hasHoles} from '../../engine/board.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {EventKind, SearchEvent} from '../../engine/search/search.ts';
import type {Solver} from '../../describe/solvers.ts';
import {EVENT_GLYPHS} from '../../describe/steps.ts';
import {formatNumber, toSentence} from '../../describe/words.ts';
import {
	span,
	type Fact,
	type LogEntry,
	type Span,
	type Tone,
	type ScreenContent,
} from '../games/content.ts';
import type {GameDisplay} from '../games/game.ts';
import {positionOf, gameOf, type State, type WatchedSearch} from '../state/state.ts';
import {FOLLOWABLE_SPEED, isJumping, isReplay, SPEEDS} from '../state/watching.ts';
import {keyHint} from './key-hints.ts';
import {programStatus} from './program.ts';
import {findBoundIntent} from '../state/active-keys.ts';

export const EVENT_TONES: Record<EventKind, Tone> = {
	try: 'muted',
	reject: 'bad',
	place: 'plain',
	backtrack: 'undo',
	'dead-end': 'warn',
	solution: 'good',
	end: 'strong',
};

export const buildSearchLog = (solver: Solver, {events, step}: SearchFrame): LogEntry[] =>
	events.map((event, index) => ({
		lead: EVENT_GLYPHS[event.kind],
		tone: EVENT_TONES[event.kind],
		text: solver.describeEvent(event),
		link: {type: 'go-to-step', step: step - events.length + 1 + index},
	}));

/** Whether steps are too fast to see. Marking a step or drawing the walk's line would flicker. */
const isTooFastToSee = (watch: WatchedSearch) =>
	isJumping(watch) || (watch.pace.kind === 'running' && SPEEDS[watch.speed]! > FOLLOWABLE_SPEED);

export const visibleEvent = (watch: WatchedSearch): SearchEvent | undefined =>
	isTooFastToSee(watch) ? undefined : watch.frame.events.at(-1);

function formatRate(rate: number): string {
	if (rate === Infinity) return 'flat out';
	if (rate >= 999_500) return `${(rate / 1e6).toFixed(1)}M/s`;
	return rate >= 1000 ? `${Math.round(rate / 1000)}k/s` : `${Math.round(rate)}/s`;
}

/** Shows the chosen speed, or the measured speed if the computer may not keep up. */
function describeSpeed(watch: WatchedSearch): Span {
	const chosen = isJumping(watch) ? Infinity : SPEEDS[watch.speed]!;
	const isMeasured = watch.pace.kind !== 'paused' && chosen > FOLLOWABLE_SPEED;
	return span(`Speed: ${formatRate(isMeasured ? (watch.rate ?? chosen) : chosen)}`, 'muted');
}

/** A fact with the speed and its two keys at its right. The speed is left out where it cannot be changed. */
export function withSpeed(
	state: State,
	watch: WatchedSearch,
	left: Span,
): Extract<Fact, {left: Span}> {
	if (!findBoundIntent(state, ']')) return {left};
	return {left, right: describeSpeed(watch), keys: [keyHint(state, '['), keyHint(state, ']')]};
}

/** How much of the tree is explored. An estimate is labelled, and never rounds to 0% or 100%. */
function formatExplored({explored = 0, finished, step}: SearchFrame): string {
	if (finished || step === 0) return finished ? '100%' : '0%';
	// There is no estimate until the first branch is finished.
	if (explored === 0) return 'just begun';
	const percent = explored * 100;
	if (percent < 0.001) return '<0.001% (est.)';
	return `~${percent < 1 ? percent.toPrecision(1) : Math.min(99, Math.round(percent))}% (est.)`;
}

/** Only a search that has walked its whole tree is complete. */
function describeEnding(watch: WatchedSearch): string {
	if (isReplay(watch)) return 'Replay complete';
	return watch.frame.path ? 'Search complete' : 'Stopped';
}

export function describeSearchActivity(watch: WatchedSearch): Span {
	const {review} = watch.search.algorithm;
	if (review?.findingStep === watch.frame.step) return span('At the fault', 'bad');
	if (review && watch.frame.finished) return span('The end', review.finding ? 'warn' : 'good');
	if (watch.frame.finished) return span(describeEnding(watch), 'good');
	if (watch.quiz) return span('Your turn', 'accent');
	return watch.pace.kind === 'paused' ? span('Paused', 'warn') : span('Running', 'accent');
}

const counter = (name: string, count: number, tone?: Tone) =>
	span(`${name}: ${formatNumber(count)}`, tone);

/** The search's figures, on one line. The latest of them are the first to be left out. */
function searchFacts(state: State, watch: WatchedSearch): Fact[] {
	const {display} = gameOf(state);
	const {frame, toBeat} = watch;
	const listed = state.view === 'Solutions' && display.listSolutions(frame).figure;
	const more = [
		listed && span(listed),
		toBeat && span(`To beat: your ${toBeat}`, 'accent'),
		counter('Step', frame.step),
		state.view !== 'Log' &&
			frame.path &&
			frame.backtracks > 0 &&
			counter('Backtracks', frame.backtracks, 'undo'),
	].filter(figure => !!figure);
	return [{...withSpeed(state, watch, span(display.headline(frame), 'strong')), more}];
}

/** The extra counters of the Log view. */
export function listCounters(
	display: GameDisplay,
	{frame, search}: WatchedSearch,
): Array<{left: Span; right: Span | undefined}> {
	const {chart, backtracksLabel = 'Backtracks'} = search.algorithm;
	const placements = counter('Placements', frame.placements);
	const lifts = counter(backtracksLabel, frame.backtracks);
	if (!frame.path) {
		const right = chart && counter(chart.name, chart.measure({pieces: [...frame.pieces]}), 'muted');
		return [
			{left: lifts, right},
			{left: placements, right: undefined},
		];
	}
	// A recording does not show the squares that were only tested.
	if (search.algorithm.review) return [{left: placements, right: lifts}];
	const leaves = display.describeLeafCount(frame);
	return [
		{left: placements, right: counter('Depth', frame.depth, 'muted')},
		{left: lifts, right: counter('Tried', frame.tried, 'muted')},
		{
			left: span(`Explored: ${formatExplored(frame)}`),
			right: leaves ? span(leaves, 'muted') : undefined,
		},
	];
}

function compareWithPlayer(squares: number, toBeat: number): Span {
	if (squares > toBeat) return span(`That beats your ${toBeat}.`, 'good');
	return span(
		squares === toBeat ? 'That equals yours.' : `Yours is longer, with ${toBeat}.`,
		'accent',
	);
}

/** What a step did, and the meaning of any word that a beginner meets there. */
function describeStep(state: State, watch: WatchedSearch, event: SearchEvent): Span[] {
	const {solver, display} = gameOf(state);
	const {frame, toBeat} = watch;
	const sentence = toSentence(solver.describeEvent(event));
	if (event.kind === 'solution' && toBeat) {
		const tone = frame.pieces.length > toBeat ? 'good' : 'plain';
		return [span(sentence, tone), compareWithPlayer(frame.pieces.length, toBeat)];
	}
	const isAboutSolutions = state.view === 'Solutions' && frame.solutions > 0;
	const backtrack =
		event.kind === 'backtrack' && frame.path && !watch.search.algorithm.review
			? 'Taking the last choice back is called a backtrack.'
			: undefined;
	const remark = isAboutSolutions
		? !hasHoles(watch.search.problem) && display.solutionsRemark
		: (watch.search.algorithm.heuristic?.explanation ?? backtrack);
	return [span(sentence, EVENT_TONES[event.kind]), ...(remark ? [span(remark, 'muted')] : [])];
}

function buildStatus(state: State, watch: WatchedSearch): Span[] {
	const {display} = gameOf(state);
	const {frame, pace, search, toBeat} = watch;
	const interrupt = span('Any key stops it.', 'muted');
	if (frame.finished) {
		return [
			span(`${describeEnding(watch)}.`, 'good'),
			...display.conclusion(search.problem, frame),
			...(toBeat ? [compareWithPlayer(frame.pieces.length, toBeat)] : []),
		];
	}
	if (pace.kind === 'until') {
		return [span(`Running to ${pace.goal}: step ${formatNumber(frame.step)}.`), interrupt];
	}
	if (pace.kind === 'step') {
		const progress = Number.isSafeInteger(pace.target)
			? `Running to step ${formatNumber(pace.target)}: ${formatNumber(pace.target - frame.step)} to go.`
			: `Running to the end${frame.path ? `: ${formatExplored(frame)}` : ''}.`;
		return [span(progress), interrupt];
	}
	const event = visibleEvent(watch);
	if (event) return describeStep(state, watch, event);
	if (frame.step === 0) return [span(search.algorithm.rule)];
	return [span('Too fast to follow: Space pauses, and ← steps back.', 'muted')];
}

export function showSearch(state: State, watch: WatchedSearch): ScreenContent {
	const {solver} = gameOf(state);
	const {frame, search} = watch;
	const scene = solver.scene(
		search,
		frame.pieces,
		visibleEvent(watch),
		positionOf(state).deal?.count,
	);
	if (isTooFastToSee(watch)) scene.strokes.length = 0;
	return {
		scene,
		hasWholePath: solver.piece === 'knight' && frame.finished,
		facts: searchFacts(state, watch),
		log: buildSearchLog(solver, frame),
		status: programStatus(state, watch) ?? buildStatus(state, watch),
	};
}
