/** What a puzzle says beside the board. It names meanings; ui/ gives them colours. */
import type {Scene} from '../../describe/scenes/scene.ts';

export type Tone =
	'plain' | 'strong' | 'muted' | 'faint' | 'accent' | 'good' | 'bad' | 'warn' | 'undo';

export interface Span {
	readonly text: string;
	readonly tone: Tone;
	/** Whether the tone is the background. That stands out even where there is no colour. */
	readonly inverse?: boolean | undefined;
}

export const span = (text: string, tone: Tone = 'plain'): Span => ({text, tone});

/** A row of the panel: text at the left and, if there is room, at the right; or a progress bar. */
export type Fact =
	| {readonly left: Span; readonly right?: Span | undefined}
	| {
			readonly bar: number;
			readonly of: number;
			/** A value to mark on it, and what that mark means. */
			readonly pass?: number | undefined;
			readonly passLabel?: string | undefined;
			/** What its end means. */
			readonly endLabel?: string | undefined;
			readonly tone: Tone;
	  };

/** A line of the log. The `lead` is its number or its glyph. */
export interface LogEntry extends Span {
	readonly lead: string;
	/** What a click on it asks for. */
	readonly link?: {type: 'go-to-step'; step: number} | {type: 'go-back'; keep: number};
}

export interface View {
	readonly scene: Scene;
	/** The most important first: a small terminal shows only the top. */
	readonly facts: readonly Fact[];
	readonly log: readonly LogEntry[];
	/** What heads the log, in place of its usual title. */
	readonly logTitle?: string | undefined;
	/** Sentences for the status line, the most important first. */
	readonly status: readonly Span[];
}
