/** The text beside the board. Text has a tone, and the theme gives each tone a colour. */
import type {Scene} from '../../describe/scenes/scene.ts';

export type Tone =
	'plain' | 'strong' | 'muted' | 'faint' | 'accent' | 'good' | 'bad' | 'warn' | 'undo';

export interface Span {
	readonly text: string;
	readonly tone: Tone;
	/** Whether to swap the text and background colours. That stands out even without colour. */
	readonly inverse?: boolean | undefined;
}

export const span = (text: string, tone: Tone = 'plain'): Span => ({text, tone});

/** One row of the facts panel: a progress bar, or text at the left and (if it fits) the right. */
export type Fact =
	| {
			readonly left: Span;
			/** Further figures after `left`, the most important first. Those that fit are shown. */
			readonly more?: readonly Span[];
			readonly right?: Span | undefined;
			/** For the speed: the hints for the keys that make it slower and faster. */
			readonly keys?: readonly [Span, Span];
	  }
	| {
			readonly bar: number;
			readonly of: number;
			/** A symbol for each unit of the bar. They replace the bar if they fit. */
			readonly symbols?: readonly Span[];
			readonly tone: Tone;
	  };

/** A line of the log. `lead` is the number or symbol that starts the line. */
export interface LogEntry extends Span {
	readonly lead: string;
	/** The action for a click on this line. */
	readonly link?: {type: 'go-to-step'; step: number} | {type: 'go-back'; keep: number};
}

export interface ScreenContent {
	readonly scene: Scene;
	/** Whether a walk is over, so that the board shows all of its leaps and not only the latest. */
	readonly hasWholePath?: boolean;
	/** The most important fact comes first, because a small terminal shows only the first few. */
	readonly facts: readonly Fact[];
	readonly log: readonly LogEntry[];
	/** Sentences for the status line, the most important first. */
	readonly status: readonly Span[];
}
