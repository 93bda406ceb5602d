/** Tells a student who handed in source which failure to mend first, and how. */
import type {KnightSourceCase, QueensSourceCase} from '../cases.ts';
import type {MarkedProgram} from '../results.ts';
import {joinCases} from './join-cases.ts';
import {escapeControls} from './style.ts';

const ADVICE: Readonly<Record<string, string>> = {
	'class/constructor':
		'Make the constructor set every member, as the comments in KnightsPath.h say.',
	'class/print': 'Make print() show the board and the steps exactly, and end its last line.',
	'class/bounds':
		'Make isValid refuse a row or column outside 0 to N - 1, before it reads the board.',
	'class/leap':
		'Make isValid refuse a square unless it is two away in one direction and one in the other.',
	'class/revisit':
		'Make isValid refuse every visited square. The start is visited too, and holds 0.',
	'class/turn-back':
		'Make isValid refuse a leap that turns by more than 90 degrees from the last leap.',
	'class/legal': 'Make isValid return true for every move that breaks no rule.',
	'class/hasMoreMoves': 'Make hasMoreMoves return whether isValid accepts any square.',
	'class/move':
		'Make move ask isValid first, and update every member only if the move is valid. getSteps returns steps.',
	'client/start':
		'In walk.cpp, ask until the column is an uppercase letter and the square is on the board. Then make a KnightsPath(row, column).',
	'client/moves':
		'In walk.cpp, call print() at the start. Pass each entry to move(row, column), and call print() if that returns true, or else ask again.',
	'client/finish':
		'In walk.cpp, call hasMoreMoves() after every move, and return 0 once it is false.',
	'client/verdict':
		'In walk.cpp, say "Well done!" only if more than half of the N × N squares were visited. The start counts as one.',
	'client/wording':
		'In walk.cpp, print the prompts and messages letter for letter, and nothing else.',
	'client/spacing':
		'In walk.cpp, print the same spaces and line ends as the expected text. · is a space, and ↵ ends a line.',
	constructor:
		'Make the constructor set N, and allocate a new N × N matrix of zeros for chessboard.',
	print: 'Make print_chessboard print every cell, with a row on each line.',
	solve: 'Make solve_NQ print each solution once, lift each queen that it places, and return.',
	'check/count':
		'Make check_chessboard accept a solution, and refuse a board that does not have n queens. Use n, not N.',
	'check/rows': 'Make check_chessboard refuse a board with two queens on a row.',
	'check/columns': 'Make check_chessboard refuse a board with two queens on a column.',
	'check/diagonals':
		'Make check_chessboard refuse a board with two queens on a diagonal, in either direction.',
} satisfies Record<KnightSourceCase | QueensSourceCase, string>;

/** The cases are in the order of the work, so the first that was tested and failed is the one to mend. */
export function formatNextStep({results, form}: MarkedProgram): string[] {
	const first = results.find(({failure}) => failure && failure.kind !== 'untested');
	// A built program may be in any language.
	if (!first || form === 'program') return [];
	const {advice = ADVICE[first.name] ?? ''} = first.failure!;
	const {name, cases} = joinCases(results).find(({cases}) => cases[0] === first)!;
	const lead = cases.length === results.length ? '' : `Start with ${name}.`;
	const step = escapeControls(`${lead} ${advice}`).trim();
	return step ? [step] : [];
}
