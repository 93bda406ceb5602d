import {Box, Spacer} from 'ink';
import type {Extent} from '../../geometry.ts';
import {span} from '../../puzzles/spans.ts';
import {puzzleOf, type State, type Watch} from '../../state/state.ts';
import {
	comparisonOf,
	comparisonSentences,
	type Comparison,
	type Cost,
} from '../../layout/comparison.ts';
import {Live, Toned} from '../text.tsx';
import type {Panel} from './panel.ts';

const LABEL_WIDTH = 15;
const LINES_EACH = 3;

const figureOf = ({figure, isPending}: Cost) => `${figure}${isPending ? '…' : ''}`;
const logOf = ({placements = 0}: Cost) => Math.log(placements + 1);

function Compare({entries, remark, width, height}: Comparison & Extent) {
	const counted = entries
		.flatMap(({results}) => results)
		.filter(({placements}) => placements !== undefined);
	const barRoom =
		width - LABEL_WIDTH - 1 - Math.max(0, ...counted.map(result => figureOf(result).length));
	const longest = Math.max(1, ...counted.map(logOf));

	/** The bar of an unfinished count ends in an arrow. */
	function barOf(result: Cost): string {
		const length = Math.ceil((logOf(result) / longest) * barRoom);
		return length < 1 ? '' : '━'.repeat(length - 1) + (result.isOver ? '▸' : '━');
	}

	const fitting = Math.floor(height / LINES_EACH);
	const first = Math.max(0, entries.findIndex(({isCurrent}) => isCurrent) + 1 - fitting);
	const spare = height - LINES_EACH * entries.length;
	return (
		<Box flexDirection="column" rowGap={spare > entries.length ? 1 : 0}>
			{entries.slice(first, first + fitting).map(({name, isCurrent, results}) => (
				<Box key={name} flexDirection="column">
					<Toned tone={isCurrent ? 'strong' : 'plain'}>{`${isCurrent ? '▸' : ' '} ${name}`}</Toned>
					{results.map((result, index) => (
						<Box key={result.label}>
							<Box width={LABEL_WIDTH} paddingLeft={2} flexShrink={0}>
								<Toned tone="muted">{result.label}</Toned>
							</Box>
							<Live spans={[span(barOf(result), index === 0 ? 'good' : 'accent')]} />
							<Spacer />
							<Live
								spans={[
									span(figureOf(result), result.placements === undefined ? 'muted' : 'plain'),
								]}
							/>
						</Box>
					))}
				</Box>
			))}
			{remark && spare > 0 && <Toned tone="muted">{remark}</Toned>}
		</Box>
	);
}

export const comparePanel = (state: State, watch: Watch): Panel => ({
	title: 'Placements needed',
	note: () => span('log scale', 'muted'),
	wants: () => (LINES_EACH + 1) * puzzleOf(state).solver.algorithms.length + 1,
	draw: extent => <Compare {...comparisonOf(state, watch)} {...extent} />,
	sentences: () => comparisonSentences(comparisonOf(state, watch)),
});
