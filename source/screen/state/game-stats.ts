/**
 * Updates the records of the game on the board: its help, its time, its position and its result. A
 * game counts as assisted only when the player asks for help in it.
 */
import {hasHoles} from '../../engine/board.ts';
import {isDate, streaks} from '../../engine/streaks.ts';
import {clamp} from '../geometry.ts';
import type {Position} from '../games/position.ts';
import {GAME_NAMES} from '../games/index.ts';
import type {CoachOptions, GameStats} from '../games/game.ts';
import {describeAssistance} from '../games/describe-stats.ts';
import {findGameRange} from './history.ts';
import {findLevelOffer} from './level-offer.ts';
import {
	mergeRecords,
	recordKey,
	NO_RECORDS,
	EMPTY_RECORD,
	formatPosition,
	type PuzzleRecord,
	type Records,
} from './records.ts';
import {
	positionOf,
	isBoardVisible,
	progressOf,
	gameOf,
	tabOf,
	showNotice,
	withProgress,
	type Clock,
	type State,
} from './state.ts';

/** A longer wait between keys is a break, and counts as this much. */
const MAX_THINKING_MS = 60_000;

/** The record of the puzzle on the board, if the game is one. */
export function puzzleRecordOf(state: State): PuzzleRecord | undefined {
	const position = positionOf(state);
	return position.deal && (progressOf(state).attempts[recordKey(position)] ?? EMPTY_RECORD);
}

function withPuzzleRecord(state: State, changes: Partial<PuzzleRecord>): State {
	const position = positionOf(state);
	const before = puzzleRecordOf(state)!;
	if (before.solved) return state;
	const daily = before.daily || position.deal!.seed === state.clock.today;
	const attempts = {
		...progressOf(state).attempts,
		[recordKey(position)]: {...before, daily, ...changes},
	};
	return withProgress(state, {attempts});
}

/** The dates on which a daily puzzle of either game counts as solved. */
export const listEarnedDays = ({games}: State): string[] =>
	GAME_NAMES.flatMap(id => games[id].days);

export const countStreaks = (state: State): ReturnType<typeof streaks> =>
	streaks(listEarnedDays(state), state.clock.today);

export function computeGameStats(state: State): GameStats {
	const position = positionOf(state);
	const record = puzzleRecordOf(state);
	if (record) {
		const streak = record.solved ? countStreaks(state).current : 0;
		return {assisted: record.helps > 0, puzzle: {...record, streak, offer: findLevelOffer(state)}};
	}
	return {
		assisted: position.assisted,
		best: progressOf(state).bests[recordKey(position)],
		awaitsLive: state.settings.live && !position.assisted && position.moves.length === 0,
	};
}

/**
 * What the coach shows now. In a free game the live coach starts with the first move, because that
 * move marks the game as assisted.
 */
export function getCoachOptions(state: State): CoachOptions {
	const position = positionOf(state);
	const {goal, live} = state.settings;
	const isLive = position.deal
		? tabOf(state).liveIn === recordKey(position)
		: live && position.assisted;
	return {hasGoal: goal === 'shown', isLive};
}

/**
 * Records a request for help. A free game marks every undo step, so undo cannot remove the mark.
 */
export function countHelp(state: State): State {
	const record = puzzleRecordOf(state);
	if (record) return withPuzzleRecord(state, {helps: record.helps + 1});
	if (positionOf(state).assisted) return state;
	const {history} = progressOf(state);
	const [first, last] = findGameRange(history);
	const positions = history.positions.map((position, at) =>
		at < first || at > last || position.assisted ? position : {...position, assisted: true},
	);
	return withProgress(state, {history: {...history, positions}});
}

function wouldSpoilRecord(state: State): boolean {
	const record = puzzleRecordOf(state);
	if (record) return !record.solved && record.helps === 0;
	return !positionOf(state).assisted && !hasHoles(positionOf(state)) && 'walking' in gameOf(state);
}

/**
 * Gives help. If the help would spoil a record, the key must be pressed a second time to confirm it.
 * In a puzzle, the same key in the same position counts as one help, however often it is pressed.
 */
export function askForHelp(state: State, key: string, give: (state: State) => State): State {
	if (wouldSpoilRecord(state) && state.warnedKey !== key) {
		return showNotice(
			{...state, warnedKey: key},
			`Press ${key} again: this game will count as assisted.`,
		);
	}
	const position = positionOf(state);
	if (!position.deal) return give(countHelp(state));
	const help = JSON.stringify([key, state.game, recordKey(position), formatPosition(position)]);
	if (state.helpsGiven.includes(help)) return give(state);
	return give(countHelp({...state, helpsGiven: [...state.helpsGiven, help]}));
}

/** Updates the clock, and adds the time to the dealt puzzle if the player could see it. */
export function advanceClock(state: State, clock: Clock): State {
	const record = puzzleRecordOf(state);
	const isTimed =
		record && !record.solved && !record.untimed && isBoardVisible(state) && !state.clock.isAway;
	if (!isTimed) return {...state, clock};
	const ms = record.ms + clamp(clock.ms - state.clock.ms, 0, MAX_THINKING_MS);
	return {...withPuzzleRecord(state, {ms}), clock};
}

function isOnRecord(state: State, position: Position): boolean {
	const {moves, crosses} = formatPosition(position);
	const record = puzzleRecordOf(state);
	return record?.moves === moves && record.crosses === crosses;
}

/** If a puzzle is on the board, makes this position the one that the puzzle goes on from. */
export const recordPosition = (state: State, position = positionOf(state)): State =>
	position.deal && !isOnRecord(state, position)
		? withPuzzleRecord(state, {...formatPosition(position), playedAt: state.clock.ms})
		: state;

/**
 * Undo or redo is about to leave the puzzle on the board. The player was only passing through its
 * earlier positions, so its record returns to its latest one.
 */
export function restoreLatestPosition(state: State): State {
	const position = positionOf(state);
	if (!isOnRecord(state, position)) return state;
	const {positions} = progressOf(state).history;
	return recordPosition(
		state,
		positions.findLast(step => recordKey(step) === recordKey(position)),
	);
}

const withRecords = (state: State, records: Partial<Records>) =>
	withProgress(state, mergeRecords(progressOf(state), {...NO_RECORDS, ...records}));

/** The releases that kept no time kept no date either, so a daily puzzle begun in one is trusted. */
function countsForItsDay(state: State, {daily, untimed}: PuzzleRecord): boolean {
	const {seed, level} = positionOf(state).deal!;
	const {today} = state.clock;
	if (daily || seed === today) return true;
	return untimed && level !== undefined && isDate(seed) && seed < today;
}

/** Adds the result to the records, if the game is over. */
export function recordResult(state: State): State {
	const {rules, walking} = gameOf(state);
	const position = positionOf(state);
	const record = puzzleRecordOf(state);
	if (!rules.isOver(position)) return state;
	if (record) {
		if (!rules.isSolved(position)) return state;
		const days = countsForItsDay(state, record) ? [position.deal!.seed] : [];
		return withRecords(withPuzzleRecord(state, {solved: true}), {days});
	}
	const score = walking?.score(position);
	// A best walk is kept only for a plain board.
	if (score === undefined || hasHoles(position)) return state;
	return withRecords(state, {
		bests: {[recordKey(position)]: {[describeAssistance(position.assisted)]: score}},
	});
}
