import {hasTitle} from '../game/view/panels.ts';
import type {Layout} from '../game/view/window.ts';
import type {View} from '../game/puzzles/spans.ts';
import {puzzleOf, seatOf, type State} from '../game/state/state.ts';
import {comparisonOf} from '../game/view/comparison.ts';
import {panelsOf} from '../game/view/layout.ts';
import {eventOnShow} from '../game/view/watch.ts';
import {Board} from './board/board.tsx';
import {DepthChart} from './panels/depth-chart.tsx';
import {Facts} from './panels/facts.tsx';
import {Log} from './panels/log.tsx';
import {Pseudocode} from './panels/pseudocode.tsx';
import {Place} from './place.tsx';

interface Props {
	readonly state: State;
	readonly view: View;
	readonly board: Layout['board'];
}

/** The board and the panels that there is room for, while playing or watching. */
export function Table({state, view, board}: Props) {
	const {title, piece} = puzzleOf(state);
	const {watch, cursor, corner} = seatOf(state);
	const {facts, comparison, chart, pseudocode, log} = panelsOf(state);
	return (
		<>
			<Place rect={board}>
				<Board
					scene={view.scene}
					piece={piece}
					fit={board}
					corner={corner}
					cursor={watch ? undefined : cursor}
				/>
			</Place>
			<Facts
				title={hasTitle(facts) ? (watch?.search.algorithm.name ?? title) : undefined}
				facts={view.facts}
				rect={facts}
			/>
			{watch && comparison && (
				<Facts
					title="Placements to 1st solution"
					facts={comparisonOf(state, watch, comparison.width)}
					rect={comparison}
				/>
			)}
			{watch && chart && <DepthChart frame={watch.frame} size={view.scene.size} rect={chart} />}
			{watch && pseudocode && (
				<Pseudocode
					lines={watch.search.algorithm.pseudocode}
					current={eventOnShow(watch)?.kind}
					rect={pseudocode}
				/>
			)}
			{log && (
				<Log title={watch ? 'Log' : 'Moves'} log={view.log} scroll={state.logScroll} rect={log} />
			)}
		</>
	);
}
