import type {ReactNode} from 'react';
import type {Extent, Point} from '../../geometry.ts';
import type {Span} from '../../puzzles/content.ts';
import type {Link} from '../../layout/links.ts';

/** A panel in one frame: how to draw it, click it, scroll it and read it aloud. */
export interface Panel {
	readonly title?: string | undefined;
	/** The hint for a key that changes what the title names. It stands before the title. */
	readonly titleKey?: Link | undefined;
	/** A note at the right end of its heading. */
	readonly note?: (extent: Extent) => Span | undefined;
	/** The least height that it needs in this column, in any view. */
	readonly needs?: (column: Extent) => number;
	/** The most lines that it can fill in this column. Without this, there is no limit. */
	readonly wants?: (column: Extent) => number;
	readonly draw: (extent: Extent) => ReactNode;
	readonly click?: (extent: Extent, point: Point) => Link['intent'];
	/** How many lines it can scroll back and forward from its usual position. */
	readonly scrolls?: (extent: Extent) => {back: number; on?: number};
	readonly sentences?: () => string[];
}
