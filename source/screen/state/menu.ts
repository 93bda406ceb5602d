/** The menu's items, in order. */
import {PUZZLE_IDS, PUZZLES, type PuzzleId} from '../puzzles/index.ts';
import {describeSolved, describeAssistance} from '../puzzles/describe-stats.ts';
import type {Intent} from './actions.ts';
import {currentGame} from './history.ts';
import {recordKey, EMPTY_RECORD, dealRecordKey} from './records.ts';
import type {SettingName, State} from './state.ts';

export interface MenuItem {
	readonly label: string;
	readonly detail: string;
	readonly intent: Intent;
	/** Whether the item is a solved puzzle, and whether it is the first of a group. */
	readonly isDone?: boolean;
	readonly startsGroup?: boolean;
}

/** The record key of today's puzzle, at the size and level that the menu deals. */
const dailyRecordKey = ({clock, settings}: State, id: PuzzleId): string =>
	dealRecordKey(PUZZLES[id].solver.defaultSize, {seed: clock.today, level: settings.level});

/** Whether today's puzzle is the game on that puzzle's board. */
export const isDailyOnBoard = (state: State, id: PuzzleId): boolean =>
	recordKey(currentGame(state.puzzles[id].history)) === dailyRecordKey(state, id);

function playItem(state: State, mode: PuzzleId): MenuItem {
	const {deal} = currentGame(state.puzzles[mode].history);
	const goesOn = deal && !isDailyOnBoard(state, mode);
	return {
		label: `Play ${PUZZLES[mode].display.title.toLowerCase()}`,
		detail: goesOn ? `go on with puzzle ${deal.seed}` : PUZZLES[mode].display.blurb,
		intent: {type: 'play-from-menu', mode},
	};
}

function dailyItem(state: State, mode: PuzzleId): MenuItem {
	const record = state.puzzles[mode].attempts[dailyRecordKey(state, mode)] ?? EMPTY_RECORD;
	const {moves, crosses, helps, solved} = record;
	const isBegun = moves !== '' || crosses !== '' || helps > 0;
	const begun = isBegun
		? `under way, ${describeAssistance(helps > 0)}`
		: PUZZLES[mode].display.dealBlurb;
	return {
		label: `Today's ${mode} puzzle`,
		detail: `${state.settings.level}: ${solved ? describeSolved(record) : begun}`,
		intent: {type: 'deal-daily', mode},
		isDone: solved,
	};
}

const settingItem = (state: State, name: SettingName, label: string): MenuItem => ({
	label,
	detail: state.settings[name],
	intent: {type: 'change-setting', name, by: 1},
});

export const menuItems = (state: State): MenuItem[] => [
	...PUZZLE_IDS.map(mode => playItem(state, mode)),
	...PUZZLE_IDS.map(mode => dailyItem(state, mode)),
	{
		label: 'Watch the solver',
		detail: `${state.mode}: see it search; y takes your turn`,
		intent: {type: 'watch-from-menu'},
	},
	{...settingItem(state, 'level', 'Level'), startsGroup: true},
	settingItem(state, 'goal', 'Goal'),
	settingItem(state, 'theme', 'Theme'),
	{label: 'Records', detail: 'your bests, puzzles and run of days', intent: {type: 'open-records'}},
	{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
	{label: 'Quit', detail: '', intent: {type: 'quit'}},
];

/** The index of the item for the game on the board. The menu opens with it highlighted. */
export function currentGameIndex(state: State): number {
	const type = isDailyOnBoard(state, state.mode) ? 'deal-daily' : 'play-from-menu';
	return menuItems(state).findIndex(
		({intent}) => intent.type === type && intent.mode === state.mode,
	);
}
