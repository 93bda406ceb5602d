import type {ReactNode} from 'react';
import type {Dimensions, Point} from '../../geometry.ts';
import type {Span} from '../../puzzles/content.ts';
import type {ClickableSpan} from '../../layout/clickable.ts';

/** A panel in one frame: how to draw it, click it, scroll it and read it aloud. */
export interface Panel {
	readonly title?: string | undefined;
	/** A note at the right end of its heading. */
	readonly note?: (extent: Dimensions) => Span | undefined;
	/** The least height that it needs in this column, in any view. */
	readonly needs?: (column: Dimensions) => number;
	/** The most lines that it can fill in this column. Without this, there is no limit. */
	readonly wants?: (column: Dimensions) => number;
	readonly draw: (extent: Dimensions) => ReactNode;
	readonly click?: (extent: Dimensions, point: Point) => ClickableSpan['intent'];
	/** How many lines it can scroll back and forward from its usual position. */
	readonly scrolls?: (extent: Dimensions) => {back: number; on?: number};
	readonly sentences?: () => string[];
}
