import {expect, test} from 'vitest';
import {comparisonLines} from '../../../source/screen/layout/comparison-lines.ts';
import {
	compareAlgorithms,
	comparisonSentences,
	formatShare,
} from '../../../source/screen/layout/comparison.ts';
import {openSearch} from '../../support/app.ts';

const compared = new Map();

function tableFor(search, ids) {
	if (!compared.has(search)) compared.set(search, openSearch(search).press('V V').think(40_000));
	const app = compared.get(search);
	const lesson = ids && {card: {compared: ids}};
	return compareAlgorithms({...app.state, lesson}, app.tab.watch);
}

const draw = (table, width, height) =>
	comparisonLines(table, {width, height}).map(line =>
		line
			.map(({text}) => text)
			.join('')
			.trimEnd(),
	);

const FOUR = ['plain', 'prune', 'order', 'forward'];

test('each version has a bar in proportion to its placements, and its share of plain', () => {
	expect(draw(tableFor('queens 8 plain 0', FOUR), 36, 13)).toEqual([
		'To find one solution        of plain',
		'▸ Plain    ▇▇▇▇▇▇▇▇▇▇▇▇▇   113  100%',
		'  Pruning  ▇▇▇▇▇▇           53   47%',
		'  Ordering ▇▇▇▇▇▇▇▇▇        75   66%',
		'  Both     ▇▇▇▇▇▇           52   46%',
		'',
		'To find all solutions       of plain',
		'▸ Plain    ▇▇▇▇▇▇▇▇▇▇▇▇▇ 2,056  100%',
		'  Pruning  ▇▇▇▇▇▇▇       1,164   57%',
		'  Ordering ▇▇▇▇▇▇▇▇▇     1,360   66%',
		'  Both     ▇▇▇▇▇▇▇       1,068   52%',
	]);
});

test.each([1, 2, 3])('with the first %i shown, no line moves or changes its scale', count => {
	const whole = draw(tableFor('queens 8 plain 0', FOUR), 36, 13);
	const hidden = ['Pruning', 'Ordering', 'Both'].slice(count - 1);
	const table = tableFor('queens 8 plain 0', FOUR.slice(0, count));
	expect(draw(table, 36, 13)).toEqual(
		whole.map(line => (hidden.some(name => line.includes(name)) ? '' : line)),
	);
	expect(comparisonSentences(table).join(' ')).not.toMatch(
		count < 3 ? /ordering/i : /and ordering/,
	);
});

test('plain sets the scale even when it is not shown', () => {
	expect(draw(tableFor('queens 8 plain 0', ['prune']), 36, 13)).toContain(
		'  Pruning  ▇▇▇▇▇▇▇       1,164   57%',
	);
});

test.each([
	['queens 8 plain 0', 'Plain'],
	['queens 8 brute 0', 'Brute force'],
	['queens 3 forward 0', 'Both'],
	['knight 6 order 0', 'Ordering'],
])('%s fits any panel, and keeps the watched algorithm in sight', (search, name) => {
	for (const width of [32, 36, 41, 59]) {
		for (let height = 3; height < 24; height++) {
			const lines = draw(tableFor(search), width, height);
			expect(lines.length).toBeLessThanOrEqual(height);
			expect(lines.filter(({length}) => length > width)).toEqual([]);
			expect(lines.join('\n')).toContain(`▸ ${name}`);
		}
	}
});

test.each([
	[{placements: 1}, {placements: 1000}, '<1%'],
	[{placements: 150}, {placements: 100}, '150%'],
	[{placements: 20}, {placements: 1000, isOver: true}, '<3%'],
	[{placements: 2000}, {placements: 1000, isOver: true}, ''],
	[{placements: 2000, isOver: true}, {placements: 1000}, '>200%'],
	[{placements: 20, isOver: true}, {placements: 1000, isOver: true}, ''],
	[{placements: 0}, {placements: 0}, ''],
	[{}, {placements: 5}, ''],
])('the share of %j in %j claims only what is known: %j', (count, plain, share) => {
	expect(formatShare(count, plain)).toBe(share);
});

test('a screen reader hears each figure with its share', () => {
	expect(comparisonSentences(tableFor('queens 8 plain 0'))[1]).toMatch(
		/^Placements needed to find all solutions\. Plain backtracking: 2,056\. Pruning only: 1,164, which is 57% of plain\. .* Min-conflicts repair: cannot\./,
	);
});
