import {expect, test} from 'vitest';
import {call} from '../../support/run.ts';
import {elementsOf, textsOf} from '../../support/svg.ts';

const draw = line => call(['draw', ...line.split(' ').filter(Boolean)]);
const svgOf = async line => (await draw(line)).stdout;
const linesOn = svg =>
	elementsOf(svg)
		.filter(({name}) => name === 'polyline')
		.map(({points}) => points);

/** The centre of a square, by where the picture itself puts the coordinates. */
function centreOf(svg, [letter, digit]) {
	const xOf = wanted => Number(elementsOf(svg).find(({text}) => text === wanted).x);
	return `${xOf(letter)},${xOf('ABCDEFGH'[digit])}`;
}
const through = (svg, squares) =>
	squares
		.split(' ')
		.map(square => centreOf(svg, square))
		.join(' ');

test('a position may have queens that attack each other, and shows the line', async () => {
	const svg = await svgOf('queens --place B0,D2,A6');
	expect(textsOf(svg, 'desc')).toEqual(['Queens stand on B0 D2 A6.']);
	expect(linesOn(svg)).toEqual([through(svg, 'B0 D2')]);
});

test('a walk is a line through numbered squares, on a board with coordinates', async () => {
	const svg = await svgOf('knight -n 4 --moves A0,C1,D3');
	expect(linesOn(svg)).toEqual([through(svg, 'A0 C1 D3')]);
	expect(textsOf(svg).join('')).toBe('A0B1C2D3' + '012' + 'turn back' + 'Turning back: B2.');
});

test('a rejection shows its attack, and says so as the log does', async () => {
	const svg = await svgOf('queens -n 4 --step 12');
	expect(linesOn(svg)).toEqual([through(svg, 'C1 B2')]);
	expect(textsOf(svg).join(' ')).toContain('Step 12: B2 is attacked by C1 on a diagonal');
});

test.each([
	['queens', 'The board is empty.'],
	['knight', 'The board is empty.'],
	['knight --step 0', 'The knight visits A0.'],
	['queens --step 1858', 'Queens stand on A0 E1 H2 F3 C4 G5 B6 D7.'],
	['queens -n 4 --step 9999', 'Queens stand on C0 A1 D2 B3.'],
	['queens -n 4 --step 99999999999999999999', 'Queens stand on C0 A1 D2 B3.'],
	['queens -n 3 --step 9999', 'The board is empty.'],
	['queens --tree', 'A node for each placement: 2,057 nodes, 92 solutions.'],
	['queens -n 10 --tree --depth 2', 'A node for each placement: 35,539 nodes, 724 solutions.'],
	['queens -n 26 --tree --step 2', 'A node for each placement: 2 nodes, 0 solutions.'],
])('draw %s shows: %s', async (line, description) => {
	expect(textsOf(await svgOf(line), 'desc')).toEqual([description]);
});

test('the tree has the labels of the outline, and the pruned moves too', async () => {
	const outline = (await call('trace queens -n 6 --format tree --depth 2'.split(' '))).stdout;
	const labels = outline.trim().split(/\s+/).slice(1).sort();
	expect(
		textsOf(await svgOf('queens -n 6 --tree --depth 2'))
			.slice(0, labels.length)
			.sort(),
	).toEqual(labels);

	const steps = (await call('trace queens -n 6 --algorithm forward --format json'.split(' ')))
		.stdout;
	const pruned = textsOf(await svgOf('queens -n 6 --algorithm forward --tree')).filter(
		text => text === 'cut',
	);
	expect(pruned.length).toBe(steps.match(/"reject"/g).length);
});

test('a tree of 5,000 nodes is drawn, and one more is too many', async () => {
	const placements = (await call('trace queens -n 9 --format dot'.split(' '))).stdout.match(
		/(?<=-> n)\d+/g,
	);
	const last = await draw(`queens -n 9 --tree --step ${placements[4998]}`);
	const tooMany = await draw(`queens -n 9 --tree --step ${placements[4999]}`);
	expect([linesOn(last.stdout).length, tooMany.status]).toEqual([4999, 2]);
});

test.each([
	['', 'draw needs a game: write draw knight or draw queens.'],
	['queens -n 9 --tree', 'more than 5,000 nodes, too many to draw: fold it with --depth D'],
	['knight -n 26 --tree', 'fold it with --depth D'],
	['queens -n 10 --tree --depth 6', 'give a smaller --depth'],
	['queens -n 26 --algorithm brute --tree --depth 2', 'add --step K'],
	['queens --algorithm repair --tree', 'repair has no tree'],
	['queens --place A0,A1 --step 1', 'A0 attacks A1 on a column'],
	['queens --place A0,A1 --tree', 'A0 attacks A1 on a column'],
	['queens --place A0,C1,A0', 'In --place, A0 stands twice: name each square once.'],
	['queens --place A9', 'A9 is off the 8×8 board'],
	['knight --place A0', '--place is for draw queens'],
	['queens --step -1', '--step must be a whole number from 0 up'],
	['queens --step 5 --depth 2', '--depth folds a tree: use it with --tree.'],
	['queens --algorithm forward', 'add --step K or --tree'],
	[
		'queens --algorithm fewest --tree',
		'--algorithm must be plain, prune, order, forward, repair or brute',
	],
])('draw %s is refused in one sentence', async (line, cause) => {
	const {status, stdout, stderr} = await draw(line);
	expect({status, stdout, lines: stderr.split('\n').length}).toEqual({
		status: 2,
		stdout: '',
		lines: 2,
	});
	expect(stderr).toContain(cause);
});
