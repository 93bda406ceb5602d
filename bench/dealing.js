/** The time to deal a puzzle, and to give a tip in one. */
import {loadSource, millisecondsFor, slowestOf, withApp} from './support.js';

const DEALS = 1000;
const TIPS = 100;
const TIPS_ON_SCREEN = 20;
const FRAME_MS = 1000 / 60;

/** Every size of the range in turn, each time with another seed. */
async function slowestDeal(name, {min, max}, deal) {
	const slowest = await slowestOf(DEALS, seed =>
		deal(min + (seed % (max - min + 1)), String(seed)),
	);
	return {
		name: `slowest of 1,000 deals, ${name}, sizes ${min} to ${max}`,
		value: `${slowest.toFixed(0)} ms`,
		target: '≤ 1 s',
		met: slowest <= 1000,
	};
}

/** In a fresh process each time, from the key to the tip on the screen. The first `t` only warns. */
async function firstKnightTip() {
	let slowest = 0;
	for (let seed = 0; seed < TIPS_ON_SCREEN; seed++) {
		const time = await withApp(`knight -n 12 --level hard --puzzle ${seed}`, {}, async app => {
			await app.press('t', 'Press t again');
			return millisecondsFor(() => app.press('t', 'Tip: '));
		});
		slowest = Math.max(slowest, time);
	}
	return {
		name: `slowest first tip of ${TIPS_ON_SCREEN} hard knight puzzles, 12×12, from key to screen`,
		value: `${slowest.toFixed(0)} ms`,
		target: '≤ 0.3 s',
		met: slowest <= 300,
	};
}

export default async function* () {
	const engine = await loadSource(`
		export * from './source/engine/puzzles.ts';
		export * from './source/engine/levels.ts';
		export * from './source/engine/queens/ungraded.ts';
		export * from './source/engine/queens/graded.ts';
		export * from './source/engine/queens/tip.ts';`);

	yield slowestDeal('ungraded queens', engine.UNGRADED_QUEENS_SIZES, engine.dealUngradedQueens);
	for (const [game, dealers] of Object.entries(engine.DEALERS)) {
		for (const [kind, {sizes, deal}] of Object.entries(dealers)) {
			for (const level of engine.LEVELS) {
				yield slowestDeal(`${level} ${game} (${kind})`, sizes[level], (size, seed) =>
					deal(size, seed, level),
				);
			}
		}
	}

	const puzzles = Array.from({length: TIPS}, (_, seed) =>
		engine.dealGradedQueens(26, String(seed), 'hard'),
	);
	const tip = await slowestOf(TIPS, at =>
		engine.findGradedTip({size: 26}, puzzles[at], puzzles[at], []),
	);
	yield {
		name: `slowest first tip of ${TIPS} hard queens puzzles, 26×26`,
		value: `${tip.toFixed(1)} ms`,
		target: '≤ 1 frame of 60 Hz',
		met: tip <= FRAME_MS,
	};
	yield firstKnightTip();
}
