/** A save's cost, which should follow the size of the file and not the number of crosses. */
import {loadSource, millisecondsFor, percentile} from './support.js';

const [SIZE, STEPS] = [26, 2000];

export default async function* () {
	const {formatSave, parseSave, NOTHING_SAVED, newPosition, allSquares, toggleSquare} =
		await loadSource(`
		export * from './source/screen/storage/format.ts';
		export {NOTHING_SAVED} from './source/screen/state/state.ts';
		export {newPosition} from './source/screen/games/position.ts';
		export * from './source/engine/square.ts';`);

	/** A history whose every step puts on or clears one cross, among so many. */
	async function millisecondsToSave(count) {
		const squares = allSquares(SIZE).slice(0, count);
		const positions = [{...newPosition(SIZE), crosses: squares}];
		for (let step = 1; step < STEPS; step++) {
			const crosses = toggleSquare(positions.at(-1).crosses, squares[(step >> 1) % count]);
			positions.push({...positions.at(-1), crosses});
		}
		const queens = {...NOTHING_SAVED.games.queens, history: {positions, index: STEPS - 1}};
		const saved = {...NOTHING_SAVED, games: {...NOTHING_SAVED.games, queens}};
		if (!parseSave(formatSave(saved)).ok) throw new Error('The save does not open.');
		const times = [];
		while (times.length < 21) times.push(await millisecondsFor(() => formatSave(saved)));
		return percentile(times, 0.5);
	}

	const [few, many] = [await millisecondsToSave(2), await millisecondsToSave(SIZE * SIZE)];
	yield {
		name: 'a save of 2,000 steps with 676 crosses, to one with 2',
		value: `${(many / few).toFixed(1)}× (${many.toFixed(0)} ms)`,
		target: '≤ 2×',
		met: many <= 2 * few,
	};
}
