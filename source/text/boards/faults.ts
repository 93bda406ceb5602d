import type {Line} from '../lines.ts';

/** Why text could not be read as boards. Reading stops at the first fault. */
export type Fault = {readonly line: number} & (
	| {readonly kind: 'binary' | 'too-large' | 'unclosed' | 'unopened'}
	| {readonly kind: 'one-a-line' | 'numbering' | 'pairs' | 'object'}
	| {readonly kind: 'damaged' | 'bad-fen' | 'digits' | 'heading'; readonly text: string}
	| {readonly kind: 'ragged'; readonly width: number; readonly size: number; readonly start: number}
	| {
			readonly kind: 'cut-off';
			readonly rows: number;
			readonly size: number;
			readonly blank: string | undefined;
	  }
	| {readonly kind: 'too-tall'; readonly size: number}
	| {
			readonly kind: 'off-board';
			readonly column: number;
			readonly size: number;
			readonly base: number;
	  }
);

export type CutOff = Extract<Fault, {kind: 'cut-off'}>;

/** Carries a fault out of the readers, however deep it is found. */
export class Unreadable extends Error {
	readonly fault: Fault;

	constructor(fault: Fault) {
		super(`${fault.kind} on line ${fault.line}`);
		this.fault = fault;
	}
}

export const damaged = ({number, text}: Line): Unreadable =>
	new Unreadable({kind: 'damaged', line: number, text});
