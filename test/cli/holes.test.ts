/** `--holes` and `--kind` in the line commands, and the same in the library. */
import {describe, expect, test} from 'vitest';
import {longestWalk, solutions, trace} from '../../source/index.ts';
import {squares} from '../support/known.ts';
import {naiveWalks} from '../support/naive.ts';
import {call} from '../support/run.ts';
import {textsOf} from '../support/svg.ts';

const command = line => call(line.split(' '));
const printed = async line => (await command(line)).stdout;

test('solve leaves out the solutions with a queen on a hole', async () => {
	expect(await printed('solve -n 4 --holes B0 --format list')).toBe('2 0 3 1\n');
	expect([...solutions(4, {holes: 'B0'})]).toEqual([[2, 0, 3, 1]]);
	expect(await command('solve -n 4 --holes C0,B0')).toEqual({
		status: 1,
		stdout: '',
		stderr: 'There is no solution on the 4×4 board with 2 holes.\n',
	});
});

test('longest draws the holes, counts the open squares, and lists the holes in JSON', async () => {
	const {longest} = naiveWalks(5, squares('B0'), squares('A0 C1'));
	const line = 'longest -n 5 --holes C1,A0 --moves B0';
	expect(await printed(line)).toContain('\n0  #  k');
	expect(await printed(line)).toContain(`Best possible: ${longest} of 23 squares (proven)`);
	const json = JSON.parse(await printed(`${line} --json`));
	expect(json).toMatchObject({holes: ['A0', 'C1'], squares: longest});
	expect(json).toEqual(longestWalk({size: 5, holes: ['C1', {row: 0, col: 0}], moves: 'B0'}));
	expect(longestWalk({size: 3, holes: []})).not.toHaveProperty('holes');
});

test('trace never tries a hole, names no family, and starts the knight on an open square', async () => {
	const queens = [...trace('queens', {size: 4, holes: 'A0 C0'})];
	expect(queens[0].text).toBe('try B0');
	expect(queens.filter(({event}) => event === 'solution').map(({text}) => text)).toEqual([
		'solution 1',
	]);
	expect(await printed('trace knight -n 4 --holes A0,D1 --limit 1')).toContain('try C2');
});

test.each(['queens', 'knight --step 3', 'queens -n 4 --tip 1', 'queens -n 4 --tree'])(
	'the description of draw %s lists the holes',
	async words => {
		expect(textsOf(await printed(`draw ${words} --holes C1,A0`), 'desc')[0]).toMatch(
			/ Holes: A0 C1\.$/,
		);
	},
);

test.each([
	['solve --holes A0 --place A0', 'In --place, A0 is a hole, where no piece may stand.'],
	['longest --holes C1 --moves A0,C1', 'In --moves, C1 is a hole, where no piece may stand.'],
	['queens --holes A0 --place A0', 'In --place, A0 is a hole'],
	['knight --holes A0 --moves A0', 'In --moves, A0 is a hole'],
	['draw queens --holes I0', 'In --holes, I0 is off the 8×8 board'],
	['trace knight --holes A0,a0', 'In --holes, A0 stands twice'],
	['solve --holes what', 'In --holes, "what" is not a square'],
	['solve --holes A0 B1', 'put quotes around a list of squares'],
	['longest -n 1 --holes A0', 'every square is a hole'],
	['solve --holes A0 --unique', '--unique needs a board without holes'],
	['solve --kind holes --puzzle 1 --unique', '--unique needs a board without holes'],
	['solve --holes A0 --one', 'use --limit 1 instead of --one'],
	['solve --holes A0 --puzzle 1', 'leave out --holes, or --puzzle'],
	['knight --holes A0 --daily', 'leave out --holes, or --daily'],
	['solve --kind gaps', '--kind must be holes or given, not "gaps".'],
	['solve --kind holes -n 15', 'The puzzles of holes come in sizes 6 to 14, not 15'],
	['longest --kind holes --moves A0', 'add --puzzle SEED'],
	['count --holes A0', '--holes'],
])('%s gets one sentence and exit 2', async (line, sentence) => {
	const {status, stdout, stderr} = await command(line);
	expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
	expect(stderr).toContain(sentence);
});

test.each([
	[() => solutions(4, {holes: 'A0', place: 'A0'}), 'In place, A0 is a hole'],
	[() => solutions(4, {holes: 'A0', unique: true}), 'unique needs a board without holes'],
	[() => longestWalk({holes: 'G0'}), 'In holes, G0 is off the 6×6 board'],
	[() => longestWalk({size: 1, holes: 'A0'}), 'every square is a hole'],
	[() => trace('knight', {holes: 'A0', moves: 'A0'}), 'In moves, A0 is a hole'],
])('the library refuses a bad hole (%#)', (act, message) => {
	expect(act).toThrow(RangeError);
	expect(act).toThrow(message);
});

describe('--kind', () => {
	test('is given, unless a command says otherwise', async () => {
		for (const line of ['solve --puzzle 7', 'solve --daily', 'longest --puzzle 7 --level hard']) {
			expect(await printed(`${line} --kind given`)).toBe(await printed(line));
		}
	});

	test("holes makes the knight's daily 8×8, unless a size is given", async () => {
		const sizeOf = async flags =>
			JSON.parse(await printed(`longest --json --kind holes ${flags}`)).size;
		expect([
			await sizeOf('--daily'),
			await sizeOf('--daily -n 7'),
			await sizeOf('--puzzle 1'),
		]).toEqual([8, 7, 6]);
	});

	test.each([
		['longest', 'knight', /^Finished: \d+ squares\.$/],
		['solve', 'queens', /^Solved: 6 queens/],
	])('holes has the same key in %s --explain and draw %s --tip', async (name, game, ending) => {
		const flags = '-n 6 --kind holes --puzzle 42 --level hard';
		const key = (await command(`${name} ${flags} --explain`)).stderr
			.trim()
			.split('\n')
			.map(line => line.replace(/^ *\d+\. /, ''));
		expect(key.at(-1)).toMatch(ending);
		for (const at of [0, 3, key.length - 1]) {
			const [title] = textsOf(await printed(`draw ${game} ${flags} --tip ${at + 1}`), 'title');
			expect(title.slice(-key[at].length)).toBe(key[at]);
		}
	});
});
