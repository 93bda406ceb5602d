/** What is shown of a search, whichever puzzle it is for. */
import type {Frame} from '../../engine/search/run.ts';
import type {EventKind, SearchEvent} from '../../engine/search/search.ts';
import {hasTitle} from './panels.ts';
import type {Solver} from '../puzzles/puzzle.ts';
import {span, type Fact, type LogEntry, type Span, type Tone, type View} from '../puzzles/spans.ts';
import {formatNumber, plural} from '../../text/words.ts';
import {puzzleOf, type State, type Watch} from '../state/state.ts';
import {FOLLOWABLE_SPEED, isJumping, isReplay, SPEEDS} from '../state/watching.ts';
import {panelsOf} from './layout.ts';

const EVENT_LOOKS: Record<EventKind, readonly [glyph: string, tone: Tone]> = {
	try: ['?', 'muted'],
	reject: ['×', 'bad'],
	place: ['+', 'plain'],
	backtrack: ['↶', 'undo'],
	'dead-end': ['!', 'warn'],
	solution: ['★', 'good'],
	end: ['■', 'strong'],
};

function entryFor(solver: Solver, event: SearchEvent): LogEntry {
	const [lead, tone] = EVENT_LOOKS[event.kind];
	return {lead, tone, text: solver.narrate(event)};
}

/** The event to draw. When steps go by too fast to see, marking one would only flicker. */
export function eventOnShow(watch: Watch): SearchEvent | undefined {
	const isBlur =
		isJumping(watch) || (watch.pace.kind === 'running' && SPEEDS[watch.speed]! > FOLLOWABLE_SPEED);
	return isBlur ? undefined : watch.frame.events.at(-1);
}

function formatRate(rate: number): string {
	if (rate === Infinity) return 'flat out';
	if (rate >= 999_500) return `${(rate / 1e6).toFixed(1)}M/s`;
	return rate >= 1000 ? `${Math.round(rate / 1000)}k/s` : `${Math.round(rate)}/s`;
}

/** The speed that was chosen, or the one that is achieved where the two may differ. */
function speedOf(watch: Watch): Span {
	const chosen = isJumping(watch) ? Infinity : SPEEDS[watch.speed]!;
	const isMeasured = watch.pace.kind !== 'paused' && chosen > FOLLOWABLE_SPEED;
	return span(`Speed: ${formatRate(isMeasured ? (watch.rate ?? chosen) : chosen)}`, 'muted');
}

/** An estimate is called one, and never rounds to nothing or to everything. */
function formatExplored({explored, finished, step}: Frame): string {
	if (explored === undefined) return 'not a tree';
	if (finished || step === 0) return finished ? '100%' : '0%';
	// Until the first branch is done with, there is nothing to estimate from.
	if (explored === 0) return 'just begun';
	const percent = explored * 100;
	if (percent < 0.001) return '<0.001% (est.)';
	return `~${percent < 1 ? percent.toPrecision(1) : Math.min(99, Math.round(percent))}% (est.)`;
}

const hasTree = ({explored}: Frame) => explored !== undefined;

/** Only a search that has walked its whole tree is complete. */
const ending = (frame: Frame) => (hasTree(frame) ? 'Search complete' : 'Stopped');

function activity({frame, pace}: Watch, finishedAs: string): Span {
	if (frame.finished) return span(finishedAs, 'good');
	return pace.kind === 'paused' ? span('Paused', 'warn') : span('Running', 'accent');
}

function searchFacts(solver: Solver, watch: Watch): Fact[] {
	const {frame} = watch;
	const [headline, detail] = solver.findings(frame);
	return [
		{left: span(headline!, 'strong'), right: activity(watch, ending(frame))},
		{left: span(`Steps: ${formatNumber(frame.step)}`), right: speedOf(watch)},
		{
			left: span(`Placements: ${formatNumber(frame.placements)}`),
			right: span(`Depth: ${frame.pieces.length}`, 'muted'),
		},
		{
			left: span(`${hasTree(frame) ? 'Backtracks' : 'Repairs'}: ${formatNumber(frame.backtracks)}`),
			right: detail ? span(detail, 'muted') : undefined,
		},
		{left: span(`Explored: ${formatExplored(frame)}`)},
	];
}

function replayFacts(watch: Watch): Fact[] {
	const squares = watch.search.problem.size ** 2;
	const {length} = watch.frame.pieces;
	return [
		{left: span(`Steps: ${length - 1}`, 'strong'), right: activity(watch, 'Replay complete')},
		{left: span(`Visited ${length} of ${squares}`), right: speedOf(watch)},
		{bar: length, of: squares, tone: 'good'},
	];
}

function statusOf(state: State, watch: Watch): Span[] {
	const {solver} = puzzleOf(state);
	const {frame, pace, search} = watch;
	const interrupt = span('Any key stops it.', 'muted');
	if (frame.finished) {
		return isReplay(state, watch)
			? [
					span(`That walk visits ${plural(frame.pieces.length, 'square')}.`, 'good'),
					span('Esc returns to yours.'),
				]
			: [span(`${ending(frame)}.`, 'good'), ...solver.conclusion(search.problem, frame)];
	}
	if (pace.kind === 'solution') {
		return [
			span(`Running to the next ${solver.solutionName}: step ${formatNumber(frame.step)}.`),
			interrupt,
		];
	}
	if (pace.kind === 'step') {
		const progress =
			pace.target === Infinity
				? `Running to the end: ${formatExplored(frame)}.`
				: `Replaying from a checkpoint: ${plural(pace.target - frame.step, 'step')} to go.`;
		return [span(progress), interrupt];
	}
	const event = eventOnShow(watch);
	if (!event) {
		return [
			span(
				frame.step === 0 ? 'At the start.' : 'Too fast to follow: Space pauses, ← steps back.',
				'muted',
			),
		];
	}
	const {text, tone} = entryFor(solver, event);
	return [span(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`, tone)];
}

export function viewWatch(state: State, watch: Watch): View {
	const {solver} = puzzleOf(state);
	const {frame, search} = watch;
	// The name is the panel's title, where there is room for one.
	const name = hasTitle(panelsOf(state).facts) ? [] : [span(`${search.algorithm.name}.`, 'accent')];
	return {
		scene: solver.scene(search.problem, frame.pieces, eventOnShow(watch)),
		facts: isReplay(state, watch) ? replayFacts(watch) : searchFacts(solver, watch),
		log: frame.events.map(event => entryFor(solver, event)),
		status: [...name, ...statusOf(state, watch)],
	};
}
