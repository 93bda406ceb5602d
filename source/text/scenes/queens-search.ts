/** What a step of a queens' search looks like on the board. */
import type {QueensEvent} from '../../engine/queens/events.ts';
import {attackOn, squaresOfRow} from '../../engine/queens/rules.ts';
import type {Search} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import {markLine, queensScene} from './queens.ts';
import type {Scene} from './scene.ts';

function blockRow(scene: Scene, row: number): void {
	for (const square of squaresOfRow(scene.size, row)) scene.put(square, {mark: 'blocked'});
}

function markRejection(
	scene: Scene,
	queens: readonly Square[],
	event: Extract<QueensEvent, {kind: 'reject'}>,
): void {
	if (event.why === 'attacked') {
		markLine(scene, event.attack);
		scene.remark(event.attack.from, 'conflict');
	} else {
		// Show how this queen would take each of the starved row's last safe squares.
		blockRow(scene, event.row);
		for (const square of squaresOfRow(scene.size, event.row)) {
			if (attackOn(queens, square)) continue;
			markLine(scene, attackOn([event.square], square)!);
			scene.put(square, {mark: 'crossed', label: '×'});
		}
	}
	scene.put(event.square, {mark: 'rejected'});
}

function markEvent(scene: Scene, queens: readonly Square[], event: QueensEvent): void {
	if (event.kind === 'try') scene.put(event.square, {mark: 'tried'});
	if (event.kind === 'reject') markRejection(scene, queens, event);
	if (event.kind === 'place' && !attackOn(queens, event.square)) {
		scene.put(event.square, {mark: 'placed'});
	}
	if (event.kind === 'backtrack') {
		if ('row' in event) blockRow(scene, event.row);
		if ('attack' in event) markLine(scene, event.attack);
		scene.put(event.square, {mark: 'lifted'});
	}
}

export function queensSearchScene(
	{algorithm, problem: {size, fixed}}: Search,
	pieces: readonly Square[],
	event: QueensEvent | undefined,
): Scene {
	const scene = queensScene(size, pieces, fixed);
	if (event) markEvent(scene, pieces, event);
	scene.showFigures(algorithm.choosesBy?.figures({size, pieces}, event) ?? []);
	return scene;
}
