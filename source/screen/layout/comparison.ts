/** The Compare view: how many placements each algorithm needs from the watched position. */
import type {Algorithm} from '../../engine/search/search.ts';
import type {SearchStats} from '../../engine/search/stats.ts';
import {formatNumber} from '../../describe/words.ts';
import type {Coach} from '../puzzles/coach.ts';
import type {Race} from '../puzzles/watcher.ts';
import {coachFrom} from '../state/answers.ts';
import {puzzleOf, type State, type Watch} from '../state/state.ts';

/**
 * A quick search gives numbers at once. The full one is long enough for brute force on 8 queens.
 */
const GLANCE_SECONDS = 0.1;
const FULL_SECONDS = 8;

export interface Cost {
	readonly label: string;
	readonly figure: string;
	/** The placements that the bar stands for, if there is one. */
	readonly placements?: number;
	/** Whether the true number is larger, and whether the search is still counting. */
	readonly isOver?: boolean;
	readonly isPending?: boolean;
}

export interface Comparison {
	readonly entries: ReadonlyArray<{name: string; isCurrent: boolean; results: Cost[]}>;
	readonly remark: string | undefined;
}

/** Rounds an unfinished count down to two digits. More would only measure the computer's speed. */
function roundDown(count: number): number {
	const unit = 10 ** Math.max(0, String(count).length - 2);
	return Math.floor(Math.max(0, count - 1) / unit) * unit;
}

function resultsOf(
	algorithm: Algorithm,
	race: Race,
	survey: SearchStats | undefined,
	isPending: boolean,
) {
	const exactly = (placements: number) => ({figure: formatNumber(placements), placements});
	function figures(): Array<Omit<Cost, 'label'>> {
		if (!survey) return race.labels.map(() => ({figure: '', isPending}));
		const answer = race.answerIn(survey);
		const placements = roundDown(survey.placements);
		const over = {figure: `over ${formatNumber(placements)}`, placements, isOver: true, isPending};
		if (!algorithm.tree) {
			const failed = survey.finished ? {figure: 'gave up'} : over;
			return [answer ? exactly(answer.placements) : failed, {figure: 'never gets there'}];
		}
		const unanswered = survey.finished ? {figure: 'there is none'} : over;
		return [
			answer ? exactly(answer.placements) : unanswered,
			survey.finished ? exactly(survey.placements) : over,
		];
	}
	return figures().map((result, index): Cost => ({...result, label: race.labels[index]!}));
}

export function comparisonOf(
	state: State,
	{search}: Watch,
	coach: Coach = coachFrom(state.answers),
): Comparison {
	const {solver, display} = puzzleOf(state);
	const {algorithm: current, problem} = search;

	const surveys = solver.algorithms.map((_, algorithm) => {
		const given = {puzzle: state.mode, algorithm, problem};
		const glance = coach.ask('survey', {...given, seconds: GLANCE_SECONDS});
		const full =
			glance?.finished === false
				? coach.ask('survey', {...given, seconds: FULL_SECONDS}, true)
				: glance;
		return {survey: full ?? glance, isPending: !full};
	});
	const race = display.race(
		problem,
		surveys.flatMap(({survey}) => survey ?? []),
		coach,
	);
	return {
		entries: solver.algorithms.map((algorithm, index) => ({
			name: algorithm.name,
			isCurrent: algorithm === current,
			results: resultsOf(algorithm, race, surveys[index]!.survey, surveys[index]!.isPending),
		})),
		remark: race.remark,
	};
}

export function comparisonSentences({entries, remark}: Comparison): string[] {
	const sentences = entries.map(({name, results}) => {
		const said = results.map(
			({label, figure, isPending}) => `to ${label}, ${isPending ? 'still counting' : figure}`,
		);
		return `${name}, in placements: ${said.join('; ')}.`;
	});
	return remark ? [...sentences, remark] : sentences;
}
