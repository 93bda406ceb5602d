import {Box, Spacer} from 'ink';
import type {Extent} from '../../geometry.ts';
import {span} from '../../puzzles/content.ts';
import {puzzleOf, type State, type WatchedSearch} from '../../state/state.ts';
import {
	compareAlgorithms,
	comparisonSentences,
	type ComparisonTable,
	type PlacementCount,
} from '../../layout/comparison.ts';
import {ChangingText, TonedText} from '../text.tsx';
import type {Panel} from './panel.ts';

const LABEL_WIDTH = 15;
const LINES_EACH = 3;

const formatCount = ({figure, isPending}: PlacementCount) => `${figure}${isPending ? '…' : ''}`;
const toLogScale = ({placements = 0}: PlacementCount) => Math.log(placements + 1);

function Compare({entries, remark, width, height}: ComparisonTable & Extent) {
	const counted = entries
		.flatMap(({results}) => results)
		.filter(({placements}) => placements !== undefined);
	const barRoom =
		width - LABEL_WIDTH - 1 - Math.max(0, ...counted.map(result => formatCount(result).length));
	const longest = Math.max(1, ...counted.map(toLogScale));

	/** The bar of an unfinished count ends in an arrow. */
	function drawBar(result: PlacementCount): string {
		const length = Math.ceil((toLogScale(result) / longest) * barRoom);
		return length < 1 ? '' : '━'.repeat(length - 1) + (result.isOver ? '▸' : '━');
	}

	const fitting = Math.floor(height / LINES_EACH);
	const first = Math.max(0, entries.findIndex(({isCurrent}) => isCurrent) + 1 - fitting);
	const spare = height - LINES_EACH * entries.length;
	return (
		<Box flexDirection="column" rowGap={spare > entries.length ? 1 : 0}>
			{entries.slice(first, first + fitting).map(({name, isCurrent, results}) => (
				<Box key={name} flexDirection="column">
					<TonedText
						tone={isCurrent ? 'strong' : 'plain'}
					>{`${isCurrent ? '▸' : ' '} ${name}`}</TonedText>
					{results.map((result, index) => (
						<Box key={result.label}>
							<Box width={LABEL_WIDTH} paddingLeft={2} flexShrink={0}>
								<TonedText tone="muted">{result.label}</TonedText>
							</Box>
							<ChangingText spans={[span(drawBar(result), index === 0 ? 'good' : 'accent')]} />
							<Spacer />
							<ChangingText
								spans={[
									span(formatCount(result), result.placements === undefined ? 'muted' : 'plain'),
								]}
							/>
						</Box>
					))}
				</Box>
			))}
			{remark && spare > 0 && <TonedText tone="muted">{remark}</TonedText>}
		</Box>
	);
}

export const comparePanel = (state: State, watch: WatchedSearch): Panel => ({
	title: 'Placements needed',
	note: () => span('log scale', 'muted'),
	wants: () => (LINES_EACH + 1) * puzzleOf(state).solver.algorithms.length + 1,
	draw: extent => <Compare {...compareAlgorithms(state, watch)} {...extent} />,
	sentences: () => comparisonSentences(compareAlgorithms(state, watch)),
});
