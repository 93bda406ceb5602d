import {
	attackingPairs,
	attackOn,
	isSolved,
	squaresCrossed,
	type Attack,
} from '../../engine/queens/rules.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {Scene} from './scene.ts';

/** A pinned queen keeps this glyph whatever else is going on. */
const PINNED = '♕';

function glyphAlong({from, to, line}: Attack): string {
	if (line !== 'diagonal') return line === 'row' ? '─' : '│';
	return (to.row - from.row) * (to.col - from.col) > 0 ? '╲' : '╱';
}

/** Draws the line of an attack over the empty squares that it crosses. */
export function markLine(scene: Scene, attack: Attack): void {
	scene.strokes.push({kind: 'attack', from: attack.from, to: attack.to});
	for (const square of squaresCrossed(attack)) {
		const mark = scene.at(square)?.mark;
		if (!mark || mark === 'attacked') {
			scene.put(square, {mark: 'crossed', label: glyphAlong(attack)});
		}
	}
}

/** The queens, the squares that they attack, and their conflicts. */
export function queensScene(
	size: number,
	queens: readonly Square[],
	pinned: readonly Square[],
): Scene {
	const scene = new Scene(size);
	const solved = isSolved(size, queens);
	for (const square of solved ? [] : allSquares(size)) {
		if (attackOn(queens, square)) scene.put(square, {mark: 'attacked'});
	}
	for (const queen of queens) {
		scene.put(
			queen,
			includesSquare(pinned, queen) ? {mark: 'pinned', label: PINNED} : {mark: 'piece'},
		);
		if (solved) scene.remark(queen, 'solved');
	}
	for (const attack of attackingPairs(queens)) {
		markLine(scene, attack);
		scene.remark(attack.from, 'conflict');
		scene.remark(attack.to, 'conflict');
	}
	return scene;
}
