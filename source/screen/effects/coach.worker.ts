/** Answers the coach's questions, on a thread of its own. */
import {dealPuzzle} from '../../engine/puzzles.ts';
import {searchLongest} from '../../engine/knight/longest/index.ts';
import {QUICK_SEARCH_WORK, countCompletions} from '../../engine/queens/completions.ts';
import {countLostPositions, findTip} from '../../engine/queens/tip.ts';
import {measureSearch} from '../../engine/search/stats.ts';
import type {CoachAnswer, QuestionInput, CoachQuestion, QuestionKind} from '../games/coach.ts';
import {GAMES, type GameName} from '../games/index.ts';
import {parseRoute, formatRoute} from '../games/knight/estimate.ts';
import {positionsBackwards} from '../games/queens/position.ts';
import {countOnThisThread} from '../../threads/count-here.ts';

function stopAfter(seconds: number): () => boolean {
	const deadline = performance.now() + seconds * 1000;
	return () => performance.now() >= deadline;
}

const ANSWERERS: {[Kind in QuestionKind]: (given: QuestionInput<Kind>) => CoachAnswer<Kind>} = {
	longest({route, seconds, ...board}) {
		const shouldStop = stopAfter(seconds);
		const {path, upperBound} = searchLongest({...board, path: parseRoute({route})}, {shouldStop});
		return {route: formatRoute(path), squares: path.length, upperBound};
	},
	completions: ({queens, ...board}) => countCompletions(board, queens, QUICK_SEARCH_WORK),
	queensTip: ({queens, given, ...board}) => ({
		tip: findTip(board, queens, given, QUICK_SEARCH_WORK),
	}),
	queensLoss: position => ({
		lost: countLostPositions(position, positionsBackwards(position), 5 * QUICK_SEARCH_WORK),
	}),
	deal: request => dealPuzzle(request.game, request),
	total: ({size}) => countOnThisThread(size),
	survey({game, algorithm, problem, seconds}) {
		const {algorithms} = GAMES[game as GameName].solver;
		return measureSearch(algorithms[algorithm]!, problem, stopAfter(seconds));
	},
};

export default function answer<Kind extends QuestionKind>({
	kind,
	given,
}: CoachQuestion<Kind>): CoachAnswer<Kind> {
	return ANSWERERS[kind](given);
}
