import {Box} from 'ink';
import {span, type Span} from '../games/content.ts';
import {ChangingText, Lines} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {measureSpans} from '../layout/links.ts';

interface Props {
	readonly title: string;
	readonly titleKey?: Span | undefined;
	readonly width: number;
	/** A note at the right end of the heading's line, shown if it fits. */
	readonly note?: Span | undefined;
}

export function Heading({title, titleKey, width, note}: Props) {
	const {palette} = useTheme();
	const spans = [...(titleKey ? [titleKey, span(' ')] : []), span(title, 'strong')];
	const length = measureSpans(spans);
	const hasNote = note && length + note.text.length + 2 < width;
	return (
		<Box width={width} columnGap={1} flexShrink={0}>
			<Lines lines={[spans]} width={Math.min(length, width)} />
			{length + 1 < width && (
				<Box
					flexGrow={1}
					borderStyle="single"
					borderColor={palette?.tones.faint}
					borderBottom={false}
					borderLeft={false}
					borderRight={false}
				/>
			)}
			{hasNote && <ChangingText spans={[note]} />}
		</Box>
	);
}
