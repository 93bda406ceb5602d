import {Box} from 'ink';
import type {Extent} from '../../game/geometry.ts';
import type {Fact} from '../../game/puzzles/spans.ts';
import {barSpans, FACT_GAP, factColumns, factWidth} from '../../game/view/facts.ts';
import {Lines, Live} from '../text.tsx';
import {useStore} from '../use-store.ts';

function Row({fact, width}: {readonly fact: Fact; readonly width: number}) {
	if ('bar' in fact) return <Live spans={barSpans(fact, width)} />;
	if (!fact.right) return <Lines lines={[[fact.left]]} width={width} />;
	return (
		<Box justifyContent="space-between">
			<Live spans={[fact.left]} />
			<Live spans={[fact.right]} />
		</Box>
	);
}

export function Facts(extent: Extent) {
	const {state} = useStore();
	const width = factWidth(extent.width);
	return (
		<Box columnGap={FACT_GAP}>
			{factColumns(state, extent).map((facts, column) => (
				<Box key={column} width={width} flexDirection="column">
					{facts.map((fact, index) => (
						<Row key={index} fact={fact} width={width} />
					))}
				</Box>
			))}
		</Box>
	);
}
