/** Programs that keep the rules in a style of their own, played in this process. */
import {expect, test} from 'vitest';
import {scanSquares} from '../../../source/engine/notation.ts';
import {turnsOf} from '../../../source/engine/trials/answers.ts';
import {knightMarker} from '../../../source/text/marking/knight.ts';
import {after} from '../../../source/text/marking/parting.ts';
import {formatReport, PLAIN} from '../../../source/text/marking/report.ts';
import {naiveMoves} from '../../support/naive.ts';

const mark = knightMarker(6);
const LINES = [0, 1, 2, 3, 4, 5];
const ruled = cells => cells.map(cell => cell.padStart(3)).join('');

const USUAL = {
	start: 'Enter starting position (col row): ',
	move: 'Move the knight (col row): ',
	warning: path => (path.length > 0 ? 'Invalid move. Try again!\n' : 'Invalid. Try again!\n'),
	heading: ` ${ruled([...'ABCDEF'])}\n`,
	row: (row, cells) => `${row}${ruled(cells)}\n`,
	blank: '.',
	steps: steps => `Steps: ${steps}\n`,
	ending: squares =>
		`Finished. No more moves!\n${squares > 18 ? 'Well done!' : 'Still drunk? Walk wiser!'}\n`,
	opening: () => '',
	/** It hangs after so many squares, and loses all that it printed, as C's buffer would. */
	hangsAt: Infinity,
	/** It takes a move from B2 to A0 for illegal, and exits. */
	quitsAtA0: false,
};

const programIn =
	style =>
	async (input, {bytes}) => {
		const path = [];
		const board = () => {
			const cell = (row, col) => {
				const step = path.findIndex(square => square.row === row && square.col === col);
				return step < 0
					? style.blank
					: step === 0
						? 'k'
						: step === path.length - 1
							? 'K'
							: `${step}`;
			};
			const rows = LINES.map(row =>
				style.row(
					row,
					LINES.map(col => cell(row, col)),
				),
			);
			return style.heading + rows.join('') + style.steps(Math.max(0, path.length - 1));
		};
		let output = style.opening(board);
		const end = kind => ({
			output: kind === 'hang' ? '' : output,
			errors: '',
			ending: {kind},
			hasRead: true,
		});
		for (const [, letter, number] of input.matchAll(/(.) (.+)/g)) {
			if (output.length > bytes) return end('flood');
			output += path.length > 0 ? style.move : style.start;
			const [row, col] = [Number(number), letter.charCodeAt(0) - 65];
			const isLegal =
				path.length > 0
					? naiveMoves(6, path).some(move => move.row === row && move.col === col)
					: LINES.includes(row) && LINES.includes(col);
			if (style.quitsAtA0 && isLegal && row + col === 0 && path.at(-1)?.col === 1) {
				output += style.warning(path);
				break;
			}
			if (isLegal && path.push({row, col}) === style.hangsAt) return end('hang');
			output += isLegal ? board() : style.warning(path, board);
			if (!isLegal || naiveMoves(6, path).length > 0) continue;
			output += style.ending(path.length);
			break;
		}
		return end('exit');
	};

const BORDER = `  +${'---+'.repeat(6)}\n`;

test.each([
	['nothing changed', {}, []],
	[
		'colours',
		{row: (row, cells) => USUAL.row(row, cells).replace('K', '\u001B[31mK\u001B[0m')},
		[],
	],
	['a banner', {opening: () => '*** Knight 2.0, on 6 x 6 ***\n'}, ['wording']],
	['a blank board first', {opening: board => board()}, ['wording']],
	[
		'the board again after a refusal',
		{warning: (path, board) => `No.\n${path[0] ? board() : ''}`},
		['wording'],
	],
	['no prompts or warnings', {start: '', move: '', warning: () => ''}, ['wording']],
	[
		'other words',
		{move: 'Go (e.g. A 0)\n> ', steps: steps => `That is ${steps} so far\n`},
		['wording'],
	],
	[
		'other verdicts',
		{ending: squares => `${squares} squares. ${squares > 18 ? 'Bravo' : 'Alas'}`},
		['wording'],
	],
	[
		'other verdicts, one too kind',
		{ending: squares => (squares > 17 ? '\nBravo' : '\nAlas')},
		['verdict', 'wording'],
	],
	['no verdict', {ending: () => 'Finished. No more moves!\n'}, ['verdict']],
	['tabs', {row: (row, cells) => `${[row, ...cells].join('\t')}\t\n`}, ['spacing']],
	[
		'borders',
		{
			heading: USUAL.heading + BORDER,
			row: (row, cells) => `${row} | ${cells.join(' | ')} |\n${BORDER}`,
		},
		['spacing'],
	],
	['no labels', {heading: '', row: (_, cells) => `${ruled(cells)}\n`}, ['board']],
	['lists', {heading: '\n', row: (_, cells) => `['${cells.join("', '")}']\n`}, ['board']],
	['zeros for dots', {blank: '0'}, ['board']],
	['spaces for dots', {blank: ' '}, ['board']],
	['no count of steps', {steps: () => ''}, ['board']],
	['an exit at a last move that it refuses', {quitsAtA0: true}, ['legal']],
	['a hang that loses its output', {hangsAt: 12}, ['legal', 'verdict']],
])('a program with %s fails only what it must', async (_, style, failed) => {
	const results = await mark(programIn({...USUAL, ...style}));
	expect(results.filter(({failure}) => failure).map(({name}) => name)).toEqual(failed);
});

test.each([
	[
		'a last question',
		{ending: squares => `${USUAL.ending(squares)}Again?`},
		['(nothing)', 'Again?'],
	],
	['a long prompt', {start: 'x'.repeat(90)}, [USUAL.start.trim(), `${'x'.repeat(55)}…`]],
	[
		'other words, and wide letters',
		{start: 'Go: ', heading: '   A   B   C   D   E   F\n'},
		['…:····A··B··C··D··E··F↵', '…:····A···B···C···D···E···F↵'],
	],
])('the lines that differ with %s stand in line, within 80 columns', async (_, style, lines) => {
	const results = await mark(programIn({...USUAL, ...style}));
	const report = formatReport({command: ['./walk'], results}, {...PLAIN, columns: 80});
	expect(report).toContain(`expected  ${lines[0]}\n             got       ${lines[1]}\n`);
});

test.each([
	['A0 B2 C0', 'after A0 B2 and the refused C0 '],
	['A0 A1 B2', 'after A0 B2 and 1 refusal '],
	['A0 A1 B2 C0', 'after A0 B2 and 2 refusals '],
])('no refusal in %s is left out of a sentence', (input, words) => {
	expect(after(turnsOf(6, scanSquares(input).squares))).toBe(words);
});
