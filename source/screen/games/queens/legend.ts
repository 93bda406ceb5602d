/** What the marks on the queens' board mean, the most familiar first. */
import type {GameDisplay} from '../game.ts';

export const QUEENS_LEGEND: GameDisplay['legend'] = [
	['free', 'a safe square'],
	['attacked', 'an attacked square'],
	['hole', 'a hole: no queen here'],
	['piece', 'a queen'],
	['given', 'a given queen', '♕'],
	['conflict', 'a queen under attack'],
	['crossed', 'the line of attack', '╲'],
	['ruled-out', 'crossed out by you'],
	['tip', 'the move to make next'],
	['reason', 'the row or column to check'],
	['supposed', 'if a queen stood here'],
	['supposed', 'the next must stand here', '1'],
	['blocked', 'would no longer be safe'],
	['tip-cross', 'a cross to clear'],
	['tried', 'the solver tries this'],
	['rejected', 'attacked, so skipped'],
	['pruned', 'leaves a row no safe square'],
	['lifted', 'taken back'],
];
