/** What a step of a queens' search looks like on the board. */
import type {QueensEvent} from '../../../engine/queens/events.ts';
import {forwardChecking, openRows} from '../../../engine/queens/forward-checking.ts';
import {conflictsAlong, minConflicts} from '../../../engine/queens/min-conflicts.ts';
import {attackOn, squaresOfRow} from '../../../engine/queens/rules.ts';
import type {Search} from '../../../engine/search/search.ts';
import {sameSquare, type Square} from '../../../engine/square.ts';
import type {Scene} from '../scene.ts';
import {markLine, queensScene} from './scene.ts';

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

/** Forward checking takes the row with the fewest safe squares. */
function noteSafeSquares(scene: Scene, queens: readonly Square[]): void {
	for (const [index, {row, options}] of openRows(scene.size, queens).entries()) {
		scene.rowNotes.set(row, {text: String(options.length), lit: index === 0});
	}
}

/** Repair takes the square of its row with the fewest conflicts. */
function noteConflicts(scene: Scene, queens: readonly Square[], mended: Square): void {
	for (const {square, attackers} of conflictsAlong(scene.size, queens, mended.row)) {
		const figure = String(attackers);
		if (sameSquare(square, mended)) scene.put(square, {...scene.at(square)!, caption: figure});
		else scene.put(square, {mark: 'figure', label: figure});
	}
}

export function searchScene(
	{algorithm, problem}: Search<QueensEvent>,
	queens: readonly Square[],
	event: QueensEvent | undefined,
): Scene {
	const scene = queensScene(problem.size, queens, problem.fixed);
	if (event) markEvent(scene, queens, event);
	if (algorithm === forwardChecking) noteSafeSquares(scene, queens);
	if (algorithm === minConflicts && event && 'square' in event) {
		noteConflicts(scene, queens, event.square);
	}
	return scene;
}
