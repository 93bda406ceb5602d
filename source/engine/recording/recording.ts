/**
 * What somebody's own queens program did, as plain data. A recorder writes it, and review.ts turns
 * it into steps to watch and a finding. Neither knows anything of the other.
 */
import type {Square} from '../square.ts';

/** The most steps that a recording holds. */
export const MAX_RECORDED_STEPS = 250_000;

export interface RecordedStep {
	readonly kind: 'place' | 'lift';
	readonly square: Square;
	/** The line of `source` that did it, counted from 1, if that is known for certain. */
	readonly line?: number | undefined;
}

export interface PrintedBoard {
	/** How many steps came before it. */
	readonly after: number;
	readonly queens: readonly Square[];
}

export type Ending =
	| {readonly kind: 'returned'}
	/** It had to be stopped. `line` is where it was then. */
	| {readonly kind: 'stopped'; readonly line?: number | undefined}
	/** `what` follows the words "The program", as in `read outside an array`. `cause` is a sentence, if more is known. */
	| {
			readonly kind: 'crashed';
			readonly what: string;
			readonly cause?: string | undefined;
			readonly line?: number | undefined;
	  };

/** The text that the line numbers count in: the program's code, or the log that it printed. */
export interface Source {
	readonly kind: 'code' | 'log';
	readonly name: string;
	readonly lines: readonly string[];
}

export interface Recording {
	readonly size: number;
	readonly steps: readonly RecordedStep[];
	/** In order. A log has none, so there every solution that was on the board counts as found. */
	readonly printed?: readonly PrintedBoard[] | undefined;
	/** Why the rest of the output could not be read as boards, if it could not. */
	readonly unreadable?: string | undefined;
	readonly ending: Ending;
	/** Whether the program took more steps than these. */
	readonly isCut?: boolean | undefined;
	/** Whether the recorder could not see the program's board. */
	readonly isUnseen?: boolean | undefined;
	/** A line that lifts a queen so soon after it is placed that the recorder sees neither step. */
	readonly undoneLine?: number | undefined;
	/** Whether the program's test is known to accept every safe square. Its steps cannot show that. */
	readonly acceptsSafeSquares?: boolean | undefined;
	readonly source?: Source | undefined;
}
