import type {Frame} from '../../engine/search/run.ts';
import type {Square} from '../../engine/square.ts';
import type {Extent} from '../geometry.ts';
import type {Answer, Question} from '../puzzles/coach.ts';
import type {PuzzleId} from '../puzzles/index.ts';

export type Direction = -1 | 1;

export type PlayAction =
	| {type: 'move-cursor'; by: Square}
	| {type: 'next-legal'; by: Direction}
	/** Plays the square under the cursor, or the one that was clicked. */
	| {type: 'play'; square?: Square}
	| {type: 'travel'; by: Direction}
	| {type: 'restart' | 'tip' | 'toggle-figures' | 'replay-best' | 'deal' | 'watch'};

export type WatchAction =
	| {type: 'step' | 'change-speed' | 'next-solution'; by: Direction}
	| {type: 'go-to-step'; step: number}
	| {type: 'toggle-pause' | 'next-algorithm' | 'take-over'};

export type GeneralAction =
	| {
			type:
				| 'next-mode'
				| 'next-theme'
				| 'toggle-menu'
				| 'toggle-help'
				| 'open-prompt'
				| 'close'
				| 'nothing';
	  }
	| {type: 'set-mode'; mode: PuzzleId}
	| {type: 'set-size'; size: number}
	| {type: 'change-size'; by: Direction}
	| {type: 'highlight'; index: number}
	| {type: 'scroll'; by: number; unit: 'line' | 'page'}
	| {type: 'type' | 'paste'; text: string}
	| {type: 'erase'; all: boolean}
	| {type: 'submit'};

/** What the player asks for. */
export type UserAction = PlayAction | WatchAction | GeneralAction;

/** What happens by itself. */
export type Report =
	| {type: 'resized'; window: Extent}
	| {type: 'advanced'; frame: Frame; arrived: boolean; rate: number | undefined}
	| {type: 'answered'; question: Question; answer: Answer}
	| {type: 'warned'; text: string};

export type Action = UserAction | Report;

/** What a key may ask for that is not a change of state. The menu component has its own keys. */
export type Request =
	{type: 'quit' | 'suspend' | 'repaint'} | {type: 'menu-key'; key: 'up' | 'down' | 'enter'};

export type Intent = UserAction | Request;
