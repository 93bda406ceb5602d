/** A run of solves without help earns the offer of the next level. */
import {LEVELS} from '../../engine/levels.ts';
import {canDeal} from '../../engine/puzzles.ts';
import type {LevelOffer} from '../games/game.ts';
import {listPuzzleRecords, recordKey} from './records.ts';
import {gameOf, positionOf, progressOf, type State} from './state.ts';

/** How many puzzles in a row must be solved without help. */
const RUN_LENGTH = 3;

/**
 * The next level, if the puzzle on the board ends a run at its own. Help in any puzzle of this game
 * ends a run, but a puzzle that is only left unfinished does not.
 */
export function findLevelOffer(state: State): LevelOffer | undefined {
	const position = positionOf(state);
	const solvedLevel = position.deal?.level;
	const level = solvedLevel && LEVELS[LEVELS.indexOf(solvedLevel) + 1];
	const {rules} = gameOf(state);
	if (!level || !rules.isOver(position) || !rules.isSolved(position)) return undefined;

	const latestFirst = listPuzzleRecords(progressOf(state))
		.filter(({solved, helps}) => solved || helps > 0)
		.sort((a, b) => b.playedAt - a.playedAt);
	const end = latestFirst.findIndex(record => record.helps > 0 || record.level !== solvedLevel);
	const run = end < 0 ? latestFirst.length : end;
	const isEarned = run >= RUN_LENGTH && latestFirst[0]!.key === recordKey(position);
	const kinds = [state.settings.kind, 'given'] as const;
	const canBeDealt = kinds.some(kind => canDeal(state.game, {size: position.size, level, kind}));
	return isEarned && canBeDealt ? {run, level} : undefined;
}
