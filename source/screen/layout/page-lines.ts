/** The lines that make up a text page: the help or the records. */
import type {MarkedSquare} from '../../describe/scenes/scene.ts';
import type {Span} from '../games/content.ts';

export type PageLine =
	| {readonly heading: string}
	/** Text, optionally after some board squares. `row` decides which squares are light or dark. */
	| {
			readonly text: string;
			readonly squares?: ReadonlyArray<MarkedSquare | undefined>;
			readonly row?: number;
	  }
	| {readonly spans: readonly Span[]}
	/** A row of a table. A cell has a width, or else takes the rest. */
	| {readonly cells: ReadonlyArray<Span & {readonly width?: number | undefined}>};

export const BLANK: PageLine = {text: ''};
export const LEGEND_SQUARE = {width: 3, height: 1};

/** The left and right columns of a page. */
export type PageColumns = [PageLine[], PageLine[]];
