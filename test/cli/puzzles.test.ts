/** Dealt puzzles on paper: the line commands deal what the screen deals, and give the answer key. */
import {expect, test} from 'vitest';
import {readClock} from '../../source/screen/effects/clock.ts';
import {formatSquares} from '../../source/engine/notation.ts';
import {dealUngradedQueens} from '../../source/engine/queens/ungraded.ts';
import {openApp} from '../support/app.ts';
import {call} from '../support/run.ts';
import {textsOf} from '../support/svg.ts';

const command = line => call(line.split(' '));
const piecesIn = async line =>
	textsOf((await command(line)).stdout, 'desc')[0]
		.match(/[A-Z]\d+/g)
		.join(' ');

test.each([
	['queens', '', {daily: {}}],
	['queens', ' -n 10 --level hard', {daily: {size: 10}, level: 'hard'}],
	['knight', '', {daily: {}}],
	['knight', ' --kind holes', {daily: {}, kind: 'holes'}],
	['knight', ' --level medium', {daily: {}, level: 'medium'}],
])('draw %s --daily%s is the puzzle on the screen', async (game, flags, launch) => {
	const app = openApp({game, kind: 'given', ...launch}, {today: readClock().today});
	const squares = formatSquares([...app.position.moves, ...(app.position.holes ?? [])]);
	expect(await piecesIn(`draw ${game} --daily${flags}`)).toBe(squares);
});

test('a seed alone deals the ungraded queens, and pieces follow the dealt ones', async () => {
	expect(await piecesIn('draw queens --puzzle 7')).toBe(formatSquares(dealUngradedQueens(8, '7')));
	expect(await piecesIn('draw queens --puzzle 42 --level hard --place H2')).toBe('A5 B7 H2');
	expect(await piecesIn('draw knight --puzzle 106590 --level medium --moves C5')).toMatch(
		/F2 E4 C5$/,
	);
});

test('a level alone names the seed that it drew', async () => {
	const {stdout, stderr} = await command('solve --level medium');
	const [, seed] = /^Puzzle (\d+), medium: .*\n$/.exec(stderr);
	expect(await command(`solve --level medium --puzzle ${seed}`)).toEqual({
		status: 0,
		stdout,
		stderr: '',
	});
});

test('trace searches from the dealt position', async () => {
	expect(await command('trace queens --puzzle 42 --level hard')).toEqual(
		await command('trace queens --place A5,B7'),
	);
});

test.each([
	[
		'solve',
		'queens',
		'--puzzle 42 --level hard',
		'17. Solved: 8 queens, and none attacks another.',
	],
	['longest', 'knight', '--puzzle 106590 --level medium', '27. Finished: 25 squares.'],
])(
	'%s --explain adds a key on stderr, whose lines draw can show',
	async (name, game, flags, last) => {
		const {status, stdout, stderr} = await command(`${name} ${flags} --explain`);
		expect({status, stdout, stderr: ''}).toEqual(await command(`${name} ${flags}`));
		const lines = stderr.trimEnd().split('\n');
		expect(lines.at(-1)).toBe(last);
		for (const tip of [3, 999]) {
			const [title] = textsOf(
				(await command(`draw ${game} ${flags} --tip ${tip}`)).stdout,
				'title',
			);
			expect(title).toContain((lines[tip - 1] ?? last).slice(4));
		}
	},
);

test.each([
	['queens', 'solve', '-n 5 --level hard'],
	['queens', 'solve', '-n 30 --daily'],
	['queens', 'draw queens', '-n 15 --puzzle 1'],
	['queens', 'trace queens', '--daily --place A0'],
	['queens', 'solve', '--puzzle 42 --level hard --place A5'],
	['knight', 'longest', '-n 13 --daily'],
	['knight', 'draw knight', '--level extreme'],
])('what %s refuses, %s does in the same words: %s', async (screen, name, flags) => {
	const {stderr} = await command(`${screen} ${flags}`);
	expect(stderr).not.toContain('terminal');
	expect(await command(`${name} ${flags}`)).toEqual({status: 2, stdout: '', stderr});
});

test.each([
	['solve --one --daily', '--one constructs a single solution, so it cannot take --daily'],
	['solve -n 27 --explain', '--explain is for sizes up to 26'],
	['draw queens --tip 1 --step 0', '--tip draws no search: leave out --step'],
	['draw queens --tip 0', '--tip must be a whole number from 1 up'],
])('%s is refused', async (line, cause) => {
	expect(await command(line)).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(cause),
	});
});

test.each([
	['draw queens -n 4 --step 17', '&#8630;'],
	['draw queens -n 4 --tree', '&#9733;'],
	['trace queens -n 4 --format dot', 'C1\\n&#215;'],
])('%s is ASCII, with references such as %s', async (line, reference) => {
	const {stdout} = await command(line);
	expect(stdout).toMatch(/^[\n -~]+$/);
	expect(stdout).toContain(reference);
});
