import type {Extent} from '../../geometry.ts';
import {span} from '../../puzzles/content.ts';
import type {State, WatchedSearch} from '../../state/state.ts';
import {compareAlgorithms, comparisonSentences} from '../../layout/comparison.ts';
import {comparisonLines} from '../../layout/comparison-lines.ts';
import {Lines} from '../text.tsx';
import type {Panel} from './panel.ts';

export function comparePanel(state: State, watch: WatchedSearch): Panel {
	const table = compareAlgorithms(state, watch);
	const buildLines = (extent: Extent) => comparisonLines(table, extent);
	return {
		title: 'Placements needed',
		note: () => span('fewer is better', 'muted'),
		wants: ({width}) => buildLines({width, height: Infinity}).length,
		draw: extent => <Lines lines={buildLines(extent)} width={extent.width} />,
		sentences: () => comparisonSentences(table),
	};
}
