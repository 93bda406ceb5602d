import type {Extent} from '../../geometry.ts';
import {span} from '../../games/content.ts';
import type {State, WatchedSearch} from '../../state/state.ts';
import {compareAlgorithms, comparisonSentences} from '../comparison.ts';
import {comparisonLines} from '../comparison-lines.ts';
import type {Panel} from './panel.ts';

export function comparePanel(state: State, watch: WatchedSearch): Panel {
	const table = compareAlgorithms(state, watch);
	const buildLines = (extent: Extent) => comparisonLines(table, extent);
	return {
		title: 'Placements needed',
		note: () => span('fewer is better', 'muted'),
		wants: ({width}) => buildLines({width, height: Infinity}).length,
		body: extent => ({lines: buildLines(extent)}),
		sentences: () => comparisonSentences(table),
	};
}
