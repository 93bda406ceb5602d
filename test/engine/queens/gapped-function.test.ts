import {expect, test} from 'vitest';
import {describeFinding} from '../../../source/describe/findings.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {
	CHOICES,
	fillLines,
	GAPS,
	runFunction,
} from '../../../source/engine/queens/gapped-function.ts';
import {reviewRecording} from '../../../source/engine/recording/review.ts';
import {findFlaw} from '../../../source/screen/lesson/gaps.ts';

const FILLINGS = GAPS.reduce(
	(fillings, gap) => fillings.flatMap(one => CHOICES[gap].map(choice => ({...one, [gap]: choice}))),
	[{}],
);
const SOLUTIONS = ['B0 D1 A2 C3', 'C0 A1 D2 B3'];
const wrongGaps = filling => GAPS.filter(gap => findFlaw(gap, filling[gap]));
const nameBoard = queens =>
	formatSquares(queens.toSorted((a, b) => a.row - b.row || a.col - b.col));

/** Turns the lines that the learner reads into JavaScript, and runs them on a real array. */
function runAsWritten(lines) {
	const loop = (_, name, from, to) => `for (let ${name} = ${from}; ${name} <= ${to}; ${name}++)`;
	const depthOf = (line = '') => line.search(/\S|$/) / 2;
	const code = lines.map((line, index) => {
		const text = line
			.replace(/^(\w+)\((.*)\):/, 'function $1($2, prev = 0) {')
			.replace(/(?:for|,) (\w+) in (\w+) to ([\w-]+)/g, loop)
			.replace(/if (.*): (.*)/, 'if ($1) {$2}')
			.replace(/if (.*):/, 'if ($1) {')
			.replace(/:$/, ' {')
			.replace(/^ +(\w+) += /, 'const $1 = ')
			.replace(/(?<= )solve\((row[^,)]*)\)/, 'solve($1, col)')
			.replace(/board\[row\]\[col\] = (\d)/, `write(row, col, $1, ${index + 1})`)
			.replace('print board', 'print()')
			.replace('nothing', '')
			.replaceAll(' or ', ' || ');
		return text + '}'.repeat(Math.max(0, depthOf(line) - depthOf(lines[index + 1])));
	});
	const board = Array.from({length: 4}, () => [0, 0, 0, 0]);
	const listQueens = () =>
		board.flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? {row, col} : [])));
	const run = {steps: [], boards: [], printed: [], hasCrashed: false};
	function write(row, col, value, line) {
		run.steps.push({kind: value ? 'place' : 'lift', square: {row, col}, line});
		if (row === 4 || run.steps.length === 500) throw new RangeError();
		board[row][col] = value;
		run.boards.push(nameBoard(listQueens()));
	}
	const print = () => run.printed.push(nameBoard(listQueens()));
	try {
		new Function('board', 'N', 'write', 'print', `${code.join('\n')}; solve(0)`)(
			board,
			4,
			write,
			print,
		);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		run.hasCrashed = true;
	}
	return run;
}

const attacks = (a, b) => a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);
const has = (board, square) => board.includes(formatSquares([square]));
const leadsToSolution = queens => SOLUTIONS.some(board => queens.every(queen => has(board, queen)));

/** Whether each kind of finding is true of the run. `board` is the finding's board. */
const CLAIMS = {
	'off-board': ({square}, {steps}) => square.row === 4 && steps.at(-1).square.row === 4,
	taken: ({square}, {steps, boards}) =>
		has(boards[0], square) &&
		formatSquares([steps[1].square]) === boards[0] &&
		steps[1].kind === 'place',
	attack: ({attack: {from, to}}, {printed}) =>
		attacks(from, to) && printed.some(board => has(board, from) && has(board, to)),
	'not-full': ({queens}, {printed}, board) => queens.length < 4 && printed.includes(board),
	'not-printed': (_, {printed}, board) => SOLUTIONS.includes(board) && !printed.includes(board),
	'left-behind': ({square, left}, {steps}, board) =>
		square.row === left.row &&
		has(board, left) &&
		has(board, square) &&
		steps.every(({kind}) => kind === 'place'),
	'never-lifted': ({square}, {boards}) => has(boards.at(-1), square),
	'lifted-at-once': ({square, queens}, {boards}, board) =>
		leadsToSolution([...queens, square]) &&
		boards[boards.indexOf(nameBoard([...queens, square])) + 1] === board,
	untried: ({square, queens}, {boards}) =>
		leadsToSolution([...queens, square]) && !boards.includes(nameBoard([...queens, square])),
};

test('each of the 243 fillings runs as it is written, and each wrong one gets a true finding', () => {
	expect(FILLINGS).toHaveLength(243);
	for (const filling of FILLINGS) {
		const name = JSON.stringify(filling);
		const run = runAsWritten(fillLines(filling));
		const recording = runFunction(filling);
		const {steps, printed, ending} = recording;
		expect(steps, name).toEqual(run.steps.slice(0, run.hasCrashed ? steps.length : undefined));
		expect(
			printed.map(({queens}) => nameBoard(queens)),
			name,
		).toEqual(run.printed);
		expect(ending.kind, name).toBe(run.hasCrashed ? 'crashed' : 'returned');

		const {finding, findingStep} = reviewRecording(recording);
		const isRight = !run.hasCrashed && run.printed.join() === SOLUTIONS.join();
		expect([!finding, wrongGaps(filling).length === 0], name).toEqual([isRight, isRight]);
		if (!finding) continue;
		const board = nameBoard(finding.queens);
		expect(['', ...run.boards], name).toContain(board);
		expect(CLAIMS[finding.kind](finding, run, board), name).toBe(true);
		expect(findingStep, name).toBe(finding.step);
	}
});

test.each([
	['test', 'left or right', 'your test looks straight up'],
	['test', 'column or left', 'your test looks up and to the right'],
	['base', 'row == N-1', 'base case'],
	['base', 'row > N', 'base case'],
	['columns', '0 to N-2', 'the first and the last column'],
	['columns', 'prev to N-1', 'starts again at column 0'],
	['call', 'solve(row)', 'the call goes on to the next row'],
	['call', 'nothing', 'recursive call'],
	['after', 'nothing', 'after the call returns'],
	['after', 'board[row][col] = 0; return', 'look for a return'],
])('with only the %s gap wrong, as "%s", the usual cause points at it', (gap, choice, words) => {
	const right = FILLINGS.find(filling => wrongGaps(filling).length === 0);
	const {finding, recording} = reviewRecording(runFunction({...right, [gap]: choice}));
	expect(describeFinding(finding, recording).cause).toContain(words);
});
