/** Marks a queens program, which answers one request in each run. A case stops at its first failure. */
import {attackingPairs, isSolved, squaresCrossed} from '../../engine/queens/rules.ts';
import {includesSquare} from '../../engine/square.ts';
import {trialBoards, type TrialBoard} from '../inputs/queens-boards.ts';
import {BoardReader} from '../../check/parse/reader.ts';
import {Diagnoser} from '../../check/diagnose/diagnoser.ts';
import {formatGrid} from '../../describe/grid.ts';
import {LineSplitter} from '../../check/parse/line-splitter.ts';
import {formatMatrix} from '../../describe/queens-board.ts';
import {explainAttack} from '../../describe/reasons.ts';
import {formatSize, plural, quote} from '../../describe/words.ts';
import {resultsOf, type Failure, type Result} from '../cases.ts';
import {
	isText,
	LOSES_INPUT,
	misconductOf,
	NOT_TEXT,
	type Outcome,
	type Run,
} from '../run/outcome.ts';

/** A C++ `main` that speaks this protocol for a student's class. */
export const DRIVER = `// Lets queens-knight mark an NQueens class:
//   g++ -include mine.h driver.cpp mine.cpp -o queens
//   queens-knight mark queens ./queens
#include <iostream>
#include <string>
#include <vector>

int main() {
	std::string request;
	int size = 0;
	if (!(std::cin >> request >> size)) return 2;
	if (request == "print") {
		// Fresh memory is all zeros, which would hide a board that is never cleared.
		std::vector<std::vector<int> > used(size, std::vector<int>(size * size, 7));
	}
	// It is never deleted, since a destructor is no part of the assignment.
	static NQueens *student = new NQueens(size);

	if (request == "print") {
		student->print_chessboard();
	} else if (request == "solve") {
		student->solve_NQ(0, 0);
	} else if (request == "check") {
		static int **cells = new int *[size];
		for (int row = 0; row < size; row++) {
			cells[row] = new int[size];
			for (int col = 0; col < size; col++) std::cin >> cells[row][col];
		}
		int verdict = student->check_chessboard(cells, size);
		// On a line of its own, in case the class printed something first.
		std::cout << std::endl << verdict << std::endl;
	}
	return 0;
}
`;

/** Each list goes past 8, where a fixed array most often ends. */
const PRINT_SIZES = [4, 5, 8, 12];
/** A board of one square could not be told from a total. */
const SOLVE_SIZES = [4, 5, 6, 2, 3, 7, 8, 9];

interface Request {
	readonly input: string;
	/** The most output that is read. */
	readonly bytes: number;
	readonly judge: (output: string) => Failure | undefined;
}

function linesOf(output: string) {
	const splitter = new LineSplitter();
	return [...splitter.push(output), ...splitter.end()];
}

const matrixOf = ({size, queens}: TrialBoard) =>
	Array.from({length: size}, (_, row) =>
		Array.from({length: size}, (_, col) => Number(includesSquare(queens, {row, col}))),
	);

function printRequest(size: number): Request {
	const judge = (output: string) => {
		const {boards, fault} = new BoardReader().read(linesOf(output), true);
		const [board, ...others] = boards;
		if (!fault && board?.size === size && board.queens.length === 0 && others.length === 0) return;
		return {
			sentence: `you did not print one blank ${formatSize(size)} board`,
			expected: formatMatrix(matrixOf({size, queens: []})).split('\n'),
			got: output.trimEnd().split('\n', size + 4),
		};
	};
	return {input: `print ${size}\n`, bytes: 2 ** 15, judge};
}

function diagnose(size: number, output: string): Failure | undefined {
	const diagnoser = new Diagnoser([size]);
	diagnoser.read(linesOf(output));
	const {isExact, totals, reasons, refusal} = diagnoser.finish();
	if (isExact) return undefined;
	if (refusal) {
		return {
			sentence: `your ${formatSize(size)} boards could not be read`,
			notes: [...reasons, refusal],
		};
	}
	return {
		sentence: totals.map(({summary}) => summary).join('; '),
		notes: [...reasons, ...totals.flatMap(({notes}) => notes)],
	};
}

/** A board that was never zeroed has already cost `print`, so here its garbage counts as empty. */
function solveRequest(size: number, hasGarbage: boolean): Request {
	const zeroed = (output: string) => output.replace(/-?\d+/g, cell => (cell === '1' ? cell : '0'));
	const judge = (output: string) => {
		const failure = diagnose(size, output);
		return failure && hasGarbage && !diagnose(size, zeroed(output)) ? undefined : failure;
	};
	return {input: `solve ${size}\n`, bytes: 2 ** 20, judge};
}

/** The whole of the number that ends a text, such as `1`, `-1`, `0.1`, `.1` or `1e-1`. */
const LAST_NUMBER = /-?(\d+([.,]\d+)*|(?<!\S)\.\d+)(e[-+]?\d+)?$/i;

function checkRequest(board: TrialBoard): Request {
	const {size, queens} = board;
	const rows = matrixOf(board).map(row => row.join(' '));
	const due = isSolved(size, queens) ? '1' : '0';
	const judge = (output: string) => {
		// The program may give its reasons first.
		const answer = LAST_NUMBER.exec(output.trimEnd().slice(-100))?.[0];
		if (answer?.replace(/\.0+$/, '') === due) return;
		const last = output.trim().split('\n').at(-1)!;
		const [attack] = attackingPairs(queens);
		const why =
			queens.length !== size
				? `${plural(queens.length, 'queen')} on ${formatSize(size)}`
				: attack
					? `a board where ${explainAttack(attack)}`
					: 'a solution';
		const crossed = attack && queens.length === size ? squaresCrossed(attack) : [];
		const pieces = [
			...crossed.map(square => [square, '*'] as const),
			...queens.map(queen => [queen, 'Q'] as const),
		];
		const said = answer ?? (last ? quote(last) : 'nothing');
		return {
			sentence: `you answered ${said}, not ${due}, for ${why}`,
			notes: formatGrid(size, pieces).split('\n'),
		};
	};
	return {input: `check ${size}\n${rows.join('\n')}\n`, bytes: 2 ** 15, judge};
}

function failureIn(outcome: Outcome, {input, judge}: Request): Failure | undefined {
	const {output, ending, hasIgnoredInput} = outcome;
	const because = (what: string) => ({sentence: `on ${input.split('\n', 1)[0]} you ${what}`});
	// What it prints after a right answer, with no input left, is no fault.
	if (ending.kind === 'flood' && !hasIgnoredInput && !judge(withoutRepeats(output)))
		return undefined;
	const misconduct = misconductOf(outcome);
	if (misconduct) return because(misconduct);
	const failure = judge(output);
	if (failure && hasIgnoredInput) return because('did not read the request');
	return failure && !isText(output) ? because(NOT_TEXT) : failure;
}

async function firstFailure(requests: readonly Request[], run: Run): Promise<Failure | undefined> {
	for (const request of requests) {
		const {input, bytes} = request;
		const outcome = await run(input, {bytes});
		const failure = failureIn(outcome, request);
		if (!failure) continue;
		const {kind} = outcome.ending;
		// Lines can be lost only if there are several.
		const mayLoseInput = input.trim().includes('\n') && kind !== 'hang' && !outcome.hasIgnoredInput;
		const losesInput =
			mayLoseInput && !failureIn(await run(input, {bytes, isTyped: true}), request);
		const lines = Math.max(40, kind === 'flood' ? 0 : outcome.output.split('\n').length + 1);
		return {...(losesInput ? LOSES_INPUT : failure), input, lines, isCrash: kind === 'crash'};
	}
	return undefined;
}

/** A flood, up to the stretch that it says over and over. */
function withoutRepeats(output: string): string {
	const period = output.length - 200 - output.lastIndexOf(output.slice(-200), output.length - 201);
	let start = output.length - period;
	while (start > 0 && output[start - 1] === output[start - 1 + period]) start--;
	return output.slice(0, start + (output[start] === '\n' ? 1 : 0));
}

/** Works out the inputs, and gives a function that marks a program with them. */
export function queensMarker(): (run: Run) => Promise<Result[]> {
	const checks = trialBoards().map(checkRequest);
	return async run => {
		const print = await firstFailure(PRINT_SIZES.map(printRequest), run);
		const solve = await firstFailure(
			SOLVE_SIZES.map(size => solveRequest(size, print !== undefined)),
			run,
		);
		const check = await firstFailure(checks, run);
		return resultsOf('queens', new Map(Object.entries({print, solve, check})));
	};
}
