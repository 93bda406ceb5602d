/** Answers the coach's questions, on a thread of its own. */
import {searchLongest} from '../engine/knight/longest/index.ts';
import {QUICK_WORK, studyCompletions} from '../engine/queens/completions.ts';
import {tipFor} from '../engine/queens/tip.ts';
import {survey} from '../engine/search/survey.ts';
import type {Answer, Given, Question, QuestionKind} from '../game/puzzles/coach.ts';
import {PUZZLES, type PuzzleId} from '../game/puzzles/index.ts';
import {pathOf, routeOf} from '../game/puzzles/knight/outlook.ts';
import {countOnThisThread} from '../workers/count-here.ts';

/** A few seconds of plain backtracking, which covers the empty board at every size. */
const MAX_STEPS_TO_FIRST_SOLUTION = 100_000_000;

const ANSWERERS: {[Kind in QuestionKind]: (given: Given<Kind>) => Answer<Kind>} = {
	longest({size, route, seconds}) {
		const deadline = performance.now() + seconds * 1000;
		const shouldStop = () => performance.now() >= deadline;
		const {path, upperBound} = searchLongest({size, path: pathOf({route})}, {shouldStop});
		return {route: routeOf(path), squares: path.length, upperBound};
	},
	completions: ({size, queens}) => studyCompletions(size, queens, QUICK_WORK),
	queensTip: ({size, queens, pinned}) => ({tip: tipFor(size, queens, pinned, QUICK_WORK)}),
	total: ({size}) => countOnThisThread(size),
	firstSolution({puzzle, algorithm, problem}) {
		const {algorithms} = PUZZLES[puzzle as PuzzleId].solver;
		const {first, finished, placements} = survey(
			algorithms[algorithm]!,
			problem,
			steps => steps > MAX_STEPS_TO_FIRST_SOLUTION / 100,
		);
		return {
			outcome: first ? 'found' : finished ? 'none' : 'unfinished',
			placements,
			pieces: 0,
			...first,
		};
	},
};

export default function answer<Kind extends QuestionKind>({
	kind,
	given,
}: Question<Kind>): Answer<Kind> {
	return ANSWERERS[kind](given);
}
