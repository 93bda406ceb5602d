/**
 * Text in the theme's colours.
 *
 * Ink caches every string that it measures and never frees one. So use `<TonedText>` only for text
 * from a small set. Use `<Lines>` or `<ChangingText>` for text that changes as a search runs: they
 * measure a blank of the right size, and insert the text with `<Transform>`.
 */
import {Box, Text, Transform} from 'ink';
import type {ReactNode} from 'react';
import type {Span, Tone} from '../games/content.ts';
import {measureSpans} from '../layout/links.ts';
import {paint} from './theme/paint.ts';
import {useTheme, type Theme} from './theme/theme.ts';

const isBold = (tone: Tone) => tone === 'strong' || tone === 'good';

export function TonedText({
	tone = 'plain',
	children,
}: {
	readonly tone?: Tone;
	readonly children: ReactNode;
}) {
	const {palette} = useTheme();
	return (
		<Text color={palette?.tones[tone]} bold={isBold(tone)} wrap="truncate">
			{children}
		</Text>
	);
}

interface StyledLinesProps {
	readonly lines: readonly string[];
	readonly width: number;
	readonly indent?: number;
}

/** Lines that are styled already. */
export function StyledLines({lines, width, indent = 0}: StyledLinesProps) {
	if (lines.length === 0 || width < 1) return null;
	return (
		<Box width={width} paddingLeft={indent} flexShrink={0}>
			<Transform transform={(_, index) => lines[index]!}>
				{` ${'\n'.repeat(lines.length - 1)}`}
			</Transform>
		</Box>
	);
}

function cutTo(width: number, spans: readonly Span[]): readonly Span[] {
	if (measureSpans(spans) <= width) return spans;
	// The cut falls at the end of a word, unless the first word alone is too long.
	const start = spans
		.map(({text}) => text)
		.join('')
		.slice(0, width);
	let room = start.replace(/(?<=\S)\s+\S*$/, '').slice(0, width - 1).length;
	const kept = spans.map(span => {
		const text = span.text.slice(0, Math.max(0, room));
		room -= span.text.length;
		return {...span, text};
	});
	return [...kept, {text: '…', tone: 'muted'}];
}

/** Joins neighbouring spans of the same style, because each change of style slows Ink down. */
function joined(spans: readonly Span[]): Span[] {
	const runs: Span[] = [];
	for (const span of spans) {
		const last = runs.at(-1);
		if (last?.tone !== span.tone || !last.inverse !== !span.inverse) runs.push(span);
		else runs[runs.length - 1] = {...last, text: last.text + span.text};
	}
	return runs;
}

/**
 * Plain text gets no style, which is fastest. `ScreenDiffer` gives it the theme's colour.
 */
const paintSpan = ({palette}: Theme, {text, tone, inverse}: Span) =>
	paint(text, {
		foreground: tone === 'plain' ? undefined : palette?.tones[tone],
		bold: isBold(tone),
		inverse,
	});

interface LinesProps {
	readonly lines: ReadonlyArray<readonly Span[]>;
	readonly width: number;
}

/** Lines of changing text. One that is too long is cut short. */
export function Lines({lines, width}: LinesProps) {
	const theme = useTheme();
	const painted = lines.map(spans =>
		joined(cutTo(width, spans))
			.map(span => paintSpan(theme, span))
			.join(''),
	);
	// Padding is faster than leading spaces, which Ink has to parse like any other character.
	const indents = painted.map(line => line.search(/[^ ]/)).filter(indent => indent >= 0);
	const indent = indents.length > 0 ? Math.min(...indents) : 0;
	return (
		<StyledLines lines={painted.map(line => line.slice(indent))} width={width} indent={indent} />
	);
}

/** A piece of changing text that takes just the room it needs. */
export const ChangingText = ({spans}: {readonly spans: readonly Span[]}) => (
	<Lines lines={[spans]} width={measureSpans(spans)} />
);
