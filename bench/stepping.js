/** The steppers and the timeline on their own. */
import {loadSource, millisecondsFor, slowestOf} from './support.js';

const STEPS = 100_000_000;
const FRAME_MS = 1000 / 60;

export default async function* () {
	const {Timeline, ALGORITHMS, findAlgorithm} = await loadSource(`
		export {Timeline} from './source/engine/search/timeline.ts';
		export * from './source/engine/algorithms.ts';`);
	for (const [game, fixed] of [
		['queens', []],
		['knight', [{row: 0, col: 0}]],
	]) {
		const timeline = new Timeline(findAlgorithm(ALGORITHMS[game]), {size: 16, fixed});
		const goTo = step => {
			while (!timeline.seek(step));
			timeline.frame();
		};
		const millions = STEPS / 1000 / (await millisecondsFor(() => goTo(STEPS)));
		yield {
			name: `plain steps a second, ${game} 16×16`,
			value: `${millions.toFixed(0)} million`,
			target: '≥ 5 million',
			met: millions >= 5,
		};

		const back = await slowestOf(10_000, index => goTo(STEPS - 1 - index));
		yield {
			name: `slowest of 10,000 steps back from step 100,000,000, ${game}`,
			value: `${back.toFixed(1)} ms`,
			target: '≤ 1 frame of 60 Hz',
			met: back <= FRAME_MS,
		};
	}
}
