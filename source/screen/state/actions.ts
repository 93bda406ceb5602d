/** Every action that can change the state. keys.ts binds keys to them; reducer.ts handles them. */
import type {Review} from '../../engine/recording/review.ts';
import type {Gap} from '../../engine/queens/gapped-function.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {SearchState} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import type {Extent} from '../geometry.ts';
import type {CoachAnswer, CoachQuestion} from '../games/coach.ts';
import type {GameName} from '../games/index.ts';
import type {SettingName, Clock, SavedState, ViewName} from './state.ts';

export type StepDirection = -1 | 1;

export type PlayAction =
	| {type: 'move-cursor'; by: Square}
	| {type: 'next-legal'; by: StepDirection}
	/** Acts on the square under the cursor, or on the one that was clicked. */
	| {type: 'play' | 'cross'; square?: Square}
	/** The mouse moved with its right button down. `square` is `undefined` outside the board. */
	| {type: 'drag'; square: Square | undefined}
	| {type: 'undo-redo' | 'go-to-end'; by: StepDirection}
	/** Undoes all but the first `keep` moves. */
	| {type: 'go-back'; keep: number}
	| {
			type:
				'restart' | 'tip' | 'toggle-coach' | 'replay-best' | 'undo-to-mistake' | 'deal' | 'watch';
	  };

export type WatchAction =
	| {type: 'step' | 'next-node' | 'step-over' | 'next-solution'; by: StepDirection}
	| {type: 'change-speed' | 'next-view'; by: StepDirection}
	| {type: 'go-to-step'; step: number}
	| {type: 'set-view'; view: ViewName}
	/** Answers the quiz with the square under the cursor, or with the one that was clicked. */
	| {type: 'answer'; square?: Square}
	| {type: 'toggle-quiz' | 'show-answer' | 'record-again' | 'go-to-finding'}
	| {type: 'toggle-pause' | 'next-algorithm' | 'take-over'};

export type LessonAction =
	| {type: 'go-on' | 'previous-card'}
	| {type: 'guess'; choice: number}
	| {type: 'select-gap'; gap: Gap}
	| {type: 'change-chapter'; by: StepDirection};

export type GeneralAction =
	| {
			type:
				| 'next-game'
				| 'watch-from-menu'
				| 'start-lesson'
				| 'open-records'
				| 'open-settings'
				| 'toggle-menu'
				| 'toggle-help'
				| 'open-prompt'
				| 'close'
				| 'nothing';
	  }
	| {type: 'set-game' | 'play-from-menu' | 'deal-daily'; game: GameName}
	| {type: 'change-setting'; name: SettingName; by: StepDirection}
	| {type: 'size-digit'; digit: number}
	| {type: 'change-size' | 'turn-page'; by: StepDirection}
	| {type: 'highlight'; index: number}
	| {type: 'scroll-to'; panel: string; line: number}
	/** A printable key that has no meaning here. */
	| {type: 'unbound-key'; key: string}
	| {type: 'type' | 'paste'; text: string}
	| {type: 'erase'; unit: 'character' | 'word' | 'line'}
	| {type: 'submit'};

/** What the player asks for. */
export type UserAction = PlayAction | WatchAction | LessonAction | GeneralAction;

/** An action that comes from a timer, a background search, the window or the save file. */
export type BackgroundAction =
	| {type: 'resized'; window: Extent}
	/** A search took some steps. If it has reached its target, `arrived` is its state there. */
	| {
			type: 'advanced';
			frame: SearchFrame;
			arrived: SearchState | undefined;
			rate: number | undefined;
	  }
	| {type: 'answered'; question: CoachQuestion; answer: CoachAnswer}
	/** The current time. It is sent just before each group of keys. */
	| {type: 'ticked'; clock: Clock}
	/** Another running copy of the app has saved these records. */
	| {type: 'merged'; games: SavedState['games']}
	/** A new recording of the player's program, or the reason why there is none. */
	| {type: 'recorded'; result: Review | string}
	| {type: 'warned'; text: string};

export type Action = UserAction | BackgroundAction;

/** A request that does not change the state. `menu-key` passes a key on to the menu component. */
export type SessionCommand =
	{type: 'quit' | 'suspend' | 'repaint'} | {type: 'menu-key'; key: 'up' | 'down' | 'enter'};

/** What the player wants: an action, or a command such as quit. */
export type Intent = UserAction | SessionCommand;

/** The distance depends on the layout, so input.ts turns this into a `scroll-to` action. */
export type ScrollRequest = {type: 'scroll'; by: number; unit: 'line' | 'page'};

/** Changes the menu's highlighted setting. input.ts turns this into that setting's action. */
export type AdjustRequest = {type: 'adjust'; by: StepDirection};

/** Anything that a key or a click can be bound to. */
export type InputIntent = Intent | ScrollRequest | AdjustRequest;
