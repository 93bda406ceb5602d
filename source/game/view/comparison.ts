import type {Coach} from '../puzzles/coach.ts';
import {span, type Fact} from '../puzzles/spans.ts';
import {formatNumber} from '../../text/words.ts';
import {wrap} from '../../text/wrap.ts';
import {coachFrom} from '../state/answers.ts';
import {puzzleOf, type State, type Watch} from '../state/state.ts';
import {algorithmIndex} from '../state/watching.ts';

/** How many placements each algorithm needs to reach its first solution from the watched position. */
export function comparisonOf(
	state: State,
	watch: Watch,
	width: number,
	coach: Coach = coachFrom(state.answers),
): Fact[] {
	const {solver} = puzzleOf(state);
	const current = algorithmIndex(state, watch);
	if (current < 0) return [];

	return solver.algorithms.map(({name}, algorithm) => {
		// The first is the plain one, which can take far longer than the rest.
		const first = coach.ask(
			'firstSolution',
			{puzzle: state.mode, algorithm, problem: watch.search.problem},
			algorithm === 0,
		);
		const placements = formatNumber(first?.placements ?? 0);
		const figures = {
			found: [placements, first && solver.remark?.(first)].filter(Boolean).join(' → '),
			none: `none in ${placements}`,
			unfinished: `over ${placements}`,
		};
		const tone = algorithm === current ? 'accent' : 'muted';
		const figure = first ? figures[first.outcome] : '…';
		const label = `${algorithm === current ? '▸' : ' '} ${wrap(name, width - figure.length - 3)[0]}`;
		return {left: span(label, tone), right: span(figure, tone)};
	});
}
