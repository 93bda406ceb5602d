import type {ReactNode} from 'react';
import type {Extent, Point} from '../../geometry.ts';
import type {Span} from '../../puzzles/spans.ts';
import type {Link} from '../../layout/links.ts';

/** What the screen, the mouse and a screen reader need to know of a panel, at one moment. */
export interface Panel {
	readonly title?: string | undefined;
	/** A remark at the far end of its heading. */
	readonly note?: (extent: Extent) => Span | undefined;
	/** The lines that it cannot be cut below in this column, in any view. */
	readonly needs?: (column: Extent) => number;
	/** The lines that it could fill in this column, if there is an end to them. */
	readonly wants?: (column: Extent) => number;
	readonly draw: (extent: Extent) => ReactNode;
	readonly click?: (extent: Extent, point: Point) => Link['intent'];
	/** How far back, and how far on, it can be scrolled from where it would be by itself. */
	readonly scrolls?: (extent: Extent) => {back: number; on?: number};
	readonly sentences?: () => string[];
}
