import type {KnightEvent} from '../../engine/knight/events.ts';
import type {Search} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import {Scene} from './scene.ts';

/** The start, the numbered trail and the knight. */
export function walkScene(size: number, path: readonly Square[], triumphant = false): Scene {
	const scene = new Scene(size);
	for (const [step, square] of path.entries()) {
		scene.put(square, {
			mark: triumphant ? 'best-trail' : 'trail',
			label: step === 0 ? 'k' : String(step),
		});
		if (step > 0) scene.strokes.push({kind: 'trail', from: path[step - 1]!, to: square});
	}
	const cameFrom = path.at(-2);
	if (cameFrom && !triumphant) scene.remark(cameFrom, 'came-from');
	const knight = path.at(-1);
	if (knight) scene.put(knight, {mark: triumphant ? 'solved' : 'piece'});
	return scene;
}

function markEvent(scene: Scene, knight: Square, event: KnightEvent): void {
	if (event.kind === 'try') {
		scene.remark(event.square, 'tried');
	} else if (event.kind === 'backtrack') {
		scene.put(event.square, {mark: 'lifted'});
		scene.strokes.push({kind: 'undo', from: event.square, to: knight});
	} else if (event.kind === 'dead-end') {
		scene.put(knight, {mark: 'conflict'});
	} else if (event.kind === 'reject') {
		scene.strokes.push({kind: 'attack', from: knight, to: event.square});
		if (event.why === 'hopeless') {
			scene.put(event.square, {mark: 'hopeless'});
		} else if (event.refusal.kind === 'turn-back') {
			scene.put(event.square, {mark: 'rejected'});
			scene.remark(event.refusal.cameFrom, 'culprit');
			scene.strokes.push({kind: 'attack', from: event.refusal.cameFrom, to: knight});
		} else {
			scene.remark(event.square, 'revisit');
		}
	}
}

export function knightSearchScene(
	{algorithm, problem: {size}}: Search,
	pieces: readonly Square[],
	event: KnightEvent | undefined,
): Scene {
	const scene = walkScene(size, pieces, event?.kind === 'solution' || event?.kind === 'end');
	if (event) markEvent(scene, pieces.at(-1)!, event);
	// The brackets tell a figure from the number of a step.
	scene.showFigures(
		algorithm.choosesBy?.figures({size, pieces}, event) ?? [],
		value => `(${value})`,
	);
	return scene;
}
