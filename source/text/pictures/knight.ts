/** What is drawn on the knight's board: a numbered walk, and what a step of a search did to it. */
import type {KnightEvent} from '../../engine/knight/events.ts';
import type {Square} from '../../engine/square.ts';
import {badge, line, piece, stop} from './board.ts';
import {COLOURS, EVENT_COLOURS} from './svg.ts';

/** The leap that a step looked at or took back, after the leap before it if that forbids it. */
function leapOf(event: KnightEvent, knight: Square): Square[] {
	if (event.kind !== 'try' && event.kind !== 'reject' && event.kind !== 'backtrack') return [];
	const before = 'refusal' in event && 'cameFrom' in event.refusal ? [event.refusal.cameFrom] : [];
	return [...before, knight, event.square];
}

export function knightShapes(path: readonly Square[], event: KnightEvent | undefined): string[] {
	const knight = path.at(-1);
	if (!knight) return [];
	const isRecord = event?.kind === 'solution' || event?.kind === 'end';
	const colour = isRecord ? COLOURS.good : COLOURS.accent;
	const leap = event ? leapOf(event, knight) : [];
	return [
		line(path, colour, 'solid'),
		...(event && leap.length > 0 ? [line(leap, EVENT_COLOURS[event.kind], 'dashed')] : []),
		...path.slice(0, -1).flatMap((square, move) => stop(square, move, colour, move === 0)),
		piece('knight', knight, isRecord ? colour : COLOURS.ink),
		...badge(knight, String(path.length - 1), colour, 'top'),
	];
}
