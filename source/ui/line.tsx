import type {Span, Tone} from '../game/puzzles/spans.ts';
import {Painted} from './painted.tsx';
import {paint} from './theme/paint.ts';
import {useTheme} from './theme/theme.ts';

const BOLD_TONES = new Set<Tone>(['strong', 'good']);

interface Props {
	readonly spans: readonly Span[];
	/** Styled text to go before the spans. */
	readonly prefix?: string | undefined;
}

/** One line of text in the theme's tones. It is cut off rather than wrapped. */
export function Line({spans, prefix = ''}: Props) {
	const {palette} = useTheme();
	const painted = spans.map(({text, tone}) =>
		paint(text, {foreground: palette?.tones[tone], bold: BOLD_TONES.has(tone)}),
	);
	return <Painted text={prefix + painted.join('')} />;
}
