/** Everything that the screen shows. A change makes a new state, and leaves the old one as it was. */
import type {DealRequest} from '../../engine/puzzles.ts';
import {KINDS, LEVELS} from '../../engine/levels.ts';
import type {Attack} from '../../engine/queens/rules.ts';
import type {Review} from '../../engine/recording/review.ts';
import type {Breakpoint, SearchFrame} from '../../engine/search/run.ts';
import type {Objection, Search} from '../../engine/search/search.ts';
import type {QuizQuestion} from '../../engine/search/quiz.ts';
import type {Round} from '../../engine/search/round.ts';
import type {Square} from '../../engine/square.ts';
import type {Extent} from '../geometry.ts';
import {newPosition, type Position} from '../games/position.ts';
import {mapGames, GAME_NAMES, GAMES, type GameName} from '../games/index.ts';
import type {Game} from '../games/game.ts';
import type {Span} from '../games/content.ts';
import type {AnswerCache} from './answer-cache.ts';
import {currentPosition, startHistory, type UndoHistory} from './history.ts';
import {NO_RECORDS, type Records} from './records.ts';
import type {Card, LessonEvent, LessonPanel} from '../lesson/cards.ts';
import type {Draft} from '../lesson/gaps.ts';

export const THEME_NAMES = ['dark', 'light', 'high-contrast', 'terminal'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const VIEW_NAMES = ['Tree', 'Code', 'Log', 'Compare', 'Solutions'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const HELP_PAGES = ['Start here', 'Playing', 'Watching', 'Marks and other keys'] as const;

/** The settings in the menu, each with its possible values. */
export const SETTING_VALUES = {
	level: LEVELS,
	kind: KINDS,
	goal: ['shown', 'hidden'],
	theme: THEME_NAMES,
} as const;
export type SettingName = keyof typeof SETTING_VALUES;

export type Settings = {readonly [Name in SettingName]: (typeof SETTING_VALUES)[Name][number]} & {
	/** Whether free games have the live coach. */
	readonly live: boolean;
};

/** What is saved for each game. */
export interface GameProgress extends Records {
	readonly history: UndoHistory;
}

/** What is saved of the lesson. */
export interface Bookmark {
	/** The chapter to go on with, counted from 0. */
	readonly chapter: number;
	/** Whether the learner has ever reached the lesson's end. */
	readonly finished: boolean;
}

/**
 * The part of the state that is saved. Autosave finds changes by comparing these fields with `!==`.
 */
export interface SavedState {
	readonly game: GameName;
	readonly settings: Settings;
	readonly games: Readonly<Record<GameName, GameProgress>>;
	readonly bookmark: Bookmark;
}

/** How a search is moving. `step` and `until` jump to a target at full speed. */
export type Pace =
	| {readonly kind: 'paused'}
	| {readonly kind: 'running'; readonly upTo?: number}
	| {readonly kind: 'step'; readonly target: number}
	| {readonly kind: 'until'; readonly goal: string; readonly breakpoint: Breakpoint};

/** The quiz ("Your turn" on screen), in which the player makes the algorithm's moves. */
export interface Quiz {
	/** The current question. It is `undefined` while the search is moving to the next one. */
	readonly turn?: QuizQuestion | undefined;
	readonly cursor: Square;
	/** Whether the player has moved the cursor since the question was asked. */
	readonly hasCursorMoved?: boolean;
	/** The last reply: why an answer was wrong, the answer shown, or that the last one was right. */
	readonly reply?: Objection | 'shown' | 'right' | undefined;
	/** The speed to restore when the quiz ends. */
	readonly speed: number;
}

export interface WatchedSearch {
	/** Playback starts a new search whenever this is a different object. */
	readonly search: Search;
	readonly pace: Pace;
	/** An index into `SPEEDS`. */
	readonly speed: number;
	readonly frame: SearchFrame;
	/** The measured steps per second. It is `undefined` until the first measurement. */
	readonly rate?: number | undefined;
	/** For a replay that differs from the player's game: how many squares the two share. */
	readonly fork?: number | undefined;
	/** The length of the player's finished walk, if they asked for a search from its start. */
	readonly toBeat?: number | undefined;
	readonly quiz?: Quiz | undefined;
	/** The quiz's round, with its score. It is kept after the quiz ends. */
	readonly round?: Round | undefined;
	/** The latest earlier round that has a score, for the message printed on quitting. */
	readonly previousRound?: Round | undefined;
}

/** The player's own program, which `--program` names. */
export interface Program {
	readonly path: string;
	/** The latest recording. There is none during the first build. */
	readonly review?: Review | undefined;
	/** The size that the player has chosen with a key. Without one, the flags decide. */
	readonly size?: number | undefined;
	/** Set while a recording is being made. */
	readonly request?: {readonly size?: number | undefined} | undefined;
	/** How the flags ask to show the first recording. */
	readonly opening?: {readonly step: number | undefined; readonly view: ViewName | undefined};
}

/** The latest change to the game, for a screen reader to announce. */
export type GameChange = 'played' | 'undone' | 'redone' | 'dealt';

/** The state of one game's tab that is not saved. It is kept while the other tab is open. */
export interface GameTab {
	readonly cursor: Square;
	readonly change?: GameChange | undefined;
	/** The top left square in view. */
	readonly corner: Square;
	readonly watch?: WatchedSearch | undefined;
	/** The search that the player last closed. It resumes if they watch from the same position. */
	readonly closedSearch?: WatchedSearch | undefined;
	/** Only a scratch board has one. */
	readonly program?: Program;
	/** The record key of the dealt puzzle in which the live coach is on. */
	readonly liveIn?: string | undefined;
}

/** Where the learner is in the lesson. */
export interface Lesson {
	/** The chapter, and the card's place in it. Both count from 0. */
	readonly chapter: number;
	readonly index: number;
	readonly card: Card;
	readonly panels: readonly LessonPanel[];
	/** The card's story, with its figures filled in. */
	readonly story: string;
	/** The step that the card's search runs to, if it has one. */
	readonly lastStep: number | undefined;
	/** Whether the learner has paused that search. */
	readonly isPaused?: boolean;
	/** The attack on the square that the learner has just chosen. */
	readonly attack?: Attack | undefined;
	/** The square that the card wants. It is marked once the learner has chosen another. */
	readonly starred?: Square;
	readonly draft: Draft;
}

export type Overlay =
	/** `isFirst` is set if the app opened on this menu, so that there is no game to go back to. */
	| {
			readonly kind: 'menu';
			readonly index: number;
			readonly isFirst?: boolean;
			/** The menu's page of settings lies over its first page. */
			readonly over?: Overlay | undefined;
	  }
	| {
			readonly kind: 'help' | 'records';
			readonly page: number;
			readonly scroll: number;
			readonly over?: Overlay | undefined;
	  }
	| {readonly kind: 'prompt'; readonly text: string};

export interface Clock {
	/** Milliseconds since 1970. */
	readonly ms: number;
	/** Whether the game is hidden (suspended, or in too small a window) until the next tick. */
	readonly isAway?: boolean;
	/** The local date, such as `2026-12-25`. */
	readonly today: string;
}

/** A request that waits for the coach's answer. */
export type PendingRequest =
	| {readonly kind: 'go-to-tip' | 'replay' | 'undo-to-mistake'}
	| {readonly kind: 'deal'; readonly request: DealRequest};

export interface State extends SavedState {
	readonly tabs: Readonly<Record<GameName, GameTab>>;
	/** The player's own games, while a scratch board is on show. See scratch.ts. */
	readonly setAside?: (SavedState & Pick<State, 'tabs' | 'view' | 'questions'>) | undefined;
	readonly lesson?: Lesson | undefined;
	readonly window: Extent;
	/** Whether the terminal can give the top and bottom halves of a line different colours. */
	readonly hasHalfLines: boolean;
	readonly overlay?: Overlay | undefined;
	/** The reply to the last key. The status line shows it until the next key. */
	readonly notice?: Span | undefined;
	/** A problem with the save file. It stays for several keys, so that a fast player sees it. */
	readonly warning?: {readonly text: string; readonly keysLeft: number} | undefined;
	/** The position in which tips were last asked for, and how many. */
	readonly tips?: {readonly position: Position; readonly asked: number} | undefined;
	/** Each help that has been counted in a puzzle in this run, by its key and its position. */
	readonly helpsGiven: readonly string[];
	/** The next key cancels this request. */
	readonly pending?: PendingRequest | undefined;
	readonly clock: Clock;
	/** The help key that was just pressed once. Pressing it again confirms the request for help. */
	readonly warnedKey?: string | undefined;
	/** During a drag with the right button: the history before the drag, and the mouse's square. */
	readonly drag?: {readonly before: UndoHistory; readonly square: Square | undefined} | undefined;
	/** A digit that may be the first of a two-digit size, and the state before it was pressed. */
	readonly firstDigit?:
		{readonly digit: number; readonly ms: number; readonly before: State} | undefined;
	/** How many questions a round of the quiz has, if `--questions` gave a number. */
	readonly questions?: number | undefined;
	/** The selected view of a search. */
	readonly view: ViewName;
	/** The panel that the player has scrolled, and by how many lines back from its usual position. */
	readonly scroll?: {readonly panel: string; readonly line: number} | undefined;
	readonly answers: AnswerCache;
	/** The state of the random number generator that picks the next puzzle's seed. */
	readonly seed: number;
}

export const TOP_LEFT: Square = {row: 0, col: 0};

export const NOTHING_SAVED: SavedState = {
	game: GAME_NAMES[0],
	settings: {theme: 'dark', level: 'easy', kind: 'holes', goal: 'shown', live: false},
	games: mapGames(id => ({
		history: startHistory(newPosition(GAMES[id].solver.defaultSize)),
		...NO_RECORDS,
	})),
	bookmark: {chapter: 0, finished: false},
};

/** What the first state needs from outside, apart from the save file. */
export type Environment = Pick<State, 'window' | 'hasHalfLines' | 'clock' | 'seed'>;

export const initialState = (saved: SavedState, environment: Environment): State => ({
	...saved,
	...environment,
	tabs: mapGames(id => ({
		cursor: GAMES[id].walking?.pieceSquare(currentPosition(saved.games[id].history)) ?? TOP_LEFT,
		corner: TOP_LEFT,
	})),
	view: 'Tree',
	helpsGiven: [],
	answers: new Map(),
});

export const gameOf = (state: State): Game => GAMES[state.game];
export const progressOf = (state: State): GameProgress => state.games[state.game];
export const tabOf = (state: State): GameTab => state.tabs[state.game];
export const positionOf = (state: State): Position => currentPosition(progressOf(state).history);

/** What the lesson waits for now. While the learner's function runs, that is a search. */
export const awaitedEvent = ({card, lastStep}: Lesson): LessonEvent['kind'] =>
	lastStep === undefined ? card.waitsFor.kind : 'search';

export const isBoardVisible = ({overlay}: State): boolean => !overlay || overlay.kind === 'prompt';

export const withTab = (state: State, changes: Partial<GameTab>): State => ({
	...state,
	tabs: {...state.tabs, [state.game]: {...tabOf(state), ...changes}},
});

export const withLesson = (state: State, changes: Partial<Lesson>): State => ({
	...state,
	lesson: {...state.lesson!, ...changes},
});

export const withProgress = (state: State, changes: Partial<GameProgress>): State => ({
	...state,
	games: {...state.games, [state.game]: {...progressOf(state), ...changes}},
});

export const withSetting = <Name extends keyof Settings>(
	state: State,
	name: Name,
	value: Settings[Name],
): State =>
	state.settings[name] === value ? state : {...state, settings: {...state.settings, [name]: value}};

export const showNotice = (state: State, text: string): State => ({
	...state,
	notice: {text, tone: 'accent'},
});

/** Says why a key did nothing. `reason` has no full stop. */
export const showRefusal = (state: State, reason: string): State => ({
	...state,
	notice: {text: `× ${reason}.`, tone: 'bad'},
});

/** The item `by` places after `item`. The list wraps around at both ends. */
export const cycle = <Item>(items: readonly Item[], item: Item, by = 1): Item =>
	items.at((items.indexOf(item) + by) % items.length)!;

export const scrollOf = ({scroll}: State, panel: string): number =>
	scroll?.panel === panel ? scroll.line : 0;
