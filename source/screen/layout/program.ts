/** What the screen adds for somebody's own program: what was found, and its own code. */
import {
	describeFinding,
	describeRecordedEvent,
	describeSuccess,
	explainNoSteps,
} from '../../describe/findings.ts';
import {formatNumber, printable, toSentence, wrap} from '../../describe/words.ts';
import type {RecordedEvent} from '../../engine/recording/events.ts';
import type {Review} from '../../engine/recording/review.ts';
import {clamp, type Extent} from '../geometry.ts';
import {span, type Span} from '../games/content.ts';
import {programOf} from '../state/program.ts';
import {scrollOf, type State, type WatchedSearch} from '../state/state.ts';
import {isJumping} from '../state/watching.ts';
import type {Panel} from './panels/panel.ts';

/** Other characters may be wider or narrower than one column. */
const NOT_NARROW = /[^ -~\u00A1-\u00AC\u00AE-\u024FΑ-ωЀ-џ×‘’“”…]/gu;

/** A user's text, with one column for each character. */
const toColumns = (text: string): string =>
	printable(text.replaceAll('\t', '  ')).replace(NOT_NARROW, '?');

const currentEvent = ({events}: Review, {frame}: WatchedSearch): RecordedEvent | undefined =>
	events[frame.step - 1];

/** The status, unless it is the same as for any other search. */
export function programStatus(state: State, watch: WatchedSearch): Span[] | undefined {
	const program = programOf(state);
	if (program?.request) {
		return [span(`Building and recording ${toColumns(program.path)}…`, 'accent')];
	}
	const {review} = watch.search.algorithm;
	const event = review && !isJumping(watch) && currentEvent(review, watch);
	if (!event || (event.kind !== 'end' && !event.finding)) return undefined;
	const {finding, findingStep, recording} = review;
	const ending = span(toSentence(describeRecordedEvent(event)), 'muted');
	if (!finding) {
		const success = span(describeSuccess(review), 'good');
		return event.kind === 'end' && event.why === 'returned' ? [success] : [ending, success];
	}
	if (!event.finding) {
		return [ending, span(`It went wrong at step ${formatNumber(findingStep!)}: press f.`, 'warn')];
	}
	const sentence = span(toColumns(describeFinding(finding, recording).sentence), 'warn');
	return event.kind === 'end' && event.why === 'not-newest' ? [sentence, ending] : [sentence];
}

export function causePanel(_: State, {search}: WatchedSearch): Panel | undefined {
	const {finding, recording} = search.algorithm.review ?? {};
	if (!recording) return undefined;
	const cause = finding ? describeFinding(finding, recording).cause : explainNoSteps(recording);
	if (!cause) return undefined;
	const countLines = ({width}: Extent) => wrap(cause, width).length;
	return {
		title: finding ? 'What to check' : 'Nothing to watch',
		needs: countLines,
		wants: countLines,
		body: ({width, height}) => ({
			lines: wrap(cause, width)
				.slice(0, height)
				.map(line => [span(line)]),
		}),
		sentences: () => [cause],
	};
}

/** How far back to look for a step with a line, to keep the code where it was. */
const RECENT_STEPS = 50;
const SOURCE_HEIGHT = 12;
/** In a tall window, the code takes all but this many lines. */
const OTHER_PANELS = 26;

/** The lines that are shown after the last step's. Tests and loops come before it, so more are shown there. */
const LINES_AFTER = 2;

/** The last line to show. If the lines of all nearby steps fit, the code stays still. */
function findLastLine({events, recording: {source}}: Review, step: number, height: number): number {
	const listLines = (to: number) =>
		events.slice(Math.max(0, step - RECENT_STEPS), to).flatMap(({line}) => line ?? []);
	const nearby = listLines(step + RECENT_STEPS);
	if (nearby.length === 0) {
		return source!.lines.findLastIndex(text => /\bsolve_NQ\s*\(\s*int/.test(text)) + height;
	}
	const [first, last] = [Math.min(...nearby), Math.max(...nearby)];
	if (last - first < height) return last + Math.min(LINES_AFTER, (height - 1 - last + first) >> 1);
	return (listLines(step).at(-1) ?? nearby[0]!) + Math.min(LINES_AFTER, height >> 1);
}

/** The program's own file, with the line of this step marked. */
export function sourcePanel(state: State, watch: WatchedSearch, review: Review): Panel | undefined {
	const {source} = review.recording;
	if (!source) return undefined;
	const event = currentEvent(review, watch);
	const marked = event?.finding ? event.finding.line : event?.line;
	const usualTop = (height: number) => {
		const top = findLastLine(review, watch.frame.step, height) - height;
		return clamp(top, 0, Math.max(0, source.lines.length - height));
	};

	function body({width, height}: Extent) {
		const top = Math.max(0, usualTop(height) - scrollOf(state, 'code'));
		const texts = source!.lines.slice(top, top + height).map(text => toColumns(text.slice(0, 500)));
		const indent = Math.min(...texts.map(text => (text.trim() ? text.search(/\S/) : Infinity)));
		const digits = String(top + texts.length).length;
		const room = width - digits - 3;
		const lines = texts.map((whole, at) => {
			const text = whole.slice(indent).trimEnd();
			const number = String(top + at + 1).padStart(digits);
			const shown = text.length > room ? `${text.slice(0, room - 1)}…` : text;
			return top + at + 1 === marked
				? [span(`▸ ${number} ${shown}`, 'warn')]
				: [span(`  ${number} `, 'muted'), span(shown)];
		});
		return {lines};
	}

	return {
		title: toColumns(source.name).slice(0, 24),
		wants: ({height}) =>
			Math.min(source.lines.length, Math.max(SOURCE_HEIGHT, height - OTHER_PANELS)),
		body,
		scrolls: ({height}) => ({
			back: usualTop(height),
			on: Math.max(0, source.lines.length - height - usualTop(height)),
		}),
		sentences: () =>
			marked
				? [
						`Line ${marked} of the ${source.kind}: ${toColumns(source.lines[marked - 1] ?? '').trim()}`,
					]
				: [],
	};
}
