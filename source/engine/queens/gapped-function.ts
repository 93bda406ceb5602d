/**
 * The function that the lesson ends with. It has five gaps, and the wrong choices for each are the
 * common bugs. Running it gives a recording, so it is reviewed like any student's program.
 */
import type {Ending, PrintedBoard, RecordedStep, Recording} from '../recording/recording.ts';
import {sameSquare, type Square} from '../square.ts';

/** A name in braces is a gap. */
export const FUNCTION_LINES = [
	'safe(row, col):',
	'  for r in 0 to row-1, c in 0 to N-1:',
	'    if board[r][c] == 0: continue',
	'    column = (c == col)',
	'    left   = (r - c == row - col)',
	'    right  = (r + c == row + col)',
	'    if {test}:',
	'      return false',
	'  return true',
	'solve(row):',
	'  if {base}: print board; return',
	'  for col in {columns}:',
	'    if safe(row, col):',
	'      board[row][col] = 1',
	'      {call}',
	'      {after}',
];

/** The choices for each gap, in the order of the lines. */
export const CHOICES = {
	test: ['left or right', 'column or left or right', 'column or left'],
	base: ['row == N-1', 'row > N', 'row == N'],
	columns: ['0 to N-1', '0 to N-2', 'prev to N-1'],
	call: ['solve(row)', 'nothing', 'solve(row + 1)'],
	after: ['nothing', 'board[row][col] = 0', 'board[row][col] = 0; return'],
} as const;

export type Gap = keyof typeof CHOICES;
export type Choice<Name extends Gap = Gap> = (typeof CHOICES)[Name][number];
export type Filling = {readonly [Name in Gap]: Choice<Name>};

export const GAPS = Object.keys(CHOICES) as Gap[];

/** The number of the first line that has this text, counted from 1. */
export const lineWith = (text: string): number =>
	FUNCTION_LINES.findIndex(line => line.includes(text)) + 1;

export const lineOfGap = (gap: Gap): number => lineWith(`{${gap}}`);

export const fillLines = (filling: Filling): string[] =>
	FUNCTION_LINES.map(line => line.replace(/\{(\w+)\}/, (_, gap: Gap) => filling[gap]));

/** The number of rows, and of columns. */
export const N = 4;
/** A call that never goes on to the next row fills the call stack at this depth. */
const MAX_DEPTH = 20;

/** Runs `solve(0)` on an empty board. */
export function runFunction(filling: Filling): Recording {
	const {test, base, columns, call, after} = filling;
	const steps: RecordedStep[] = [];
	const printed: PrintedBoard[] = [];
	let queens: Square[] = [];
	let ending: Ending = {kind: 'returned'};
	const hasCrashed = () => ending.kind === 'crashed';

	function write(kind: RecordedStep['kind'], square: Square, line: number): void {
		steps.push({kind, square, line});
		queens = queens.filter(queen => !sameSquare(queen, square));
		if (kind === 'place') queens.push(square);
	}

	const isSafe = (row: number, col: number) =>
		!queens.some(({row: r, col: c}) => {
			const shares = {column: c === col, left: r - c === row - col, right: r + c === row + col};
			return r < row && test.split(' or ').some(name => shares[name as keyof typeof shares]);
		});

	/** `prev` is the column of the queen before. */
	function solve(row: number, prev: number, depth: number): void {
		if (depth === MAX_DEPTH) {
			ending = {kind: 'crashed', what: 'filled its call stack', line: lineOfGap('call')};
			return;
		}
		if ({'row == N-1': row === N - 1, 'row == N': row === N, 'row > N': row > N}[base]) {
			printed.push({after: steps.length, queens});
			return;
		}
		const first = columns === 'prev to N-1' ? prev : 0;
		const last = columns === '0 to N-2' ? N - 2 : N - 1;
		for (let col = first; col <= last; col++) {
			if (!isSafe(row, col)) continue;
			const line = lineWith('= 1');
			write('place', {row, col}, line);
			if (row === N) ending = {kind: 'crashed', what: 'wrote outside its board', line};
			else if (call !== 'nothing') solve(call === 'solve(row)' ? row : row + 1, col, depth + 1);
			if (hasCrashed()) return;
			if (after !== 'nothing') write('lift', {row, col}, lineOfGap('after'));
			if (after.endsWith('return')) return;
		}
	}

	solve(0, 0, 0);
	const source = {kind: 'code', name: 'your function', lines: fillLines(filling)} as const;
	return {size: N, steps, printed, ending, source, acceptsSafeSquares: true};
}
