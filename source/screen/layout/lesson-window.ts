/** The lesson's layout: the board, the panels beside it, and the caption right under both. */
import {centreIn, centreOffset, clamp, type Extent} from '../geometry.ts';
import {fitBoard, listCellSizes, type BoardFit} from './board-fit.ts';
import {layOutPage, MARGIN, type WindowLayout} from './window.ts';

/** The lesson uses no more of a window than this, so the caption stays near what it explains. */
const LARGEST_STAGE: Extent = {width: 112, height: 33};

/** The width that the panels want, and the columns that part them from the board's row counts. */
const PANELS = {width: 39, gap: 3};
/** The last chapter's code is wider, and comes before the board in a narrow window. */
const CODE = {width: 42, gap: 0};
/** From this height up, there is an empty line between the panels. */
const AIRY_HEIGHT = 22;

const NO_BOARD: BoardFit = {
	cell: {width: 3, height: 1},
	gutter: 0,
	rows: 0,
	cols: 0,
	width: 0,
	height: 0,
};

export interface LessonContents {
	readonly size: number;
	readonly labelWidth: number;
	readonly hasHalfLines: boolean;
	readonly hasFunction: boolean;
}

/** The caption has three lines, under a rule. It needs more for a finding, or in a narrow window. */
function countCaptionLines({width, height}: Extent, hasFunction: boolean): number {
	if (height < 20) return 3;
	return width < 80 ? 8 : hasFunction ? 5 : 4;
}

export function layOutLesson(window: Extent, contents: LessonContents): WindowLayout {
	const {size, labelWidth, hasHalfLines, hasFunction} = contents;
	const extent = {
		width: Math.min(window.width, LARGEST_STAGE.width),
		height: Math.min(window.height, LARGEST_STAGE.height),
	};
	const stage = centreIn({x: 0, y: 0, ...window}, extent);
	const {body} = layOutPage(extent, extent, countCaptionLines(extent, hasFunction));
	const usable = body.width - 2 * MARGIN;
	const fitIn = (width: number) =>
		listCellSizes(size, labelWidth, hasHalfLines).map(cell =>
			fitBoard(size, cell, {width, height: body.height}),
		);
	const wanted = hasFunction ? CODE : PANELS;
	const spare = usable - wanted.width - wanted.gap;
	const whole = fitIn(spare).find(({rows, cols}) => Math.min(rows, cols) === size);
	const fit = whole ?? (hasFunction ? NO_BOARD : fitIn(usable).at(-1)!);
	const x = MARGIN + fit.width + clamp(usable - fit.width - wanted.width, wanted.gap, PANELS.gap);
	return {
		stage,
		body,
		board: {...fit, x: MARGIN, y: body.y + centreOffset(body.height, fit.height)},
		panels: {x, y: body.y, width: Math.max(0, MARGIN + usable - x), height: body.height},
		gap: body.height >= AIRY_HEIGHT ? 1 : 0,
	};
}
