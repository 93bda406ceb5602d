/**
 * The figures of the Compare view: how many placements each algorithm needs from the watched
 * position. comparison-lines.ts lays them out.
 */
import {DEFAULT_ALGORITHM} from '../../engine/algorithms.ts';
import type {Algorithm} from '../../engine/search/search.ts';
import type {SearchStats} from '../../engine/search/stats.ts';
import {formatNumber} from '../../describe/words.ts';
import type {Coach} from '../games/coach.ts';
import type {Comparison} from '../games/search-views.ts';
import {createCoach} from '../state/answer-cache.ts';
import {gameOf, type State, type WatchedSearch} from '../state/state.ts';

/** A quick search gives numbers at once. The full one is long enough for brute force on 8 queens. */
const QUICK_SECONDS = 0.1;
const FULL_SECONDS = 8;

/** The work that an algorithm needs to reach one goal. */
export interface PlacementCount {
	/** The number as text, or the reason why there is no number. */
	readonly figure: string;
	readonly placements?: number;
	/** Whether the true number is larger, and whether the search is still counting. */
	readonly isOver?: boolean;
	readonly isPending?: boolean;
}

export interface ComparisonEntry {
	readonly algorithm: Algorithm;
	readonly isCurrent: boolean;
	/** One count for each goal. */
	readonly results: readonly PlacementCount[];
}

export interface ComparisonTable extends Pick<Comparison, 'goals' | 'summary' | 'explanations'> {
	readonly entries: readonly ComparisonEntry[];
	/** The counts of plain backtracking, even if it is not shown. They set the scale. */
	readonly plain: readonly PlacementCount[];
	/** How many versions of backtracking there are, shown or not. Each keeps its line. */
	readonly versionCount: number;
}

/** Rounds an unfinished count down to two digits. More would only measure the computer's speed. */
function roundDown(count: number): number {
	const unit = 10 ** Math.max(0, String(count).length - 2);
	return Math.floor(Math.max(0, count - 1) / unit) * unit;
}

const exactly = (placements: number) => ({figure: formatNumber(placements), placements});

function countPlacements(
	algorithm: Algorithm,
	comparison: Comparison,
	{stats, isPending}: {stats: SearchStats | undefined; isPending: boolean},
): PlacementCount[] {
	if (!stats) return comparison.goals.map(() => ({figure: '', isPending}));
	const answer = comparison.findAnswer(stats);
	const placements = roundDown(stats.placements);
	const over = {figure: `over ${formatNumber(placements)}`, placements, isOver: true, isPending};
	const unanswered = stats.finished ? {figure: algorithm.tree ? 'there is none' : 'gave up'} : over;
	const whole = stats.finished ? exactly(stats.placements) : over;
	return [
		answer ? exactly(answer.placements) : unanswered,
		algorithm.tree ? whole : {figure: 'cannot'},
	];
}

/** Compares all the algorithms, or only those that the lesson has reached. */
export function compareAlgorithms(
	state: State,
	{search}: WatchedSearch,
	coach: Coach = createCoach(state.answers),
): ComparisonTable {
	const {solver, display} = gameOf(state);
	const {algorithm: current, problem} = search;

	const ids = state.lesson?.card.compared;

	const surveys = solver.algorithms.map(({improvements}, algorithm) => {
		if (ids && !improvements) return {stats: undefined, isPending: false};
		const given = {game: state.game, algorithm, problem};
		const quick = coach.ask('survey', {...given, seconds: QUICK_SECONDS});
		const full =
			quick?.finished === false
				? coach.ask('survey', {...given, seconds: FULL_SECONDS}, true)
				: quick;
		return {stats: full ?? quick, isPending: !full};
	});
	const comparison = display.compare(
		problem,
		surveys.flatMap(({stats}) => stats ?? []),
		coach,
	);
	const entries = solver.algorithms.map((algorithm, index) => ({
		algorithm,
		isCurrent: algorithm === current,
		results: countPlacements(algorithm, comparison, surveys[index]!),
	}));
	return {
		goals: comparison.goals,
		summary: comparison.summary,
		// These would give away what the hidden algorithms do.
		explanations: ids ? [] : comparison.explanations,
		entries: entries.filter(({algorithm}) => ids?.includes(algorithm.id) ?? true),
		plain: entries.find(({algorithm}) => algorithm.id === DEFAULT_ALGORITHM)!.results,
		versionCount: solver.algorithms.filter(({improvements}) => improvements).length,
	};
}

/** A count as a percentage of plain's: `47%`, or `<3%` or `>120%` if one of the two is unfinished. */
export function formatShare(count: PlacementCount, plain: PlacementCount): string {
	if (count.placements === undefined || !plain.placements) return '';
	const percent = (100 * count.placements) / plain.placements;
	if (count.isOver) {
		return plain.isOver || percent < 100 ? '' : `>${formatNumber(Math.floor(percent))}%`;
	}
	if (plain.isOver) return percent < 100 ? `<${Math.floor(percent) + 1}%` : '';
	return percent > 0 && percent < 1 ? '<1%' : `${formatNumber(Math.round(percent))}%`;
}

export function comparisonSentences(table: ComparisonTable): string[] {
	const {goals, entries, plain, summary, explanations} = table;
	function describe({algorithm, results}: ComparisonEntry, goal: number): string {
		const count = results[goal]!;
		if (count.isPending) return `${algorithm.name}: still counting.`;
		const hasShare = algorithm.improvements && algorithm.id !== DEFAULT_ALGORITHM;
		const share = hasShare ? formatShare(count, plain[goal]!) : '';
		const spoken = share.replace('<', 'under ').replace('>', 'over ');
		return `${algorithm.name}: ${count.figure}${share && `, which is ${spoken} of plain`}.`;
	}
	const sentences = goals.map(({heading}, goal) =>
		[
			`Placements needed ${heading.toLowerCase()}.`,
			...entries.map(entry => describe(entry, goal)),
		].join(' '),
	);
	return [...sentences, ...(summary ? [summary] : []), ...explanations];
}
