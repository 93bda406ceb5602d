/** What `solve_NQ` prints, played in this process. The other member functions are not judged here. */
import {expect, test} from 'vitest';
import {judgeQueensClass} from '../../../source/mark/judge/queens-class.ts';

const SOLVE = 5;
const toRows = (columns, size) =>
	columns.map(queen => Array.from({length: size}, (_, col) => `${+(col === queen)} `).join(''));

const PLAIN = {
	board: rows => `${rows.join('\n')}\n\n`,
	debug: () => '',
	isSafe: (columns, col) =>
		columns.every((other, row) => other !== col && Math.abs(other - col) !== columns.length - row),
	hangsOn: 0,
};

function solve(style, size, columns = []) {
	if (columns.length === size) return style.board(toRows(columns, size), columns);
	let text = '';
	for (let col = 0; col < size; col++) {
		if (!style.isSafe(columns, col)) continue;
		text += style.debug(columns.length, col) + solve(style, size, [...columns, col]);
	}
	return text;
}

/** Stands in for the driver. Its constructor is wrong, so that the sizes stop at 8 and the test is quick. */
async function judgeSolve(changes) {
	const style = {...PLAIN, ...changes};
	const {failures, remarks} = await judgeQueensClass(async input => {
		const outcome = {output: '', channel: '', errors: '', ending: {kind: 'exit'}};
		for (const line of input.trim().split('\n').slice(1)) {
			const [action, size] = line.split(' ').map(Number);
			const isSolve = action === SOLVE;
			if (isSolve && size === style.hangsOn) {
				return {...outcome, ending: {kind: 'hang', seconds: 5}};
			}
			outcome.output += `${isSolve ? solve(style, size) : ''}\x1E\x1F\x1E`;
			outcome.channel += '0 \n';
		}
		return outcome;
	});
	const {sentence, notes = [], listing = []} = failures.get('solve') ?? {};
	const words = sentence && [sentence, ...notes, ...listing].join('\n');
	return {words, remark: remarks.find(remark => remark.startsWith('solve_NQ'))};
}

const BARE = (row, col) => `${row} ${col}\n`;

test.each([
	['bare numbers', {debug: BARE}, '"0 0"'],
	[
		'bare numbers, and lists',
		{debug: BARE, board: (_, columns) => `${columns.join(' ')}\n`},
		'"0 0"',
	],
	['squares in brackets', {debug: (row, col) => `(${row}, ${col})\n`}, '"(0, 0)"'],
	['text with no line end', {debug: (row, col) => `${row},${col} `}, '"'],
	['a title after each last row', {board: rows => `Board:\n${rows.join('\n')}`}, undefined],
])('right solutions pass among %s', async (_, style, quoted) => {
	expect(await judgeSolve(style)).toEqual({
		words: undefined,
		remark: quoted && expect.stringContaining(quoted),
	});
});

test.each([
	[
		'an attack, among debugging lines',
		{debug: BARE, isSafe: (columns, col) => !columns.includes(col)},
		/2 right, 22 wrong[^]*A0 attacks B1 on a diagonal\.\n1 0 0 0 \n0 1 0 0 \n0 0 1 0 \n0 0 0 1 $/,
	],
	['a repeat', {board: rows => PLAIN.board(rows).repeat(2)}, /is repeated\.\n0 1 0 0 \n/],
	['no queens', {board: rows => PLAIN.board(rows).replaceAll('1', '0')}, /2 boards with no queen/],
	['a damaged row', {board: rows => PLAIN.board(rows).replace('0', '7')}, /the line "7 1 0 0"/],
	['a slow search', {hangsOn: 8}, /^the search is right up to size 7, but too slow on 8/],
])('%s is told without a line number or a flag', async (_, style, pattern) => {
	const {words} = await judgeSolve(style);
	expect(words).toMatch(pattern);
	expect(words).not.toMatch(/line \d|--/i);
});
