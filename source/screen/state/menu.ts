/** The menu's items, in order. */
import {PUZZLE_IDS, PUZZLES, type PuzzleId} from '../puzzles/index.ts';
import {describeSolved, describeAssistance} from '../puzzles/describe-stats.ts';
import type {Intent} from './actions.ts';
import {currentGame} from './history.ts';
import {recordKey, EMPTY_RECORD, dealRecordKey} from './records.ts';
import {gameOf, type SettingName, type State} from './state.ts';
import {formatSize} from '../../describe/words.ts';

export interface MenuItem {
	readonly label: string;
	/** A setting's value, which the left and right arrows change. */
	readonly value?: string;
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
	const {rules, display} = PUZZLES[mode];
	const game = currentGame(state.puzzles[mode].history);
	const goesOn = game.deal && !isDailyOnBoard(state, mode) && !rules.isOver(game);
	return {
		label: `Play ${display.title.toLowerCase()}`,
		detail: goesOn ? `go on with puzzle ${game.deal.seed}` : display.blurb,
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

const settingItem = (state: State, name: SettingName, label: string, detail: string): MenuItem => ({
	label,
	value: state.settings[name],
	detail,
	intent: {type: 'change-setting', name, by: 1},
});

export const menuItems = (state: State): MenuItem[] => [
	...PUZZLE_IDS.map(mode => playItem(state, mode)),
	{
		label: 'Watch the solver',
		detail: 'see the computer place 4 queens',
		intent: {type: 'watch-from-menu'},
	},
	{
		label: 'Learn backtracking',
		detail: state.lastChapter
			? `go on with chapter ${state.lastChapter + 1}`
			: 'a lesson of ten minutes, for beginners',
		intent: {type: 'start-lesson'},
	},
	...PUZZLE_IDS.map(mode => dailyItem(state, mode)),
	{
		label: 'Size',
		value: formatSize(gameOf(state).size),
		detail: `of the ${state.mode} board`,
		intent: {type: 'change-size', by: 1},
		startsGroup: true,
	},
	settingItem(state, 'level', 'Level', 'how hard the puzzles are'),
	settingItem(state, 'goal', 'Goal', 'show the best possible result'),
	settingItem(state, 'theme', 'Theme', 'the colours'),
	{label: 'Records', detail: 'your best walks, puzzles and streak', intent: {type: 'open-records'}},
	{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
	{label: 'Quit', detail: '', intent: {type: 'quit'}},
];

export const highlightedItem = (state: State): MenuItem | undefined =>
	state.overlay?.kind === 'menu' ? menuItems(state)[state.overlay.index] : undefined;

/** The index of the item for the game on the board. The menu opens with it highlighted. */
export function currentGameIndex(state: State): number {
	const type = isDailyOnBoard(state, state.mode) ? 'deal-daily' : 'play-from-menu';
	return menuItems(state).findIndex(
		({intent}) => intent.type === type && intent.mode === state.mode,
	);
}
