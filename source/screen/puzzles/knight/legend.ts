/** What the marks on the knight's board mean. */
import type {PuzzleDisplay} from '../puzzle.ts';

export const KNIGHT_LEGEND: PuzzleDisplay['legend'] = [
	['piece', 'the knight'],
	['target', 'a legal move'],
	['trail', 'the start', 'k'],
	['trail', 'visited at this step', '7'],
	['came-from', 'where the last leap began', '7'],
	['aimed', 'the move that Enter plays'],
	['turn-back', 'a turn back'],
	['wall', 'dealt as visited'],
	['tip', 'the tip'],
	['supposed-trail', 'a line that a tip tries', '7'],
	['supposed', "where a tip's line is stuck"],
	['ruled-out', 'ruled out by a tip'],
	['fork', 'the best walk leaves yours', '7'],
	['figure', 'moves onward from there', '2'],
	['tried', 'the solver tries this'],
	['revisit', 'rejected: visited', '7'],
	['rejected', 'rejected: a turn back'],
	['culprit', 'where it came from', '7'],
	['hopeless', 'cannot beat the best'],
	['lifted', 'taken back'],
];
