/** The knight's board: a walk, the moves that it may make next, and a step of a search. */
import type {KnightEvent} from '../../engine/knight/events.ts';
import {legalMoves, listTurnsBack, type Walk} from '../../engine/knight/rules.ts';
import type {Search} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import {Scene} from './scene.ts';

/** The knight and its numbered trail. The `dealt` squares are walls, except the last leap. */
export function walkScene({path, ...board}: Walk, dealt = 0, isBest = false): Scene {
	const scene = new Scene(board);
	const walls = Math.max(0, dealt - 2);
	for (const square of path.slice(0, walls)) scene.put(square, {mark: 'wall'});
	for (let step = walls; step < path.length; step++) {
		scene.put(path[step]!, {mark: isBest ? 'best-trail' : 'trail', step});
	}
	scene.connect('trail', path.slice(walls));
	const cameFrom = path.at(-2);
	const knight = path.at(-1);
	if (cameFrom && !isBest) scene.changeMark(cameFrom, 'came-from');
	if (knight) scene.changeMark(knight, isBest ? 'solved' : 'piece');
	return scene;
}

/** A walk with its legal moves and its turns back. */
export function movesScene(walk: Walk, dealt = 0, isBest = false): Scene {
	const scene = walkScene(walk, dealt, isBest);
	for (const square of walk.path.length > 0 ? legalMoves(walk) : []) {
		scene.put(square, {mark: 'target'});
	}
	for (const square of listTurnsBack(walk)) scene.put(square, {mark: 'turn-back'});
	return scene;
}

function markEvent(scene: Scene, knight: Square, event: KnightEvent): void {
	if (event.kind === 'try') {
		scene.changeMark(event.square, 'tried');
		scene.connect('supposed', [knight, event.square]);
	} else if (event.kind === 'backtrack') {
		scene.put(event.square, {mark: 'lifted'});
		scene.connect('undo', [event.square, knight]);
	} else if (event.kind === 'dead-end') {
		scene.changeMark(knight, 'conflict');
	} else if (event.kind === 'reject') {
		if (event.why === 'hopeless') {
			scene.put(event.square, {mark: 'hopeless', label: `≤${event.bound}`});
		} else if (event.refusal.kind === 'turn-back') {
			scene.put(event.square, {mark: 'rejected'});
			scene.changeMark(event.refusal.cameFrom, 'culprit');
			scene.connect('attack', [event.refusal.cameFrom, knight]);
		} else {
			scene.changeMark(event.square, event.refusal.kind === 'visited' ? 'revisit' : 'rejected');
		}
		scene.connect('attack', [knight, event.square]);
	}
}

export function knightSearchScene(
	{algorithm, problem: {size, holes}}: Search,
	pieces: readonly Square[],
	event: KnightEvent | undefined,
	dealt = 0,
): Scene {
	const isRecord = event?.kind === 'solution' || event?.kind === 'end';
	const scene = walkScene({size, holes, path: pieces}, dealt, isRecord);
	if (event) markEvent(scene, pieces.at(-1)!, event);
	// Brackets keep these numbers from being mistaken for step numbers.
	scene.showHeuristicValues(
		algorithm.heuristic?.values({size, holes, pieces}, event) ?? [],
		value => `(${value})`,
	);
	return scene;
}
