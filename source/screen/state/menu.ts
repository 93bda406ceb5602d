/** The menu's items, in order. */
import {dailyRequest} from './dealing.ts';
import {GAME_NAMES, GAMES, type GameName} from '../games/index.ts';
import {describeSolved, describeAssistance} from '../games/describe-stats.ts';
import {newPosition, type Position} from '../games/position.ts';
import type {Intent} from './actions.ts';
import {currentPosition} from './history.ts';
import {recordKey, EMPTY_RECORD, dealRecordKey} from './records.ts';
import {positionOf, type Bookmark, type SettingName, type State} from './state.ts';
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

/** The record key of today's puzzle, as the menu deals it. */
const dailyRecordKey = (state: State, id: GameName): string =>
	dealRecordKey(dailyRequest(state, id));

/** Whether today's puzzle is on that game's board. */
const isDailyOnBoard = (state: State, id: GameName): boolean =>
	recordKey(currentPosition(state.games[id].history)) === dailyRecordKey(state, id);

/**
 * What "Play" opens. It leaves a solved puzzle for the last free game. It leaves today's puzzle
 * too, which has its own item, and keeps its position.
 */
export function positionToPlay(state: State, game: GameName): Position {
	const {rules} = GAMES[game];
	const {history} = state.games[game];
	const position = currentPosition(history);
	const isSolved = position.deal && rules.isOver(position) && rules.isSolved(position);
	if (!isSolved && !isDailyOnBoard(state, game)) return position;
	const free = history.positions.findLast(({deal}, at) => at < history.index && !deal);
	return free ?? newPosition(position.size);
}

/** The size that is shown, and that the size keys start from. In the menu, it is that of "Play". */
export const shownSize = (state: State): number =>
	(state.overlay?.kind === 'menu' ? positionToPlay(state, state.game) : positionOf(state)).size;

function playItem(state: State, game: GameName): MenuItem {
	const {display} = GAMES[game];
	const {deal} = positionToPlay(state, game);
	return {
		label: `Play ${display.title.toLowerCase()}`,
		detail: deal ? `go on with puzzle ${deal.seed}` : display.blurb,
		intent: {type: 'play-from-menu', game},
	};
}

function dailyItem(state: State, game: GameName): MenuItem {
	const record = state.games[game].attempts[dailyRecordKey(state, game)] ?? EMPTY_RECORD;
	const {moves, crosses, helps, solved} = record;
	const isBegun = moves !== '' || crosses !== '' || helps > 0;
	const begun = isBegun
		? `under way, ${describeAssistance(helps > 0)}`
		: GAMES[game].display.dealBlurb;
	return {
		label: `Today's ${game} puzzle`,
		detail: `${state.settings.level}: ${solved ? describeSolved(record) : begun}`,
		intent: {type: 'deal-daily', game},
		isDone: solved,
	};
}

function describeBookmark({chapter, finished}: Bookmark): string {
	if (chapter > 0) return `go on with chapter ${chapter + 1}`;
	return finished ? 'finished: take it again' : 'a lesson of 20 minutes, for beginners';
}

const settingItem = (state: State, name: SettingName, label: string, detail: string): MenuItem => ({
	label,
	value: state.settings[name],
	detail,
	intent: {type: 'change-setting', name, by: 1},
});

const settingsPage = (state: State): MenuItem[] => [
	settingItem(state, 'level', 'Level', 'how hard the puzzles are'),
	settingItem(state, 'kind', 'Kind', 'holes, or given pieces'),
	settingItem(state, 'goal', 'Goal', 'show the best possible result'),
	settingItem(state, 'theme', 'Theme', 'the colours'),
	{label: 'Back', detail: '', intent: {type: 'close'}, startsGroup: true},
];

export const firstMenuPage = (state: State): MenuItem[] => [
	...GAME_NAMES.map(game => playItem(state, game)),
	{
		label: 'Watch the solver',
		detail: 'see the computer place 4 queens',
		intent: {type: 'watch-from-menu'},
	},
	{
		label: 'Learn backtracking',
		detail: describeBookmark(state.bookmark),
		isDone: state.bookmark.finished,
		intent: {type: 'start-lesson'},
	},
	...GAME_NAMES.map(game => dailyItem(state, game)),
	{
		label: 'Size',
		value: formatSize(shownSize(state)),
		detail: `of the ${state.game} board`,
		intent: {type: 'change-size', by: 1},
		startsGroup: true,
	},
	{label: 'Records', detail: 'your best walks, puzzles and streak', intent: {type: 'open-records'}},
	{
		label: 'Settings',
		detail: 'the level, the goal and the colours',
		intent: {type: 'open-settings'},
	},
	{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
	{label: 'Quit', detail: '', intent: {type: 'quit'}},
];

export const isInSettings = ({overlay}: State): boolean =>
	overlay?.kind === 'menu' && overlay.over !== undefined;

export const menuItems = (state: State): MenuItem[] =>
	isInSettings(state) ? settingsPage(state) : firstMenuPage(state);

export const highlightedItem = (state: State): MenuItem | undefined =>
	state.overlay?.kind === 'menu' ? menuItems(state)[state.overlay.index] : undefined;

/** The index of the item for the game on the board. The menu opens with it highlighted. */
export function currentGameIndex(state: State): number {
	const type = isDailyOnBoard(state, state.game) ? 'deal-daily' : 'play-from-menu';
	return firstMenuPage(state).findIndex(
		({intent}) => intent.type === type && intent.game === state.game,
	);
}
