import type {Frame} from '../../engine/search/run.ts';
import type {SearchState} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import type {Extent} from '../geometry.ts';
import type {Answer, Question} from '../puzzles/coach.ts';
import type {PuzzleId} from '../puzzles/index.ts';
import type {Choice, Clock, Saved, ViewName} from './state.ts';

export type Direction = -1 | 1;

export type PlayAction =
	| {type: 'move-cursor'; by: Square}
	| {type: 'next-legal'; by: Direction}
	/** Acts on the square under the cursor, or on the one that was clicked. */
	| {type: 'play' | 'cross'; square?: Square}
	/** The pointer moves with the right button down, on the board or off it. */
	| {type: 'drag'; square: Square | undefined}
	| {type: 'travel' | 'go-to-end'; by: Direction}
	/** Goes back to when only so many of the moves had been played. */
	| {type: 'go-back'; keep: number}
	| {type: 'restart' | 'tip' | 'toggle-live' | 'replay-best' | 'find-loss' | 'deal' | 'watch'};

export type WatchAction =
	| {type: 'step' | 'next-node' | 'step-over' | 'next-solution'; by: Direction}
	| {type: 'change-speed' | 'next-view'; by: Direction}
	| {type: 'go-to-step'; step: number}
	| {type: 'set-view'; view: ViewName}
	/** In Your turn: with the square under the cursor, or the one that was clicked. */
	| {type: 'answer'; square?: Square}
	| {type: 'toggle-quiz' | 'show-answer'}
	| {type: 'toggle-pause' | 'next-algorithm' | 'take-over'};

export type GeneralAction =
	| {
			type:
				| 'next-mode'
				| 'watch-from-menu'
				| 'open-records'
				| 'toggle-menu'
				| 'toggle-help'
				| 'open-prompt'
				| 'close'
				| 'nothing';
	  }
	| {type: 'set-mode' | 'play-from-menu' | 'deal-daily'; mode: PuzzleId}
	| {type: 'change-setting'; name: Choice; by: Direction}
	| {type: 'size-digit'; digit: number}
	| {type: 'change-size'; by: Direction}
	| {type: 'highlight'; index: number}
	| {type: 'scroll-to'; panel: string; line: number}
	/** A printable key that has no meaning here. */
	| {type: 'stray'; key: string}
	| {type: 'type' | 'paste'; text: string}
	| {type: 'erase'; unit: 'character' | 'word' | 'line'}
	| {type: 'submit'};

/** What the player asks for. */
export type UserAction = PlayAction | WatchAction | GeneralAction;

/** What happens by itself. */
export type Report =
	| {type: 'resized'; window: Extent}
	/** A search that has `arrived` where it was to go gives its state there. */
	| {type: 'advanced'; frame: Frame; arrived: SearchState | undefined; rate: number | undefined}
	| {type: 'answered'; question: Question; answer: Answer}
	/** The time, which comes just before each burst of keys. */
	| {type: 'ticked'; clock: Clock}
	/** Another running copy has saved. */
	| {type: 'merged'; puzzles: Saved['puzzles']}
	| {type: 'warned'; text: string};

export type Action = UserAction | Report;

/** What a key may ask for that is not a change of state. The menu component has its own keys. */
export type SessionCommand =
	{type: 'quit' | 'suspend' | 'repaint'} | {type: 'menu-key'; key: 'up' | 'down' | 'enter'};

export type Intent = UserAction | SessionCommand;

/** Only what is on the screen can say how far this goes, so it becomes a `scroll-to` on its way. */
export type Scroll = {type: 'scroll'; by: number; unit: 'line' | 'page'};

/** Likewise for the setting that the menu has highlighted, which makes it a `change-setting`. */
export type Adjust = {type: 'adjust'; by: Direction};

/** What a key or a click stands for. */
export type Meaning = Intent | Scroll | Adjust;
