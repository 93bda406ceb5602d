import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {describe, expect, test, vi} from 'vitest';
import {ALGORITHMS} from '../../../source/engine/algorithms.ts';
import {parseSquares} from '../../../source/engine/notation.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {openApp} from '../../support/app.ts';
import {call} from '../../support/run.ts';
import {start, untilOutput} from '../../support/start.ts';

const trace = line => call(['trace', ...line.split(' ').filter(Boolean)]);
const linesOf = async line => (await trace(line)).stdout.trimEnd().split('\n');

/** The newest line of the screen's log at each step, for a person who presses → over and over. */
function screenLog(game, size, squares, algorithm, steps) {
	const fresh = {[game]: newPosition(size, parseSquares(squares).value)};
	const app = openApp({game, fresh, watch: {algorithm: algorithm.id, step: 0}});
	const log = [];
	while (log.length < steps && !app.tab.watch.frame.finished) {
		app.press('right');
		const {step, depth} = app.tab.watch.frame;
		log.push({step, depth, ...getScreenContent(app.state).log.at(-1)});
	}
	return log;
}

describe.each([
	['queens', 4, '--place', ''],
	['queens', 6, '--place', 'D3'],
	['knight', 5, '--moves', 'A0,C1'],
])('%s -n %i %s %j', (game, size, flag, squares) => {
	test.each(ALGORITHMS[game])('$id has the steps and the words of the screen', async algorithm => {
		vi.useFakeTimers();
		const log = screenLog(game, size, squares, algorithm, 250);
		vi.useRealTimers();
		const search = `${game} -n ${size} ${squares && flag} ${squares} --algorithm ${algorithm.id} --limit 250`;
		expect((await linesOf(search)).map(line => line.trim().replace(/ +/, ' '))).toEqual(
			log.map(({step, lead, text}) => `${step} ${lead} ${text}`),
		);
		expect((await linesOf(`${search} --format json`)).map(line => JSON.parse(line))).toMatchObject(
			log.map(({step, depth, text}) => ({step, depth, text})),
		);
	});
});

test('eight queens has its known steps', async () => {
	const steps = (await linesOf('queens --format json')).map(line => JSON.parse(line));
	const ofKind = kind => steps.filter(({event}) => event === kind);
	expect(['try', 'place', 'solution'].map(kind => ofKind(kind).length)).toEqual([15_720, 2056, 92]);
	expect(ofKind('solution')[0]).toMatchObject({step: 1858, square: null, depth: 8});
	expect(steps.at(-1)).toMatchObject({step: 33_589, event: 'end', depth: 0});
});

test('a knight starts on A0, and the given pieces indent nothing', async () => {
	expect(await linesOf('knight --limit 2')).toEqual([
		'     1  ? try C1',
		'     2    + move 1: leap to C1',
	]);
});

describe('the tree', () => {
	test('has a line a node, in the known numbers by level', async () => {
		const levels = Array(9).fill(0);
		for (const line of await linesOf('queens --format tree')) levels[line.search(/\S/) / 2]++;
		expect(levels).toEqual([1, 8, 42, 140, 344, 568, 550, 312, 92]);
	});

	test.each([
		'queens -n 6',
		'queens -n 6 --algorithm forward',
		'knight -n 5 --algorithm fewest --limit 99',
	])('of %s has an edge a placement in DOT', async search => {
		const placed = (await linesOf(`${search} --format json`))
			.map(line => JSON.parse(line))
			.filter(({event}) => event === 'place');
		const dot = (await trace(`${search} --format dot`)).stdout;
		expect(dot).toMatch(/^digraph search \{\n(.*;\n)+\}\n$/);
		expect(dot.match(/(?<=-> n)\d+/g).map(Number)).toEqual(placed.map(({step}) => step));
		expect(dot.match(/(?<=label=")[A-Z]\d+/g)).toEqual(placed.map(({square}) => square));
	});

	test.each([
		['queens --depth 2 --limit 2000', '●|  A0|    C1 ×38|    D1 ×41|    E1 ★1/36|    F1 ×5…'],
		['queens -n 4 --limit 8', '●|  A0|    C1 …'],
		['queens -n 1 --limit 3', '●|  A0 ★'],
		['queens -n 1 --place A0', '● A0 ★'],
		['queens -n 2 --algorithm forward', '● ×'],
	])('of %s ends as it should', async (search, outline) => {
		expect(await linesOf(`${search} --format tree`)).toEqual(outline.split('|'));
	});
});

describe('a search with no end in sight', () => {
	test.each(['text', 'json', 'tree', 'dot'])(
		'streams as %s until the pipe closes',
		async format => {
			const child = start(['trace', 'queens', '-n', '26', '--format', format]);
			const stderr = text(child.stderr);
			await untilOutput(child, 'C1');
			child.stdout.destroy();
			expect([await once(child, 'exit'), await stderr]).toEqual([[0, null], '']);
		},
	);

	const folded = 'queens -n 26 --algorithm brute --format tree --depth 2';

	test('is given up under --depth, with the remedy', async () => {
		expect(await trace(folded)).toEqual({
			status: 2,
			stdout: '●\n  A0\n',
			stderr: expect.stringMatching(
				/^The search has made 1,000,000 placements.* add --limit K.*\n$/,
			),
		});
	});

	test('is followed to its --limit, with a word of warning', async () => {
		expect(await trace(`${folded} --limit 3100000`)).toEqual({
			status: 0,
			stdout: expect.stringMatching(/^●\n {2}A0\n {4}A1 ×1,04\d,\d{3}…\n$/),
			stderr: expect.stringMatching(/^.*going on to step 3,100,000.*\n$/),
		});
	});
});

test.each([
	['', 'trace needs a game: write trace knight or trace queens.'],
	['rooks', 'There is no game "rooks"'],
	['constructor', 'There is no game "constructor"'],
	['queens --moves A0', '--moves is for trace knight: with queens, use --place.'],
	['knight --place A0', '--place is for trace queens: with knight, use --moves.'],
	[
		'knight --algorithm forward',
		'--algorithm must be plain, prune, order or fewest, not "forward".',
	],
	['queens --place A0,C2', 'A0 attacks C2 on a diagonal'],
	['knight --moves A0,A1', "A1 is not a knight's leap from A0"],
	['queens -n 27', '--size must be a whole number from 1 to 26'],
	['queens --format svg', '--format must be text, json, tree or dot'],
	['queens --limit x', '--limit must be a whole number'],
	['queens --depth 2', '--depth folds a tree'],
	['queens --algorithm repair --format tree', 'repair has no tree'],
	['queens --algorithm repair --format dot', 'repair has no tree'],
])('trace %s is refused in one sentence', async (line, cause) => {
	const {status, stdout, stderr} = await trace(line);
	expect({status, stdout, lines: stderr.split('\n').length}).toEqual({
		status: 2,
		stdout: '',
		lines: 2,
	});
	expect(stderr).toContain(cause);
});
