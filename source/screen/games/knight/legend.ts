/** What the marks on the knight's board mean, the most familiar first. */
import type {GameDisplay} from '../game.ts';

export const KNIGHT_LEGEND: GameDisplay['legend'] = [
	['free', 'not visited yet'],
	['piece', 'the knight'],
	['trail', 'the start', 'k'],
	['trail', 'visited at this step', '5'],
	['came-from', 'the last leap began here', '7'],
	['hole', 'a hole: leap over it'],
	['wall', 'visited before you began'],
	['target', 'a legal move'],
	['aimed', 'Enter leaps here'],
	['turn-back', 'a turn back: not allowed'],
	['tip', 'the move to make next'],
	['supposed-trail', 'a walk that a tip tries', '9'],
	['supposed', 'where that walk fails'],
	['cut-off', 'a dead end, or no way in'],
	['ruled-out', 'ruled out by a tip'],
	['fork', 'your walk went wrong here', '3'],
	['figure', 'moves onward from here', '(2)'],
	['tried', 'the solver tries this'],
	['hopeless', 'at most 9 squares: too few', '≤9'],
	['lifted', 'taken back'],
];
