/** What a page of reading, such as the help, is made of. */
import type {Spot} from '../../describe/scenes/scene.ts';
import type {Span} from '../puzzles/spans.ts';

export type SheetLine =
	| {readonly heading: string}
	/** Text, which may follow some squares as the board draws them. `row` sets their chequer. */
	| {
			readonly text: string;
			readonly squares?: ReadonlyArray<Spot | undefined>;
			readonly row?: number;
	  }
	/** A row of a table. A cell has a width, or else takes the rest. */
	| {readonly cells: ReadonlyArray<Span & {readonly width?: number | undefined}>};

export const BLANK: SheetLine = {text: ''};
export const SWATCH = {width: 3, height: 1};

/** The two halves of a page. */
export type Sheet = [SheetLine[], SheetLine[]];
