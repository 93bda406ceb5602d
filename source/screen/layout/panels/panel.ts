import type {MarkedSquare} from '../../../describe/scenes/scene.ts';
import type {Extent, Point} from '../../geometry.ts';
import type {Span} from '../../games/content.ts';
import type {Link} from '../links.ts';
import type {SolutionGrid} from '../solutions.ts';

/** What a panel holds. Pictures of solutions stand above the lines, and squares before them. */
export interface PanelBody {
	readonly lines: ReadonlyArray<readonly Link[]>;
	readonly solutions?: SolutionGrid;
	/** For a legend: the square that each line explains. */
	readonly squares?: ReadonlyArray<MarkedSquare | undefined>;
}

/** A panel in one frame: what it holds, and how to click it, scroll it and read it aloud. */
export interface Panel {
	readonly title?: string | undefined;
	/** The hint for a key that changes what the title names. It stands before the title. */
	readonly titleKey?: Link | undefined;
	/** A note at the right end of its heading, or of the empty line above a panel that has none. */
	readonly note?: (extent: Extent) => Span | undefined;
	/** The least height that it needs in this column, in any view. */
	readonly needs?: (column: Extent) => number;
	/** The most lines that it can fill in this column. Without this, there is no limit. */
	readonly wants?: (column: Extent) => number;
	readonly body: (extent: Extent) => PanelBody;
	/** Without this, a click follows the link under it. */
	readonly click?: (extent: Extent, point: Point) => Link['intent'];
	/** How many lines it can scroll back and forward from its usual position. */
	readonly scrolls?: (extent: Extent) => {back: number; on?: number};
	readonly sentences?: () => string[];
}
