import {PROGRAM_NAME} from '../game/view/controls.ts';
import {PUZZLE_IDS, PUZZLES, type PuzzleId} from '../game/puzzles/index.ts';
import {span} from '../game/puzzles/spans.ts';
import {tabsOf} from '../game/view/layout.ts';
import {formatSize} from '../text/words.ts';
import {Line} from './line.tsx';

interface Props {
	readonly mode: PuzzleId;
	readonly size: number;
	readonly width: number;
}

export function Header({mode, size, width}: Props) {
	const tabs = tabsOf(width);
	const [start, end] = [tabs[0]!.x, tabs.at(-1)!.x + tabs.at(-1)!.width];
	const name = start > PROGRAM_NAME.length ? ` ${PROGRAM_NAME}` : '';
	return (
		<Line
			spans={[
				span(name.padEnd(start), 'strong'),
				...PUZZLE_IDS.map(id =>
					id === mode
						? span(`[ ${PUZZLES[id].title} ]`, 'accent')
						: span(`  ${PUZZLES[id].title}  `, 'muted'),
				),
				span(formatSize(size).padStart(width - end - 1), 'strong'),
			]}
		/>
	);
}
