/** Marks a queens program. Each run of it reads one request, such as `solve 4`, and prints a reply. */
import {attackingPairs, isSolved, squaresCrossed} from '../../engine/queens/rules.ts';
import {getTestBoards, toMatrix, type TestBoard} from '../inputs/queens-boards.ts';
import {HOW_TO_LOG} from '../../describe/findings.ts';
import {formatGrid} from '../../describe/grid.ts';
import {explainAttack} from '../../describe/reasons.ts';
import {formatSize, plural, quote} from '../../describe/words.ts';
import type {QueensCase} from '../cases.ts';
import type {CaseFailure, Failures, Judgement} from '../results.ts';
import {
	isText,
	LOSES_INPUT,
	describeFailure,
	findFailureKind,
	NOT_TEXT,
	type RunOutcome,
	type RunProgram,
} from '../run/outcome.ts';
import {judgeBlankBoard, readSolutions} from './queens-output.ts';

interface QueensRequest {
	/** The program's standard input. */
	readonly input: string;
	/** The most output that the program may print. */
	readonly bytes: number;
	/** Says what is wrong with the output, or returns `undefined` if it is right. */
	readonly judge: (output: string) => CaseFailure | undefined;
	/** What it means if the program hangs on this request, having passed the earlier ones. */
	readonly whyHung?: string;
}

/** Size 12 is too large for a program that makes room for only 8 or 10 rows, as `int board[8][8]` does. */
export const PRINT_SIZES = [4, 5, 8, 12];
/** Size 1 is left out, since its board could be mistaken for a count of solutions. */
export const SOLVE_SIZES = [4, 5, 6, 2, 3, 7, 8, 9];

/** On these sizes, a search that is right may still use up its time. All smaller sizes come before them. */
export const isLargeSearch = (size: number): boolean => size >= 7;

export const describeSlowSearch = (size: number): string | undefined =>
	isLargeSearch(size)
		? `the search is right up to size ${size - 1}, but too slow on ${size}`
		: undefined;

/** The requests of each case, given the verdicts of the earlier cases. A case stops at its first failure. */
const REQUESTS: Record<QueensCase, (earlier: Failures) => QueensRequest[]> = {
	print: () => PRINT_SIZES.map(printRequest),
	solve: earlier => SOLVE_SIZES.map(size => solveRequest(size, Boolean(earlier.get('print')))),
	check: () => getTestBoards().map(checkRequest),
};

const printRequest = (size: number): QueensRequest => ({
	input: `print ${size}\n`,
	bytes: 2 ** 15,
	judge: output => {
		const failure = judgeBlankBoard(size, output);
		return failure && {...failure, sentence: `you ${failure.sentence}`};
	},
});

/** A board that was never set to zeros has already failed `print`, so here only a 1 is a queen. */
function solveRequest(size: number, hasGarbage: boolean): QueensRequest {
	const zeroed = (output: string) => output.replace(/-?\d+/g, cell => (cell === '1' ? cell : '0'));
	const judge = (output: string) => {
		const {failure} = readSolutions(size, output);
		return failure && hasGarbage && !readSolutions(size, zeroed(output)).failure
			? undefined
			: failure;
	};
	return {input: `solve ${size}\n`, bytes: 2 ** 20, judge, whyHung: describeSlowSearch(size)};
}

/** The whole of the number that ends a text, such as `1`, `-1`, `0.1`, `.1` or `1e-1`. */
const LAST_NUMBER = /-?(\d+([.,]\d+)*|(?<!\S)\.\d+)(e[-+]?\d+)?$/i;

/** Says what a board is, such as `a solution`, and draws it. */
export function describeTestBoard({size, queens}: TestBoard) {
	const [attack] = attackingPairs(queens);
	const words =
		queens.length !== size
			? `${plural(queens.length, 'queen')} on ${formatSize(size)}`
			: attack
				? `a board where ${explainAttack(attack)}`
				: 'a solution';
	const crossed = attack && queens.length === size ? squaresCrossed(attack) : [];
	const cells = [
		...crossed.map(square => [square, '*'] as const),
		...queens.map(queen => [queen, 'Q'] as const),
	];
	return {words, notes: formatGrid({size}, cells).split('\n')};
}

function checkRequest(board: TestBoard): QueensRequest {
	const {size, queens} = board;
	const rows = toMatrix(board).map(row => row.join(' '));
	const rightAnswer = isSolved(size, queens) ? '1' : '0';
	const judge = (output: string) => {
		// The program may give its reasons first.
		const answer = LAST_NUMBER.exec(output.trimEnd().slice(-100))?.[0];
		if (answer?.replace(/\.0+$/, '') === rightAnswer) return;
		const last = output.trim().split('\n').at(-1)!;
		const {words, notes} = describeTestBoard(board);
		const said = answer ?? (last ? quote(last) : 'nothing');
		return {sentence: `you answered ${said}, not ${rightAnswer}, for ${words}`, notes};
	};
	return {input: `check ${size}\n${rows.join('\n')}\n`, bytes: 2 ** 15, judge};
}

function judgeOutcome(
	outcome: RunOutcome,
	{input, judge, whyHung}: QueensRequest,
): CaseFailure | undefined {
	const {output, ending, hasIgnoredInput} = outcome;
	const because = (what: string) => ({sentence: `on ${input.split('\n', 1)[0]} you ${what}`});
	// A program may print for ever after a right reply, because its input has run out.
	if (ending.kind === 'flood' && !hasIgnoredInput && !judge(dropRepeats(output))) return undefined;
	const badEnding = describeFailure(outcome);
	if (ending.kind === 'hang' && whyHung) {
		return {kind: 'hang', sentence: `${whyHung}: you ${badEnding}`};
	}
	if (badEnding) return {...because(badEnding), kind: findFailureKind(outcome)};
	const failure = judge(output);
	if (failure && hasIgnoredInput) return because('did not read the request');
	return failure && !isText(output) ? because(NOT_TEXT) : failure;
}

async function findFirstFailure(
	requests: readonly QueensRequest[],
	run: RunProgram,
): Promise<CaseFailure | undefined> {
	for (const request of requests) {
		const {input, bytes} = request;
		const outcome = await run(input, {bytes});
		const failure = judgeOutcome(outcome, request);
		if (!failure) continue;
		const {kind} = outcome.ending;
		// Lines can be lost only if there are several.
		const mayLoseInput = input.trim().includes('\n') && kind !== 'hang' && !outcome.hasIgnoredInput;
		const losesInput =
			mayLoseInput && !judgeOutcome(await run(input, {bytes, isTyped: true}), request);
		const lines = Math.max(40, kind === 'flood' ? 0 : outcome.output.split('\n').length + 1);
		return {...(losesInput ? LOSES_INPUT : failure), input, lines, isCrash: kind === 'crash'};
	}
	return undefined;
}

/** Cuts endless output at the point where it starts to repeat itself. */
function dropRepeats(output: string): string {
	const period = output.length - 200 - output.lastIndexOf(output.slice(-200), output.length - 201);
	let start = output.length - period;
	while (start > 0 && output[start - 1] === output[start - 1 + period]) start--;
	return output.slice(0, start + (output[start] === '\n' ? 1 : 0));
}

const WATCH_A_LOG = `To see where it goes wrong, ${HOW_TO_LOG}, save that output, and run: queens-knight queens -n SIZE --program FILE`;

export async function judgeQueens(run: RunProgram): Promise<Judgement> {
	const failures: Failures = new Map();
	for (const [name, listRequests] of Object.entries(REQUESTS)) {
		failures.set(name, await findFirstFailure(listRequests(failures), run));
	}
	const solve = failures.get('solve');
	if (solve) failures.set('solve', {...solve, notes: [...(solve.notes ?? []), WATCH_A_LOG]});
	return {failures, remarks: []};
}
