/** How the knight's searches are shown and put into words. */
import {ALGORITHMS} from '../../../engine/algorithms.ts';
import type {KnightEvent} from '../../../engine/knight/events.ts';
import {fewestMovesFirst} from '../../../engine/knight/fewest-moves.ts';
import {legalMoves, movesOnward} from '../../../engine/knight/rules.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {accept} from '../../../engine/result.ts';
import type {Square} from '../../../engine/square.ts';
import {narrateKnight} from '../../../text/steps.ts';
import {formatNumber, plural} from '../../../text/words.ts';
import type {Solver} from '../solver.ts';
import type {Scene} from '../scene.ts';
import {span, type Span} from '../spans.ts';
import {outlookOf} from './outlook.ts';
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

/** Fewest moves first takes the leap with the fewest moves onward. */
function noteOnwardMoves(scene: Scene, path: readonly Square[]): void {
	const {size} = scene;
	for (const square of legalMoves({size, path})) {
		const figure = String(movesOnward({size, path}, square));
		const spot = scene.at(square);
		scene.put(square, spot ? {...spot, caption: figure} : {mark: 'figure', label: `(${figure})`});
	}
}

export const knightSolver: Solver<KnightEvent> = {
	algorithms: ALGORITHMS.knight,
	solutionName: 'longest walk',
	problem: ({size, moves}, cursor) => accept({size, fixed: moves.length > 0 ? moves : [cursor]}),
	mostPieces: size => size * size,

	scene({algorithm, problem: {size}}, path, event) {
		const scene = walkScene(size, path, event?.kind === 'solution' || event?.kind === 'end');
		if (event) markEvent(scene, path.at(-1)!, event);
		if (algorithm === fewestMovesFirst) noteOnwardMoves(scene, path);
		return scene;
	},
	call: (_, path) => `walk(${formatSquare(path.at(-1)!)})`,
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
	gallery: ({finds, solutions}) => ({
		title: finds.length < solutions ? 'Latest record walks' : 'Record walks',
		exhibits: finds.map(({pieces, step}, index) => ({
			caption: `step ${formatNumber(step)}`,
			description: `${plural(pieces.length, 'square')}, to ${formatSquare(pieces.at(-1)!)}`,
			isLatest: index === finds.length - 1,
			step,
		})),
	}),
	// A search that is cut short cannot tell that its best is the longest, but the coach's may.
	race({size, fixed}, surveys, coach) {
		const isComplete = surveys.some(({finished}) => finished);
		const outlook = isComplete ? undefined : outlookOf({size, path: fixed}, coach);
		const longest = Math.max(outlook?.squares ?? 0, ...surveys.map(({last}) => last?.pieces ?? 0));
		const isProven = isComplete || longest === outlook?.upperBound;
		return {
			labels: [isProven ? 'longest walk' : 'best found', 'the proof'],
			answerIn: ({last}) => (last?.pieces === longest ? last : undefined),
			remark: longest
				? `The ${isProven ? 'longest walk' : 'best found'} has ${plural(longest, 'square')}.`
				: undefined,
		};
	},
};
