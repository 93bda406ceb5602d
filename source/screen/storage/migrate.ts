/**
 * Upgrades a save of version 1 or 2. Those versions did not mark where a game began, and had no
 * puzzle records, so both are worked out from the undo history.
 */
import {sameSquare} from '../../engine/square.ts';
import {hasPlayerMoves, type Game} from '../puzzles/game.ts';
import type {Puzzle} from '../puzzles/puzzle.ts';
import {recordKey, EMPTY_RECORD, formatPosition, type PuzzleRecord} from '../state/records.ts';
import type {PuzzleProgress} from '../state/state.ts';
import type {SavedProgress} from './schema.ts';

function goesOn(before: Game, game: Game): boolean {
	if (before.deal ?? game.deal) return recordKey(before) === recordKey(game);
	const was = before.moves[0];
	const is = game.moves[0];
	return before.size === game.size && (!was || (is !== undefined && sameSquare(was, is)));
}

export function migrate(
	{rules}: Puzzle,
	progress: PuzzleProgress,
	solved: SavedProgress['solved'],
): PuzzleProgress {
	const {games, index} = progress.history;
	// A puzzle's position is its last step. Steps that were undone count only if it has no others.
	const played = [...games.slice(index + 1), ...games.slice(0, index + 1)].filter(({deal}) => deal);
	const helped = new Set(played.filter(({assisted}) => assisted).map(recordKey));
	const latest = new Map(played.map((game, at) => [recordKey(game), {game, playedAt: at + 1}]));

	const attempts: Record<string, PuzzleRecord> = {};
	for (const [name, {game, playedAt}] of latest) {
		attempts[name] = {
			...EMPTY_RECORD,
			...formatPosition(game),
			playedAt,
			untimed: hasPlayerMoves(game),
			helps: Number(helped.has(name)),
			solved: rules.isOver(game) && rules.isSolved(game),
		};
	}
	for (const [name, how] of Object.entries(solved)) {
		const helps = Number(how === 'assisted');
		attempts[name] = {...(attempts[name] ?? EMPTY_RECORD), solved: true, helps};
	}
	const steps = games.map((game, at) => ({
		...game,
		assisted: game.assisted && !game.deal,
		begins: (at > 0 && !goesOn(games[at - 1]!, game)) || undefined,
	}));
	return {...progress, attempts, history: {games: steps, index}};
}
