/** Calls of a student's queens class, as input for build/cpp/queens-calls.h and as C++ for a report. */
import {plural} from '../../describe/words.ts';
import {toMatrix, type TestBoard} from './queens-boards.ts';

/**
 * How objects are made. `dirty` and `clean` say whether new memory holds rubbish or zeros. So that a
 * wrong constructor costs only its own case, `repaired` sets `N` and `chessboard` after it, and
 * `skipped` sets them without calling it.
 */
const SETUPS = ['dirty', 'clean', 'repaired', 'skipped'] as const;
export type ObjectSetup = (typeof SETUPS)[number];

/** `members`, `read` and `fill` use the private members, and call none of the student's code. */
const ACTIONS = [
	'construct',
	'members',
	'read',
	'fill',
	'print',
	'solve',
	'check',
	'record',
] as const;

export interface QueensCall {
	readonly action: (typeof ACTIONS)[number];
	/** The size of the object that is called, below 100. A run has one object of each size. */
	readonly size: number;
	/** What `check` is given. */
	readonly board?: TestBoard;
	/** For `record`: the most steps, and the most blocks of code without a step, or 0 for any number. */
	readonly limits?: readonly number[];
}

/** What `fill` writes: a number that no other cell of any object gets. */
export const listFillValues = (size: number): number[] =>
	Array.from({length: size * size}, (_, at) => 1000 * size + at);

export function formatQueensCalls(setup: ObjectSetup, calls: readonly QueensCall[]): string {
	const lines = calls.map(({action, size, board, limits = []}) => [
		ACTIONS.indexOf(action),
		size,
		board?.size ?? size,
		...(board ? toMatrix(board).flat() : action === 'fill' ? listFillValues(size) : limits),
	]);
	return [SETUPS.indexOf(setup), ...lines.map(line => line.join(' ')), ''].join('\n');
}

/** Makes all the objects that these calls need, and then the calls. */
export const withObjects = (calls: readonly QueensCall[]): QueensCall[] => [
	...[...new Set(calls.map(({size}) => size))].map(size => ({action: 'construct', size}) as const),
	...calls,
];

/** The name of an object in a report, such as `q4`. */
export const nameObject = (size: number): string => `q${size}`;

/** Such as `NQueens q4(4)` or `q4.solve_NQ(0, 0)`. */
export function describeQueensCall({action, size, board}: QueensCall): string {
	const name = nameObject(size);
	if (action === 'print') return `${name}.print_chessboard()`;
	if (action === 'solve') return `${name}.solve_NQ(0, 0)`;
	return board ? `${name}.check_chessboard(board, ${board.size})` : `NQueens ${name}(${size})`;
}

/** Such as `after NQueens q4(4), q8(8) and q4.solve_NQ(0, 0), `. */
export function describeEarlier(calls: readonly QueensCall[]): string {
	const objects = calls.filter(({action}) => action === 'construct');
	const others = calls.slice(objects.length);
	if (objects.length === 0) return '';
	const names = objects.map(({size}) => `${nameObject(size)}(${size})`).join(', ');
	const rest = others.length === 1 ? describeQueensCall(others[0]!) : plural(others.length, 'call');
	return `after NQueens ${names}${others.length > 0 ? ` and ${rest}` : ''}, `;
}
