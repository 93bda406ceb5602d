/** The steppers and the timeline on their own, and the time to deal a puzzle. */
import {build} from 'esbuild';
import {ROOT} from '../test/support/terminal.js';
import {millisecondsFor} from './support.js';

const STEPS = 100_000_000;
const FRAME_MS = 1000 / 60;

/** The library does not export these, so they are built from the source. */
async function loadEngine() {
	const contents = `
		export {Timeline} from './source/engine/search/timeline.ts';
		export {PUZZLES} from './source/game/puzzles/index.ts';`;
	const {outputFiles} = await build({
		stdin: {contents, resolveDir: ROOT},
		bundle: true,
		format: 'esm',
		write: false,
	});
	return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

async function slowestOf(count, work) {
	let slowest = 0;
	for (let index = 0; index < count; index++) {
		slowest = Math.max(slowest, await millisecondsFor(() => work(index)));
	}
	return slowest;
}

export default async function* () {
	const {Timeline, PUZZLES} = await loadEngine();
	for (const [puzzle, fixed] of [
		['queens', []],
		['knight', [{row: 0, col: 0}]],
	]) {
		const timeline = new Timeline(PUZZLES[puzzle].solver.algorithms[0], {size: 16, fixed});
		const goTo = step => {
			while (!timeline.seek(step));
			timeline.frame();
		};
		const millions = STEPS / 1000 / (await millisecondsFor(() => goTo(STEPS)));
		yield {
			name: `plain steps a second, ${puzzle} 16×16`,
			value: `${millions.toFixed(0)} million`,
			target: '≥ 5 million',
			met: millions >= 5,
		};

		const back = await slowestOf(10_000, index => goTo(STEPS - 1 - index));
		yield {
			name: `slowest of 10,000 steps back from step 100,000,000, ${puzzle}`,
			value: `${back.toFixed(1)} ms`,
			target: '≤ 1 frame of 60 Hz',
			met: back <= FRAME_MS,
		};
	}

	const deal = await slowestOf(1100, index => PUZZLES.queens.deal(4 + (index % 11), String(index)));
	yield {
		name: 'slowest of 1,100 dealt puzzles, sizes 4 to 14',
		value: `${deal.toFixed(0)} ms`,
		target: '≤ 1 s',
		met: deal <= 1000,
	};
}
