/** The Compare view: how many placements each algorithm needs from the watched position. */
import type {Algorithm} from '../../engine/search/search.ts';
import type {SearchStats} from '../../engine/search/stats.ts';
import {formatNumber} from '../../describe/words.ts';
import type {Coach} from '../puzzles/coach.ts';
import type {Comparison} from '../puzzles/search-views.ts';
import {createCoach} from '../state/answer-cache.ts';
import {puzzleOf, type State, type WatchedSearch} from '../state/state.ts';

/**
 * A quick search gives numbers at once. The full one is long enough for brute force on 8 queens.
 */
const QUICK_SECONDS = 0.1;
const FULL_SECONDS = 8;

export interface PlacementCount {
	readonly label: string;
	readonly figure: string;
	/** The placements that the bar stands for, if there is one. */
	readonly placements?: number;
	/** Whether the true number is larger, and whether the search is still counting. */
	readonly isOver?: boolean;
	readonly isPending?: boolean;
}

export interface ComparisonTable {
	readonly entries: ReadonlyArray<{name: string; isCurrent: boolean; results: PlacementCount[]}>;
	readonly remark: string | undefined;
}

/** Rounds an unfinished count down to two digits. More would only measure the computer's speed. */
function roundDown(count: number): number {
	const unit = 10 ** Math.max(0, String(count).length - 2);
	return Math.floor(Math.max(0, count - 1) / unit) * unit;
}

function countPlacements(
	algorithm: Algorithm,
	comparison: Comparison,
	stats: SearchStats | undefined,
	isPending: boolean,
) {
	const exactly = (placements: number) => ({figure: formatNumber(placements), placements});
	function figures(): Array<Omit<PlacementCount, 'label'>> {
		if (!stats) return comparison.labels.map(() => ({figure: '', isPending}));
		const answer = comparison.findAnswer(stats);
		const placements = roundDown(stats.placements);
		const over = {figure: `over ${formatNumber(placements)}`, placements, isOver: true, isPending};
		if (!algorithm.tree) {
			const failed = stats.finished ? {figure: 'gave up'} : over;
			return [answer ? exactly(answer.placements) : failed, {figure: 'never gets there'}];
		}
		const unanswered = stats.finished ? {figure: 'there is none'} : over;
		return [
			answer ? exactly(answer.placements) : unanswered,
			stats.finished ? exactly(stats.placements) : over,
		];
	}
	return figures().map((result, index): PlacementCount => ({
		...result,
		label: comparison.labels[index]!,
	}));
}

export function compareAlgorithms(
	state: State,
	{search}: WatchedSearch,
	coach: Coach = createCoach(state.answers),
): ComparisonTable {
	const {solver, display} = puzzleOf(state);
	const {algorithm: current, problem} = search;

	const allStats = solver.algorithms.map((_, algorithm) => {
		const given = {puzzle: state.mode, algorithm, problem};
		const quick = coach.ask('survey', {...given, seconds: QUICK_SECONDS});
		const full =
			quick?.finished === false
				? coach.ask('survey', {...given, seconds: FULL_SECONDS}, true)
				: quick;
		return {stats: full ?? quick, isPending: !full};
	});
	const comparison = display.compare(
		problem,
		allStats.flatMap(({stats}) => stats ?? []),
		coach,
	);
	return {
		entries: solver.algorithms.map((algorithm, index) => ({
			name: algorithm.name,
			isCurrent: algorithm === current,
			results: countPlacements(
				algorithm,
				comparison,
				allStats[index]!.stats,
				allStats[index]!.isPending,
			),
		})),
		remark: comparison.remark,
	};
}

export function comparisonSentences({entries, remark}: ComparisonTable): string[] {
	const sentences = entries.map(({name, results}) => {
		const said = results.map(
			({label, figure, isPending}) => `to ${label}, ${isPending ? 'still counting' : figure}`,
		);
		return `${name}, in placements: ${said.join('; ')}.`;
	});
	return remark ? [...sentences, remark] : sentences;
}
