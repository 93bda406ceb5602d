/** Judges the result of one call of a KnightsPath member function, and says what is wrong with it. */
import {formatWalkBoard} from '../../describe/walk-board.ts';
import {joinWithOr, quote} from '../../describe/words.ts';
import {countSteps, legalMoves, type Walk} from '../../engine/knight/rules.ts';
import type {CaseFailure} from '../results.ts';
import {listMembers, MEMBER_NAMES, type KnightCall, type MoveCall} from '../inputs/knight-calls.ts';
import {applyRules, formatEntry} from '../inputs/knight-entries.ts';
import type {CallResult} from '../run/channel.ts';
import {describeBoardError, findSpacingDifference, removeSpaces} from './appearance.ts';
import {WHY_ILLEGAL} from './divergence.ts';
import {describeHistory} from './excerpts.ts';
import {parseBoards} from './printed-boards.ts';

/** The driver puts this in every member before it calls the constructor. */
const UNSET = -7777;

/** Such as `after B1 C3, isValid(2, 0) returned true`, with the board. */
export function describeKnightCall({name, walk, square}: KnightCall, what: string): CaseFailure {
	const history = describeHistory(applyRules(walk.size, walk.path)).replace(/ $/, ', ');
	const call = `${name}(${square ? `${square.row}, ${square.col}` : ''})`;
	const listing = walk.path.length > 0 ? formatWalkBoard(walk).split('\n') : [];
	return {sentence: `${history}${call} ${what}`, listing};
}

/** Names the first member that is not as it is after `walk`. */
function describeWrongMember(
	walk: Walk,
	members: readonly number[],
	before?: Walk,
): string | undefined {
	const {size} = walk;
	const right = listMembers(walk);
	const at = right.findIndex((value, index) => value !== members[index]);
	if (at < 0) return undefined;
	const name = MEMBER_NAMES[at - size * size] ?? `board[${Math.floor(at / size)}][${at % size}]`;
	if (members[at] === UNSET) return `did not set ${name}, which should be ${right[at]}`;
	const isUnchanged = before && listMembers(before)[at] === members[at];
	const wrong = `${isUnchanged ? `left ${name} at` : `set ${name} to`} ${members[at]}, where ${right[at]} belongs`;
	return isTransposed(walk, members)
		? `${wrong}: you store the square in board[c][r], not board[r][c]`
		: wrong;
}

/** Whether the number of the last step is in the cell that has its row and column swapped, and not in its own. */
function isTransposed(walk: Walk, members: readonly number[]): boolean {
	const {row, col} = walk.path.at(-1)!;
	const holdsStep = (r: number, c: number) => members[r * walk.size + c] === countSteps(walk);
	const cells = members.slice(0, walk.size ** 2).filter(cell => cell === countSteps(walk));
	return cells.length === 1 && holdsStep(col, row) && !holdsStep(row, col);
}

export function checkConstructor(call: KnightCall, {numbers}: CallResult): CaseFailure | undefined {
	const wrong = describeWrongMember({...call.walk, path: [call.square!]}, numbers);
	return wrong ? describeKnightCall(call, wrong) : undefined;
}

/** `ownSteps` is what the student's own `getSteps` returns, which `print` may rely on. */
export function checkPrint(
	call: KnightCall,
	{printed}: CallResult,
	ownSteps?: number,
): CaseFailure | undefined {
	const {size} = call.walk;
	const right = `${formatWalkBoard(call.walk)}\n`;
	if (printed === right || printed === right.replace(/\d+\n$/, `${ownSteps}\n`)) return undefined;
	if (printed === '') return describeKnightCall(call, 'printed nothing, where this board belongs');
	const fail = (what: string, expected: string[], got: string[]) => ({
		...describeKnightCall(call, what),
		listing: [],
		expected,
		got,
	});
	if (removeSpaces(printed) === removeSpaces(right)) {
		const [expected, got] = findSpacingDifference(
			{text: right, at: 0},
			right,
			{text: printed, at: 0},
			printed,
		);
		return fail('printed the right board, but its spacing differs', expected!, got!);
	}
	const [board] = parseBoards(printed, size).boards;
	const error = board && describeBoardError(parseBoards(right, size).boards[0]!, board, size);
	const lines = printed.trimEnd().split('\n', size + 6);
	return fail(
		error ? `is wrong: ${error}` : 'printed other text than the board',
		right.trimEnd().split('\n'),
		lines,
	);
}

export function checkSilence(call: KnightCall, {printed}: CallResult): CaseFailure | undefined {
	if (printed === '') return undefined;
	const line = printed.trim().split('\n', 1)[0]!;
	const what = `printed ${line ? quote(line, 60) : 'white space'}, but only print() may print`;
	return {
		...describeKnightCall(call, what),
		listing: [],
		advice: `Remove the printing from ${call.name}.`,
	};
}

export function checkGetSteps(
	call: KnightCall,
	{numbers: [steps]}: CallResult,
): CaseFailure | undefined {
	const right = countSteps(call.walk);
	return steps === right ? undefined : describeKnightCall(call, `returned ${steps}, not ${right}`);
}

export function checkIsValid(
	call: MoveCall,
	{numbers: [answer]}: CallResult,
): CaseFailure | undefined {
	const {square, broken} = call;
	if (Boolean(answer) === !broken) return undefined;
	// Left of column A there is no letter, and a negative row makes an odd name.
	const name = broken === 'bounds' ? 'that square' : formatEntry(square);
	const what = `returned ${Boolean(answer)}, but ${name} ${broken ? WHY_ILLEGAL[broken] : 'is legal'}`;
	const notes =
		broken === 'bounds' && call.name === 'isValid'
			? ['If it reads outside the board, your own program may get another answer, by luck.']
			: [];
	return {...describeKnightCall(call, what), notes};
}

export function checkHasMoreMoves(
	call: KnightCall,
	{numbers: [answer]}: CallResult,
): CaseFailure | undefined {
	const moves = legalMoves(call.walk).map(move => formatEntry(move));
	if (Boolean(answer) === moves.length > 0) return undefined;
	return describeKnightCall(
		call,
		answer
			? 'returned true, but no move is legal'
			: `returned false, but the knight can go to ${joinWithOr(moves)}`,
	);
}

/** Checks the members alone, given what `move` returned. */
export function checkMovedMembers(
	call: MoveCall,
	{numbers: [answer, ...members]}: CallResult,
): CaseFailure | undefined {
	const {walk, square, broken} = call;
	// After a move off the board, there is no right value for the members.
	if (answer && broken === 'bounds') return undefined;
	const wrong = describeWrongMember(
		answer ? {...walk, path: [...walk.path, square]} : walk,
		members,
		walk,
	);
	return wrong ? describeKnightCall(call, `returned ${Boolean(answer)}, but ${wrong}`) : undefined;
}
