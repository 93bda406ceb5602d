/** How the knight's searches are shown and put into words. */
import {ALGORITHMS} from '../../../engine/algorithms.ts';
import type {KnightEvent} from '../../../engine/knight/events.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {accept} from '../../../engine/result.ts';
import type {Square} from '../../../engine/square.ts';
import {narrateKnight} from '../../../text/steps.ts';
import {formatNumber, plural} from '../../../text/words.ts';
import type {Solver} from '../puzzle.ts';
import type {Scene} from '../scene.ts';
import {span, type Span} from '../spans.ts';
import {walkScene} from './scene.ts';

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

export const knightSolver: Solver<KnightEvent> = {
	algorithms: ALGORITHMS.knight,
	solutionName: 'longest walk',
	problem: ({size, moves}, cursor) => accept({size, fixed: moves.length > 0 ? moves : [cursor]}),
	scene({size}, path, event) {
		const scene = walkScene(size, path, event?.kind === 'solution' || event?.kind === 'end');
		if (event) markEvent(scene, path.at(-1)!, event);
		return scene;
	},
	narrate: narrateKnight,
	findings: ({finds, solutions, deadEnds}) => [
		`Longest: ${finds.at(-1)?.pieces.length ?? 0}`,
		`Walks: ${formatNumber(solutions + deadEnds)}`,
	],
	conclusion({fixed}, {pieces}): Span[] {
		const from = fixed.length > 1 ? 'your position' : formatSquare(fixed[0]!);
		return [
			span(
				`The longest walk from ${from} has ${plural(pieces.length, 'square')}, and is on the board.`,
			),
		];
	},
	remark: ({pieces}) => `${pieces} sq`,
};
