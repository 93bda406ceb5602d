/** The time to deal a puzzle. */
import {loadSource, slowestOf} from './support.js';

export default async function* () {
	const {dealPuzzle} = await loadSource(`export * from './source/engine/queens/deal.ts';`);
	const deal = await slowestOf(1100, index => dealPuzzle(4 + (index % 11), String(index)));
	yield {
		name: 'slowest of 1,100 dealt puzzles, sizes 4 to 14',
		value: `${deal.toFixed(0)} ms`,
		target: '≤ 1 s',
		met: deal <= 1000,
	};
}
