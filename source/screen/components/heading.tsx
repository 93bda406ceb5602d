import {Box} from 'ink';
import {span, type Span} from '../puzzles/content.ts';
import {ChangingText} from './text.tsx';
import {useTheme} from './theme/theme.ts';

interface Props {
	readonly title: string;
	readonly width: number;
	/** A note at the right end of the heading's line, shown if it fits. */
	readonly note?: Span | undefined;
}

export function Heading({title, width, note}: Props) {
	const {palette} = useTheme();
	const hasNote = note && title.length + note.text.length + 2 < width;
	return (
		<Box width={width} columnGap={1} flexShrink={0}>
			<ChangingText spans={[span(title.slice(0, width), 'strong')]} />
			{title.length + 1 < width && (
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
