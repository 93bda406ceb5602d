/** The lines between the board and the key bar. */
import type {Extent} from '../geometry.ts';
import {span, type Span} from '../games/content.ts';
import {toSentence, wrap} from '../../describe/words.ts';
import {positionOf, gameOf, tabOf, type Lesson, type State} from '../state/state.ts';
import {promptOf} from '../state/overlays.ts';
import {visibleSearch} from '../state/watching.ts';
import {getScreenContent} from './screen-content.ts';
import {layOutTextPage} from './text-page.ts';
import {getLayout, getPageLayout} from './layout.ts';
import {describeSearchActivity} from './watch.ts';
import {isCramped, MARGIN} from './window.ts';
import {highlightedItem} from '../state/menu.ts';
import {describeHelpPage} from './help.ts';
import {menuLayout} from './menu.ts';
import {describeMending, listTaskLines} from './lesson.ts';
import {type Link, measureSpans} from './links.ts';

/** Lays out as many sentences as fit. A sentence is split only if it is longer than a line. */
function layOutSentences(sentences: readonly Span[], {width, height}: Extent): Span[][] {
	const lines: Span[][] = [];
	let room = 0;
	for (const {text, tone} of sentences) {
		if (text.length < room) {
			lines.at(-1)!.push(span(` ${text}`, tone));
			room -= text.length + 1;
			continue;
		}
		const parts = wrap(text, width);
		if (lines.length > 0 && lines.length + parts.length > height) break;
		lines.push(...parts.map(part => [span(part, tone)]));
		room = width - parts.at(-1)!.length;
	}
	if (lines.length > height) lines[height - 1]?.push(span('…', 'muted'));
	return lines.slice(0, height);
}

function promptLines(state: State, text: string, width: number): Span[][] {
	const {wanted, example} = promptOf(state);
	const above = state.notice ?? span(`Type ${wanted}, such as ${example}.`, 'muted');
	return [
		[above],
		[span(': ', 'accent'), span(text.slice(3 - width), 'strong'), span('█', 'accent')],
	];
}

const moreBelow = (lines: number): Span[] => (lines > 0 ? [span(`↓ ${lines} more.`, 'warn')] : []);

function menuStatus(state: State): Span[] {
	const {hasDetails, lines, hidden, rect} = menuLayout(state);
	const {detail} = highlightedItem(state)!;
	return [
		...(hasDetails || !detail ? [] : [span(toSentence(detail), 'muted')]),
		...moreBelow(lines.length - hidden - rect.height),
	];
}

/** What the status says when there is no reply to a key. */
function usualStatus(state: State): readonly Span[] {
	const {overlay} = state;
	if (overlay && 'scroll' in overlay) {
		const page = overlay.kind === 'help' ? [span(describeHelpPage(overlay.page), 'muted')] : [];
		return [...moreBelow(layOutTextPage(state).maxScroll - overlay.scroll), ...page];
	}
	if (overlay) return menuStatus(state);
	// The panel's heading names the search. In a tiny window there is no heading, so the status does.
	const {watch} = tabOf(state);
	const {status} = getScreenContent(state);
	if (!watch || !isCramped(getLayout(state).panels)) return status;
	const activity = describeSearchActivity(watch);
	return [
		span(`${watch.search.algorithm.name}.`, 'accent'),
		...(watch.frame.finished ? [] : [span(`${activity.text}.`, activity.tone)]),
		...(visibleSearch(state) && state.view !== 'Tree'
			? [span('The views need a larger window.', 'warn')]
			: []),
		...status,
	];
}

/** Lays out `urgent`, and then `rest` in the remaining lines. `isFirst` puts `urgent` on top. */
function shareLines(
	urgent: Span,
	rest: readonly Span[],
	extent: Extent,
	isFirst: boolean,
): Span[][] {
	const lines = layOutSentences([urgent], extent);
	const others = layOutSentences(rest, {...extent, height: extent.height - lines.length});
	return isFirst ? [...lines, ...others] : [...others, ...lines];
}

/** Breaks a line that is too long. A key cap stays with the words after it. */
function wrapLinks(links: readonly Link[], width: number): Link[][] {
	const lines: Link[][] = [[]];
	for (const link of links) {
		const last = lines.at(-1)!;
		if (measureSpans(last) + link.text.trimEnd().length <= width) {
			last.push(link);
			continue;
		}
		const cap = last.at(-1)?.inverse ? [last.pop()!] : [];
		const parts = cap.length > 0 ? [link.text] : wrap(link.text.trim(), width);
		lines.push(...parts.map(text => [...cap, {...link, text}]));
	}
	return lines
		.filter(line => line.length > 0)
		.map(line => line.with(-1, {...line.at(-1)!, text: line.at(-1)!.text.trimEnd()}));
}

/** The rule above the caption. A remark that fits stands in it, so that it still parts the two. */
function ruleWith(remark: string | undefined, width: number): Span[] {
	if (!remark || remark.length > width) return [span('─'.repeat(width), 'faint')];
	const spare = width - remark.length - '──  '.length;
	const words = span(remark, 'warn');
	return spare < 1
		? [words]
		: [span('── ', 'faint'), words, span(` ${'─'.repeat(spare)}`, 'faint')];
}

/** The lesson's caption. A reply to a key stands in the rule above it, or else replaces the story. */
function captionLines(state: State, lesson: Lesson, {width, height}: Extent): Link[][] {
	const reply = state.notice && span(state.notice.text, 'warn');
	const hasTopLine = height > 3;
	const isReplyOnTop = reply && hasTopLine && reply.text.length <= width;
	const top = hasTopLine
		? [ruleWith(isReplyOnTop ? reply.text : describeMending(state, lesson), width)]
		: [];
	const room = {width, height: height - top.length};

	const lines = listTaskLines(lesson);
	const task =
		lines.length > 0
			? lines.flatMap(line => wrapLinks(line, width)).slice(0, room.height)
			: layOutSentences(getScreenContent(state).status, room);
	const told = reply && !isReplyOnTop ? reply : span(lesson.story);
	const whole = layOutSentences([told], {width, height: Infinity});
	const storyHeight = room.height - task.length;
	const story = whole.slice(0, storyHeight);
	if (told !== reply && whole.length > storyHeight && storyHeight > 0) {
		story[storyHeight - 1] = [span('Make the window larger to read more.', 'warn')];
	}
	const blanks = Array.from({length: room.height - story.length - task.length}, () => []);
	return [...top, ...story, ...blanks, ...task];
}

/**
 * Shows any warning, then the reply to the last key or else the usual status. A finished game's
 * result is shown together with the reply.
 */
export function statusLines(state: State): Link[][] {
	const {overlay, notice, warning, lesson} = state;
	const {stage, body} = getPageLayout(state);
	const extent = {width: stage.width - 2 * MARGIN, height: stage.height - body.y - body.height - 1};
	if (lesson && !overlay) return captionLines(state, lesson, extent);
	if (overlay?.kind === 'prompt') return promptLines(state, overlay.text, extent.width);
	const sentences = notice ? [notice] : usualStatus(state);
	if (warning) return shareLines(span(warning.text, 'warn'), sentences, extent, true);
	const isEnding = !overlay && !tabOf(state).watch && gameOf(state).rules.isOver(positionOf(state));
	return notice && isEnding
		? shareLines(notice, usualStatus(state), extent, false)
		: layOutSentences(sentences, extent);
}
