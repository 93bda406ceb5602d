/** The Code view: the pseudocode with its current line, and the calls that are under way. */
import {formatSquare} from '../../engine/notation.ts';
import type {SearchEvent} from '../../engine/search/search.ts';
import {plural} from '../../describe/words.ts';
import type {Extent} from '../geometry.ts';
import {span, type Tone} from '../games/content.ts';
import type {WatchedSearch} from '../state/state.ts';
import type {Link} from './links.ts';
import {EVENT_TONES, visibleEvent} from './watch.ts';

function markCurrentLine(watch: WatchedSearch): Array<{text: string; isCurrent: boolean}> {
	const kind = visibleEvent(watch)?.kind;
	return watch.search.algorithm.pseudocode.map(([text, ...kinds], index) => ({
		text,
		isCurrent: watch.frame.step === 0 ? index === 0 : kind !== undefined && kinds.includes(kind),
	}));
}

export function codeLines(watch: WatchedSearch, {height}: Extent): Link[][] {
	const code = markCurrentLine(watch);
	const first = Math.max(0, code.findIndex(({isCurrent}) => isCurrent) + 1 - height);
	return code
		.slice(first, first + height)
		.map(({text, isCurrent}) => [isCurrent ? span(`▸ ${text}`, 'warn') : span(`  ${text}`)]);
}

export const codeSentences = (watch: WatchedSearch): string[] =>
	markCurrentLine(watch).flatMap(({text, isCurrent}, index) =>
		isCurrent ? `Line ${index + 1} of the code: ${text.trim().replace(/:$/, '')}.` : [],
	);

interface StackCall {
	readonly name: string;
	readonly doing: string;
	readonly tone: Tone;
	/** The step at which the call began. */
	readonly step: number;
	readonly isRunning?: boolean;
}

function describeActivity({kind, square}: SearchEvent): string {
	const name = square && formatSquare(square);
	return {
		try: `trying ${name}`,
		reject: `skips ${name}`,
		place: 'called',
		backtrack: `lifts ${name}`,
		'dead-end': 'a dead end',
		solution: 'a solution',
		end: 'returned',
	}[kind];
}

/** In a quiz: whether the player must still choose the newest call's row, which is then hidden. */
const isChoosing = ({quiz, search, frame}: WatchedSearch) =>
	quiz !== undefined &&
	frame.path?.at(-1)?.step === frame.step &&
	search.algorithm.heuristic
		?.values({...search.problem, pieces: frame.pieces}, undefined)
		.some(figure => 'row' in figure && figure.isChosen);

/** The innermost `count` calls, outermost first. This includes a call that has just returned. */
function listCalls(watch: WatchedSearch, count: number): {calls: StackCall[]; hidden: number} {
	const {search, frame} = watch;
	const path = frame.path ?? [];
	const event = visibleEvent(watch);
	const returned = event?.kind === 'backtrack' ? path.at(-1)?.children.slice(-1) : undefined;
	const nodes = [...path, ...(returned ?? [])];
	const pieces = [...search.problem.fixed, ...nodes.flatMap(({square}) => square ?? [])];

	// If some calls are hidden, one line is needed to say so.
	const hidden = nodes.length > count ? nodes.length - count + 1 : 0;
	const calls = nodes.slice(hidden).map(({step}, index): StackCall => {
		const level = hidden + index;
		const placed = search.problem.fixed.length + level;
		const call = {
			name: search.algorithm.tree!.describeCall({
				...search.problem,
				pieces: pieces.slice(0, placed),
			}),
			step,
		};
		if (level === path.length) return {...call, doing: 'returned', tone: 'undo'};
		if (level < path.length - 1) {
			return {...call, doing: `trying ${formatSquare(pieces[placed]!)}`, tone: 'muted'};
		}
		const doing = event ? describeActivity(event) : frame.step === 0 ? 'called' : 'running';
		const tone = !event || event.kind === 'try' ? 'plain' : EVENT_TONES[event.kind];
		const name = isChoosing(watch) ? call.name.replace(/\(.*\)/, '(?)') : call.name;
		return {...call, name, doing, tone, isRunning: !frame.finished};
	});
	return {calls, hidden};
}

/** A narrower call stack has only the calls' names. */
const FULL_STACK = 16;

export function stackLines(watch: WatchedSearch, {width, height}: Extent): Link[][] {
	const {calls, hidden} = listCalls(watch, height);
	return [
		...(hidden > 0 ? [[span(`  ↑ ${plural(hidden, 'outer call')}`, 'muted')]] : []),
		...calls.map(({name, doing, tone, step, isRunning}): Link[] => {
			const call: Link = {
				...span(name, isRunning ? 'strong' : tone === 'undo' ? tone : 'plain'),
				intent: {type: 'go-to-step', step},
			};
			return width < FULL_STACK
				? [call]
				: [span(isRunning ? '▸ ' : '  ', 'warn'), call, span(`  ${doing}`, tone)];
		}),
	];
}

export function stackSentences(watch: WatchedSearch): string[] {
	const {calls, hidden} = listCalls(watch, 9);
	const said = calls.map(({name, doing}) => `${name} ${doing}`);
	const outer = hidden > 0 ? [plural(hidden, 'outer call')] : [];
	return calls.length > 0 ? [`Call stack: ${[...outer, ...said].join('; ')}.`] : [];
}
