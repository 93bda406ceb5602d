/** Everything that the screen shows, as plain data. */
import {LEVELS} from '../../engine/levels.ts';
import type {Breakpoint, Frame} from '../../engine/search/run.ts';
import type {Objection, Search} from '../../engine/search/search.ts';
import type {Turn} from '../../engine/search/turns.ts';
import type {Square} from '../../engine/square.ts';
import type {Extent} from '../geometry.ts';
import {newGame, type Game, type Order} from '../puzzles/game.ts';
import {mapPuzzles, PUZZLE_IDS, PUZZLES, type PuzzleId} from '../puzzles/index.ts';
import type {Puzzle} from '../puzzles/puzzle.ts';
import type {Span} from '../puzzles/spans.ts';
import type {Answers} from './answers.ts';
import {present, startHistory, type History} from './history.ts';
import {NO_RECORDS, type Records} from './records.ts';

export const THEME_NAMES = ['dark', 'light', 'high-contrast', 'terminal'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const VIEW_NAMES = ['Tree', 'Code', 'Log', 'Compare', 'Solutions'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** The settings that the menu goes round. */
export const CHOICES = {level: LEVELS, goal: ['shown', 'hidden'], theme: THEME_NAMES} as const;
export type Choice = keyof typeof CHOICES;

export type Settings = {readonly [Name in Choice]: (typeof CHOICES)[Name][number]} & {
	/** Whether free games have the live coach. */
	readonly live: boolean;
};

/** What is kept of a puzzle between launches. */
export interface Progress extends Records {
	readonly history: History;
}

/** Autosave knows that one of these has changed by its being a new object. */
export interface Saved {
	readonly mode: PuzzleId;
	readonly settings: Settings;
	readonly puzzles: Readonly<Record<PuzzleId, Progress>>;
}

/** What a search has been told to do. `step` and `until` are jumps, made flat out. */
export type Pace =
	| {readonly kind: 'paused'}
	| {readonly kind: 'running'; readonly upTo?: number}
	| {readonly kind: 'step'; readonly target: number}
	| {readonly kind: 'until'; readonly goal: string; readonly breakpoint: Breakpoint};

/** The viewer's first answers: how many there were, how many were right, and each mistake's kind. */
export interface Score {
	readonly asked: number;
	readonly right: number;
	readonly mistakes: readonly string[];
}

/** Your turn: the viewer plays the algorithm. */
export interface Quiz {
	/** The question. There is none while the search is on its way to where it can be asked. */
	readonly turn?: Turn | undefined;
	readonly cursor: Square;
	/** What the viewer was last told: of this question, or that the one before was answered rightly. */
	readonly reply?: Objection | 'shown' | 'right' | undefined;
	/** The speed to go back to afterwards. */
	readonly speed: number;
}

export interface Watch {
	/** A new object here is a new search. */
	readonly search: Search;
	readonly pace: Pace;
	/** An index into `SPEEDS`. */
	readonly speed: number;
	readonly frame: Frame;
	/** Steps a second as measured, once there has been time to. */
	readonly rate?: number | undefined;
	/** For a replay: how many squares it shares with the player's game, if the two part. */
	readonly fork?: number | undefined;
	readonly quiz?: Quiz | undefined;
	/** It outlasts the quiz. */
	readonly score?: Score | undefined;
}

/** What last changed the game, where a screen reader should say so. */
export type Change = 'played' | 'undone' | 'redone' | 'dealt';

/** What a puzzle's tab holds and does not save. Each keeps its own while the other is played. */
export interface Tab {
	readonly cursor: Square;
	readonly change?: Change | undefined;
	/** The top left square in view. */
	readonly corner: Square;
	readonly watch?: Watch | undefined;
	/** The search that was last left, to go back to from the same position. */
	readonly shelved?: Watch | undefined;
	/** The dealt puzzle in which the live coach is on. */
	readonly liveIn?: string | undefined;
}

export type Overlay =
	| {readonly kind: 'menu'; readonly index: number}
	| {
			readonly kind: 'help' | 'records';
			readonly scroll: number;
			readonly over?: Overlay | undefined;
	  }
	| {readonly kind: 'prompt'; readonly text: string};

export interface Clock {
	/** Since 1970. */
	readonly ms: number;
	/** Whether the screen is out of sight from now until the next reading. */
	readonly isAway?: boolean;
	/** The local date, such as `2026-12-25`. */
	readonly today: string;
}

/** Something to do as soon as the coach can. */
export type Pending =
	{readonly kind: 'go-to-tip' | 'replay' | 'find-loss'} | ({readonly kind: 'deal'} & Order);

export interface State extends Saved {
	readonly tabs: Readonly<Record<PuzzleId, Tab>>;
	readonly window: Extent;
	/** Whether the terminal can colour the two halves of a line apart. */
	readonly hasHalfLines: boolean;
	readonly overlay?: Overlay | undefined;
	/** The reply to the last key. It stands in the status line until the next. */
	readonly notice?: Span | undefined;
	/** Trouble with the save file. It outlasts a few keys, so that a quick player sees it. */
	readonly warning?: {readonly text: string; readonly keysLeft: number} | undefined;
	/** The position in which tips were last asked for, and how many. */
	readonly tips?: {readonly game: Game; readonly asked: number} | undefined;
	/** Each help that has been counted in a puzzle in this run, by its key and its position. */
	readonly helpsGiven: readonly string[];
	/** The next key calls it off. */
	readonly pending?: Pending | undefined;
	readonly clock: Clock;
	/** The key that has just been told that it would make the game assisted. */
	readonly warnedKey?: string | undefined;
	/** While the right button is held: the history before it went down, and where the pointer is. */
	readonly drag?: {readonly before: History; readonly square: Square | undefined} | undefined;
	/** A size key that may yet be the first of two digits, and the state before it. */
	readonly firstDigit?:
		{readonly digit: number; readonly ms: number; readonly before: State} | undefined;
	/** The view of a search that is chosen. */
	readonly view: ViewName;
	/** The panel that has been scrolled, and how many lines back from where it would be by itself. */
	readonly scroll?: {readonly panel: string; readonly line: number} | undefined;
	readonly answers: Answers;
	/** Where the seed of the next dealt puzzle comes from. */
	readonly seed: number;
}

export const TOP_LEFT: Square = {row: 0, col: 0};

export const NOTHING_SAVED: Saved = {
	mode: PUZZLE_IDS[0]!,
	settings: {theme: 'dark', level: 'easy', goal: 'shown', live: false},
	puzzles: mapPuzzles(id => ({
		history: startHistory(newGame(PUZZLES[id].solver.defaultSize)),
		...NO_RECORDS,
	})),
};

/** What a run starts from, apart from the save. */
export type Surroundings = Pick<State, 'window' | 'hasHalfLines' | 'clock' | 'seed'>;

export const initialState = (saved: Saved, surroundings: Surroundings): State => ({
	...saved,
	...surroundings,
	tabs: mapPuzzles(id => ({
		cursor: PUZZLES[id].referee.restingPlace?.(present(saved.puzzles[id].history)) ?? TOP_LEFT,
		corner: TOP_LEFT,
	})),
	view: 'Tree',
	helpsGiven: [],
	answers: new Map(),
});

export const puzzleOf = (state: State): Puzzle => PUZZLES[state.mode];
export const progressOf = (state: State): Progress => state.puzzles[state.mode];
export const tabOf = (state: State): Tab => state.tabs[state.mode];
export const gameOf = (state: State): Game => present(progressOf(state).history);

export const isBoardOnShow = ({overlay}: State): boolean => !overlay || overlay.kind === 'prompt';

export const withTab = (state: State, changes: Partial<Tab>): State => ({
	...state,
	tabs: {...state.tabs, [state.mode]: {...tabOf(state), ...changes}},
});

export const withProgress = (state: State, changes: Partial<Progress>): State => ({
	...state,
	puzzles: {...state.puzzles, [state.mode]: {...progressOf(state), ...changes}},
});

export const withSetting = <Name extends keyof Settings>(
	state: State,
	name: Name,
	value: Settings[Name],
): State =>
	state.settings[name] === value ? state : {...state, settings: {...state.settings, [name]: value}};

export const tell = (state: State, text: string): State => ({
	...state,
	notice: {text, tone: 'accent'},
});

/** Says why a key did nothing. The reason is a clause. */
export const decline = (state: State, reason: string): State => ({
	...state,
	notice: {text: `× ${reason}.`, tone: 'bad'},
});

/** The item so many places on, in a list that goes round. */
export const cycle = <Item>(items: readonly Item[], item: Item, by = 1): Item =>
	items.at((items.indexOf(item) + by) % items.length)!;

export const scrollOf = ({scroll}: State, panel: string): number =>
	scroll?.panel === panel ? scroll.line : 0;
