/** What the marks on the queens' board mean. */
import type {PuzzleDisplay} from '../puzzle.ts';

export const QUEENS_LEGEND: PuzzleDisplay['legend'] = [
	['piece', 'a queen'],
	['pinned', 'a pinned queen', '♕'],
	['attacked', 'an attacked square'],
	['conflict', 'an attacking queen'],
	['crossed', 'the line of attack', '╲'],
	['ruled-out', 'crossed out by you'],
	['tip', 'the tip'],
	['supposed', 'a queen that a tip supposes'],
	['supposed', 'one that she would force', '1'],
	['reason', 'the row or column at stake'],
	['blocked', 'a safe square that it loses'],
	['tip-cross', 'a cross to clear'],
	['attacked', 'conflicts there, in a repair', '2'],
	['tried', 'the solver tries this'],
	['rejected', 'rejected'],
	['lifted', 'taken back'],
];
