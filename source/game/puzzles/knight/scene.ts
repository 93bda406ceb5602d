import type {Square} from '../../../engine/square.ts';
import {Scene} from '../scene.ts';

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
