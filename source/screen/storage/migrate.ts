/**
 * Upgrades a save of version 1 or 2. Those versions did not mark where a game began, and had no
 * puzzle records, so both are worked out from the undo history.
 */
import {sameSquare} from '../../engine/square.ts';
import {hasPlayerMoves, type Position} from '../games/position.ts';
import type {Game} from '../games/game.ts';
import {recordKey, EMPTY_RECORD, formatPosition, type PuzzleRecord} from '../state/records.ts';
import type {GameProgress} from '../state/state.ts';
import type {SavedProgress} from './schema.ts';

function goesOn(before: Position, position: Position): boolean {
	if (before.deal ?? position.deal) return recordKey(before) === recordKey(position);
	const was = before.moves[0];
	const is = position.moves[0];
	return before.size === position.size && (!was || (is !== undefined && sameSquare(was, is)));
}

export function migrate(
	{rules}: Game,
	progress: GameProgress,
	solved: SavedProgress['solved'],
): GameProgress {
	const {positions, index} = progress.history;
	// A puzzle's position is its last step. Steps that were undone count only if it has no others.
	const played = [...positions.slice(index + 1), ...positions.slice(0, index + 1)].filter(
		({deal}) => deal,
	);
	const helped = new Set(played.filter(({assisted}) => assisted).map(recordKey));
	const latest = new Map(
		played.map((position, at) => [recordKey(position), {position, playedAt: at + 1}]),
	);

	const attempts: Record<string, PuzzleRecord> = {};
	for (const [name, {position, playedAt}] of latest) {
		attempts[name] = {
			...EMPTY_RECORD,
			...formatPosition(position),
			playedAt,
			untimed: hasPlayerMoves(position),
			helps: Number(helped.has(name)),
			solved: rules.isOver(position) && rules.isSolved(position),
		};
	}
	for (const [name, how] of Object.entries(solved)) {
		const helps = Number(how === 'assisted');
		attempts[name] = {...(attempts[name] ?? EMPTY_RECORD), solved: true, helps};
	}
	const steps = positions.map((position, at) => ({
		...position,
		assisted: position.assisted && !position.deal,
		begins: (at > 0 && !goesOn(positions[at - 1]!, position)) || undefined,
	}));
	return {...progress, attempts, history: {positions: steps, index}};
}
