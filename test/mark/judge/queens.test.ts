/** Queens programs, played in this process. */
import {expect, test} from 'vitest';
import {judgeQueens} from '../../../source/mark/judge/queens.ts';
import {decodeOutput} from '../../../source/mark/run/runner.ts';

const LINES = [
	({row}) => row,
	({col}) => col,
	({row, col}) => row + col,
	({row, col}) => row - col,
];
const areApart = (queens, lines) =>
	lines.every(line => new Set(queens.map(line)).size === queens.length);

function solve(size, queens = []) {
	if (!areApart(queens, LINES)) return [];
	if (queens.length === size) return [queens.map(({col}) => col).join(' ')];
	return [...Array(size).keys()].flatMap(col =>
		solve(size, [...queens, {row: queens.length, col}]),
	);
}
const SOLUTIONS = Array.from({length: 10}, (_, size) => solve(size));

const RIGHT = {
	print: size => `${'0 '.repeat(size)}\n`.repeat(size),
	solve: size => SOLUTIONS[size].join('\n'),
	lines: LINES,
	say: isSolved => `${Number(isSolved)}`,
};

async function findFailures(changes) {
	const program = {...RIGHT, ...changes};
	const {failures} = await judgeQueens(async input => {
		const [request, ...numbers] = input.trim().split(/\s+/);
		const [size, ...cells] = numbers.map(Number);
		const queens = cells.flatMap((cell, at) =>
			cell ? [{row: Math.floor(at / size), col: at % size}] : [],
		);
		const isSolved = queens.length === size && areApart(queens, program.lines);
		const answer = request === 'check' ? program.say(isSolved) : program[request](size);
		const output = decodeOutput(Buffer.from(`${answer}\n`));
		return {output, errors: '', errorBytes: 0, ending: {kind: 'exit'}, hasIgnoredInput: false};
	});
	return [...failures].flatMap(([name, failure]) =>
		failure ? [`${name}: ${failure.sentence}`] : [],
	);
}

test.each([
	['plainly', {}],
	['in colour', {say: is => `\u001B[32m${Number(is)}\u001B(B\u001B[m`}],
	['with 1.0 and 0.0', {say: is => Number(is).toFixed(1)}],
	['after other words', {say: is => `Checking 8 rows...${Number(is)}`}],
])('a right program that answers %s passes', async (_, changes) => {
	expect(await findFailures(changes)).toEqual([]);
});

test.each([
	[
		'print: you did not print one blank 12×12 board',
		{print: size => RIGHT.print(Math.min(size, 10))},
	],
	[
		'solve: 9×9: 351 right, 0 wrong, 0 repeated, 1 missing',
		{solve: size => SOLUTIONS[size].slice(0, 351).join('\n')},
	],
	['check: you answered 0.1, not 1', {say: is => `${is / 10}`}],
	['check: you answered .1, not 1', {say: is => (is ? '.1' : '0')}],
	['check: you answered 1e-1, not 1', {say: is => `${Number(is)}e-1`}],
	['check: you answered "true", not 1', {say: String}],
	['A0 attacks B0 on a row', {lines: LINES.toSpliced(0, 1)}],
	['A0 attacks A1 on a column', {lines: LINES.toSpliced(1, 1)}],
	['B0 attacks A1 on a diagonal', {lines: LINES.toSpliced(2, 1)}],
	['A0 attacks B1 on a diagonal', {lines: LINES.toSpliced(3, 1)}],
])('a wrong program is told only this: %s', async (words, changes) => {
	expect(await findFailures(changes)).toEqual([expect.stringContaining(words)]);
});
