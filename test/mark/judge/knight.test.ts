/** Programs that keep the rules in a style of their own, played in this process. */
import {expect, test} from 'vitest';
import {scanSquares} from '../../../source/engine/notation.ts';
import {applyRules} from '../../../source/mark/inputs/knight-entries.ts';
import {createKnightJudge} from '../../../source/mark/judge/knight.ts';
import {describeHistory} from '../../../source/mark/judge/excerpts.ts';
import {CASES} from '../../../source/mark/cases.ts';
import {scoreCases} from '../../../source/mark/results.ts';
import {formatReport} from '../../../source/mark/report/report.ts';
import {PLAIN} from '../../../source/mark/report/style.ts';
import {decodeOutput} from '../../../source/mark/run/runner.ts';
import {naiveMoves} from '../../support/naive.ts';

const judge = createKnightJudge(6);
const mark = async run => scoreCases(CASES.knight, (await judge(run)).failures);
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
	/** What it prints each time that it tests a square. */
	debug: () => '',
	/** It prints for ever in place of the board with so many squares. */
	floodsAt: Infinity,
	/** Unless it is typed to, it sees only the first line of its input, and then ends in this way. */
	losesInput: false,
	cell: (step, last) => (step === 0 ? 'k' : step === last ? 'K' : `${step}`),
	/** Its own opinion of an answer, given the right one. */
	allows: isLegal => isLegal,
	isOver: path => naiveMoves(6, path).length === 0,
};

const programIn =
	style =>
	async (input, {bytes, isTyped}) => {
		const path = [];
		const board = () => {
			const cell = (row, col) => {
				const step = path.findIndex(square => square.row === row && square.col === col);
				return step < 0 ? style.blank : style.cell(step, path.length - 1);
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
			output: kind === 'hang' ? '' : decodeOutput(Buffer.from(output)),
			errors: '',
			errorBytes: 0,
			ending: {kind, cause: 1, bytes, stream: 'stdout'},
			hasIgnoredInput: false,
		});
		const seen = style.losesInput && !isTyped ? input.split('\n')[0] : input;
		for (const [, letter, number] of seen.matchAll(/(.) (.+)/g)) {
			if (output.length > bytes) return end('flood');
			output += path.length > 0 ? style.move : style.start;
			const row = Number(number);
			const col = letter.charCodeAt(0) - 65;
			output += style.debug(row, col);
			const isRight =
				path.length > 0
					? naiveMoves(6, path).some(move => move.row === row && move.col === col)
					: LINES.includes(row) && LINES.includes(col);
			const isLegal = style.allows(isRight, {row, col}, path);
			if (style.quitsAtA0 && isLegal && row + col === 0 && path.at(-1)?.col === 1) {
				output += style.warning(path);
				break;
			}
			if (isLegal && path.push({row, col}) === style.hangsAt) return end('hang');
			if (path.length === style.floodsAt) {
				output += 'Thinking\n'.repeat(bytes / 8);
				return end('flood');
			}
			output += isLegal ? board() : style.warning(path, board);
			if (!isLegal) continue;
			for (const row of LINES) for (const col of LINES) output += style.debug(row, col);
			if (!style.isOver(path)) continue;
			output += style.ending(path.length);
			break;
		}
		return end(seen !== input && style.losesInput === 'crash' ? 'crash' : 'exit');
	};

const findFailures = async style =>
	Object.fromEntries(
		(await mark(programIn({...USUAL, ...style}))).flatMap(({name, failure}) =>
			failure ? [[name, failure]] : [],
		),
	);

const isOn = ({row, col}) => LINES.includes(row) && LINES.includes(col);
const isLeap = (to, path) =>
	path.length > 0 && Math.abs((to.row - path.at(-1).row) * (to.col - path.at(-1).col)) === 2;
const isNew = (to, path) => !path.some(({row, col}) => row === to.row && col === to.col);

test.each([
	[
		'start',
		{allows: (is, to, path) => is && (path.length > 0 || to.row < 5)},
		/^you refused .5, which is legal$/,
	],
	[
		'lowercase',
		{allows: (is, to) => is || to.col >= 32},
		/^you accepted a0, which has a lowercase/,
	],
	[
		'bounds',
		{allows: (is, to, path) => is || (to.row === 6 && isLeap(to, path))},
		/accepted .6, which is off/,
	],
	[
		'leap',
		{allows: (is, to, path) => is || (path.length === 1 && isOn(to) && isNew(to, path))},
		/no leap away$/,
	],
	[
		'revisit',
		{allows: (is, to, path) => is || (isLeap(to, path) && !isNew(to, path.slice(0, -3)))},
		/already visited$/,
	],
	[
		'turn-back',
		{allows: (is, to, path) => is || (isLeap(to, path) && isOn(to) && isNew(to, path))},
		/turns back$/,
	],
	[
		'finish',
		{isOver: path => path.length === 25 || USUAL.isOver(path)},
		/you ended, though the knight can go to/,
	],
	[
		'verdict',
		{ending: () => 'Finished. No more moves!\nWell done!\nStill drunk? Walk wiser!\n'},
		/you give both verdicts$/,
	],
])('a program with a fault of %s is told of it', async (name, style, sentence) => {
	const {wording, ...failures} = await findFailures(style);
	expect(Object.keys(failures)).toEqual([name]);
	expect(failures[name].sentence).toMatch(sentence);
	expect(wording !== undefined).toBe(name === 'verdict');
});

test.each([
	[
		'no newline after a row',
		{row: (row, cells) => `${row}${ruled(cells)}`},
		'start',
		/nothing that could be read as a 6×6 board$/,
		'k  .  .',
	],
	[
		'a flood in mid-game',
		{floodsAt: 5},
		'legal',
		/kept printing, but no new board could be read$/,
		'Thinking',
	],
	[
		'one board for every position',
		{cell: () => '.', steps: () => ''},
		'legal',
		/no new board could be read$/,
		'.  .  .',
	],
])('a program with %s is shown what could not be read', async (_, style, name, sentence, shown) => {
	const failures = await findFailures(style);
	expect(failures[name].sentence).toMatch(sentence);
	expect(failures[name].got.join('\n')).toContain(shown);
	for (const {sentence} of Object.values(failures)) {
		expect(sentence).not.toMatch(/you (refused|accepted)|without end/);
	}
});

test.each(['exit', 'crash'])(
	'a program that loses piped input, to %s then, is blamed for no rule',
	async losesInput => {
		const {legal, ...others} = await findFailures({losesInput});
		expect(legal.sentence).toMatch(/^you lose input/);
		expect(new Set(Object.values(others).map(({sentence}) => sentence))).toEqual(
			new Set(['could not be tested: mend legal first']),
		);
	},
);

test('a program that shows only its first board earns nothing for its boards', async () => {
	const {board} = await findFailures({isOver: () => true});
	expect(board.kind).toBe('untested');
});

test('wrong words are found where the program also breaks a rule', async () => {
	const failures = await findFailures({
		isOver: path => path.length === 25 || USUAL.isOver(path),
		ending: squares => (squares === 25 ? 'Game over\n' : USUAL.ending(squares)),
	});
	expect(Object.keys(failures).sort()).toEqual(['finish', 'wording']);
	expect(failures.wording.sentence).toContain('you printed "Game over"');
});

test('the output of a try ends at the warning for a legal move', async () => {
	const style = {allows: (is, to, path) => is && !(path.length === 1 && to.row === 0)};
	const {input, lines} = (await findFailures(style)).legal;
	const {output} = await programIn({...USUAL, ...style})(input + '? 0\n'.repeat(50), {bytes: 9999});
	expect(output.split('\n').slice(lines - 2, lines)).toEqual([
		'Steps: 0',
		`${USUAL.move}Invalid move. Try again!`,
	]);
});

const BORDER = `  +${'---+'.repeat(6)}\n`;

test.each([
	['nothing changed', {}, []],
	[
		'colours',
		{row: (row, cells) => USUAL.row(row, cells).replace('K', '\u001B[31mK\u001B[0m')},
		[],
	],
	['the colour reset of tput', {steps: steps => `Steps: ${steps}\u001B(B\u001B[m\n`}, []],
	['debugging lines that look like rows', {debug: (r, c) => `r=${r} c=${c}\n`}, ['wording']],
	['debugging lines of numbers', {debug: (r, c) => `${r} ${c} 1 0 ${c} ${r}\n`}, ['wording']],
	[
		'a great deal of debugging',
		{debug: (r, c) => `${'testing '.repeat(12)}${r} ${c}\n`},
		['wording'],
	],
	['-1 for dots', {blank: '-1'}, ['board']],
	['no knight on its boards', {cell: () => '.'}, ['board']],
	[
		'no start on its boards',
		{cell: (step, last) => (step > 0 ? USUAL.cell(step, last) : '.')},
		['board'],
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
	[
		'a misspelt verdict',
		{ending: squares => USUAL.ending(squares).replace('done', 'dune')},
		['Well done!', 'Well dune!'],
	],
	['a long prompt', {start: 'x'.repeat(90)}, [USUAL.start.trim(), `${'x'.repeat(55)}…`]],
	[
		'other words, and wide letters',
		{start: 'Go: ', heading: '   A   B   C   D   E   F\n'},
		['…:····A··B··C··D··E··F↵', '…:····A···B···C···D···E···F↵'],
	],
])('the lines that differ with %s stand in line, within 80 columns', async (_, style, lines) => {
	const results = await mark(programIn({...USUAL, ...style}));
	const report = formatReport(
		{form: 'program', command: ['./walk'], results, remarks: []},
		{...PLAIN, columns: 80},
	);
	expect(report).toContain(`expected  ${lines[0]}\n             got       ${lines[1]}\n`);
});

test.each([
	['A0 B2 C0', 'after A0 B2 and the refused C0 '],
	['A0 A1 B2', 'after A0 B2 and 1 refusal '],
	['A0 A1 B2 C0', 'after A0 B2 and 2 refusals '],
])('no refusal in %s is left out of a sentence', (input, words) => {
	expect(describeHistory(applyRules(6, scanSquares(input).squares))).toBe(words);
});
