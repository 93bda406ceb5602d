/**
 * Decides where the board and the panels go. Drawing, scrolling and the mouse all use this layout.
 */
import {centreIn, centreOffset, clamp, type Extent, type Point, type Rect} from '../geometry.ts';
import {listCellSizes, fitBoard, type BoardFit} from './board-fit.ts';

export const MIN_WINDOW: Extent = {width: 40, height: 12};

/** In a larger window than this, the header and the key bar stay near the board. */
const ROOMY_WINDOW: Extent = {width: 160, height: 50};
const STATUS_LINES = 2;
/** The header and the key bar. */
const BAR_LINES = 2;
/** The columns that stay empty at each side of the window. */
export const MARGIN = 1;

/**
 * The panels' size. Beside the board, they want the `narrow` width and take at most the `widest`.
 * Below it, they want the `short` height and take at most the `tallest`. From the `airy` height up,
 * there is an empty line between panels.
 */
const PANEL_SIZES = {
	game: {narrow: 30, widest: 46, short: 9, tallest: 22, airy: 12},
	search: {narrow: 34, widest: 100, short: 20, tallest: 30, airy: 32},
};
/** The greatest height of a game's panels beside a board that is shorter than this. */
const TALLEST_BESIDE = 32;
/** The panels' least width beside small squares, and in the very smallest windows. */
const NARROWEST = 24;
const NARROWEST_IN_TINY_WINDOW = 9;
/** The code's width alone and with the call stack, and the height needed for code and a tree. */
export const CODE_PANEL = {width: 33, withStack: 56, body: 24};
/** From this height up, the largest squares shrink so that the code can go under them. */
const TALL_BODY = 40;
/** The width that the other panels need when the code is under the board. */
const BESIDE_CODE = 41;

export interface WindowContents {
	readonly size: number;
	readonly labelWidth: number;
	readonly hasHalfLines: boolean;
	readonly kind: keyof typeof PANEL_SIZES;
	/** The lines of a search's code, with its heading. */
	readonly codeHeight: number;
}

export interface WindowLayout {
	/** The part of the window in use. All other positions are measured from its top left corner. */
	readonly stage: Rect;
	/** What is left between the header, if there is one, and the status. */
	readonly body: Rect;
	readonly board: BoardFit & Point;
	readonly panels: Rect;
	/** The empty lines between panels. */
	readonly gap: number;
	/** Room for more panels, below a board that has the others beside it. */
	readonly under?: Rect | undefined;
}

type PanelPositions = Pick<WindowLayout, 'board' | 'panels' | 'under'>;
type BoardArrangement = {fit: BoardFit; isBeside: boolean; hasHeader?: false};

export const isTooSmall = ({width, height}: Extent): boolean =>
	width < MIN_WINDOW.width || height < MIN_WINDOW.height;

/** Whether the panels have room for a few facts and nothing else, not even a heading. */
export const isCramped = ({width, height}: Extent): boolean => height <= 3 || width < 20;

/** Chooses the largest squares that show the whole board. It prefers panels beside the board. */
function chooseFit(
	body: Extent,
	{size, labelWidth, hasHalfLines, kind, codeHeight}: WindowContents,
): BoardArrangement {
	const room = PANEL_SIZES[kind];
	const beside = (cell: Extent, panel: number, height = body.height): BoardArrangement => ({
		isBeside: true,
		fit: fitBoard(size, cell, {width: body.width - panel - 2 * MARGIN, height}),
	});
	const below = (cell: Extent, lines: number): BoardArrangement => ({
		isBeside: false,
		fit: fitBoard(size, cell, {width: body.width, height: body.height - lines}),
	});

	const cells = listCellSizes(size, labelWidth, hasHalfLines);
	// A search has no cursor, so a square needs only two columns: a piece and its badge.
	if (kind === 'search' && labelWidth === 1) cells.push({width: 2, height: 1});
	const smallest = cells.at(-1)!;
	const isWide = body.width >= (kind === 'search' ? 60 : 76);
	const hasCode =
		body.height >= CODE_PANEL.body && body.width >= CODE_PANEL.withStack + BESIDE_CODE;
	const share = Math.max(hasCode ? CODE_PANEL.withStack : room.narrow, body.width * 0.45);

	const forGame = () =>
		cells.flatMap(cell => [
			beside(cell, cell.height < 2 ? NARROWEST : room.narrow),
			below(cell, cell.height > 1 ? room.short : 1),
		]);
	// In a search, space for the tree and the code matters more than large squares.
	const aboveCode = body.height - (hasCode && body.height >= TALL_BODY ? codeHeight + 2 : 0);
	const forSearch = () => [
		...cells.flatMap(cell => [
			beside(
				cell,
				cell.height < 2 ? room.narrow : share,
				cell.height > 4 ? aboveCode : body.height,
			),
			below(cell, room.short),
		]),
		...cells.filter(({height}) => height < 2).map(cell => beside(cell, NARROWEST)),
	];
	const options = (kind === 'search' ? forSearch() : forGame()).filter(
		({isBeside}) => !isBeside || body.width >= 60,
	);
	if (!isWide) {
		const tall = beside(smallest, NARROWEST_IN_TINY_WINDOW, body.height + 1);
		options.push(below(smallest, 1), beside(smallest, NARROWEST_IN_TINY_WINDOW), {
			...tall,
			hasHeader: false,
		});
	}
	const scrolling = isWide
		? beside(smallest, kind === 'search' ? room.narrow : NARROWEST + 1)
		: below(smallest, 1);
	return options.find(({fit}) => fit.rows === size && fit.cols === size) ?? scrolling;
}

function placeGameBeside(body: Rect, fit: BoardFit): PanelPositions {
	const spare = body.width - fit.width - 2 * MARGIN;
	const gap = clamp(Math.floor((spare - 36) / 3), spare > NARROWEST ? 1 : 0, 4);
	const width = Math.min(PANEL_SIZES.game.widest, spare - gap);
	const height = Math.max(fit.height, Math.min(body.height - 1, TALLEST_BESIDE));
	const x = centreOffset(body.width, fit.width + gap + width);
	const y = body.y + body.height - height - centreOffset(body.height, height);
	return {
		board: {...fit, x, y: y + centreOffset(height, fit.height)},
		panels: {x: x + fit.width + gap, y, width, height},
	};
}

/** A search takes all the room there is. Its code goes under the board if it can. */
function placeSearchBeside(
	body: Rect,
	fit: BoardFit,
	{codeHeight}: WindowContents,
): PanelPositions {
	// An empty line parts the squares from the code. The first spare line goes above the status.
	const boardHeight = Math.ceil(fit.rows * fit.cell.height) + 2;
	const spareLines = body.height - boardHeight - codeHeight;
	const top =
		body.height > 36 && body.height > fit.height && (spareLines < 0 || spareLines > 1) ? 1 : 0;
	const y = body.y + top;
	const height = body.height - top;
	const usable = body.width - 2 * MARGIN;
	const hasUnder =
		spareLines >= 0 && usable > Math.max(fit.width, CODE_PANEL.withStack) + BESIDE_CODE;
	const left = Math.max(fit.width, hasUnder ? CODE_PANEL.withStack : 0);
	const spare = usable - left;
	const least = spare < NARROWEST ? NARROWEST_IN_TINY_WINDOW : NARROWEST;
	const gap = [least, CODE_PANEL.withStack + 1, 76].filter(width => spare > width).length;
	const width = Math.min(PANEL_SIZES.search.widest, spare - gap);
	const x = centreOffset(body.width, left + gap + width);
	const panels = {x: x + left + gap, y, width, height};
	if (!hasUnder) return {board: {...fit, x, y: y + centreOffset(height, fit.height)}, panels};
	return {
		board: {...fit, x: x + centreOffset(left, fit.width), y},
		panels,
		under: {
			x,
			y: y + boardHeight,
			width: left,
			height: height - boardHeight - Math.min(spareLines, 1),
		},
	};
}

function placeBelow(body: Rect, fit: BoardFit, {kind}: WindowContents): PanelPositions {
	const spare = body.height - fit.height;
	const gap = spare > 6 ? 1 : 0;
	const height = Math.min(spare - 2 * gap, PANEL_SIZES[kind].tallest);
	const width = Math.min(body.width - 2 * MARGIN, Math.max(fit.width, 84));
	const y = body.y + centreOffset(body.height, fit.height + gap + height);
	return {
		board: {...fit, x: centreOffset(body.width, fit.width), y},
		panels: {x: centreOffset(body.width, width), y: y + fit.height + gap, width, height},
	};
}

/** Lays out a page that wants the size `wanted`. */
export function layOutPage(
	window: Extent,
	wanted = ROOMY_WINDOW,
	statusLines = STATUS_LINES,
): Pick<WindowLayout, 'stage' | 'body'> {
	const width = Math.min(window.width, Math.max(ROOMY_WINDOW.width, wanted.width));
	const height = Math.min(window.height, Math.max(ROOMY_WINDOW.height, wanted.height));
	return {
		stage: centreIn({x: 0, y: 0, ...window}, {width, height}),
		body: {x: 0, y: 1, width, height: height - BAR_LINES - statusLines},
	};
}

export function layOutWindow(window: Extent, contents: WindowContents): WindowLayout {
	const nonBodyLines = BAR_LINES + STATUS_LINES;
	const {
		fit,
		isBeside,
		hasHeader = true,
	} = chooseFit({...window, height: window.height - nonBodyLines}, contents);
	const {widest, tallest, airy} = PANEL_SIZES[contents.kind];
	const page = layOutPage(window, {
		width: fit.width + (isBeside ? widest + 12 : 4),
		height: fit.height + nonBodyLines + (isBeside ? contents.codeHeight + 4 : tallest),
	});
	const body = hasHeader ? page.body : {...page.body, y: 0, height: page.body.height + 1};
	const placeBeside = contents.kind === 'search' ? placeSearchBeside : placeGameBeside;
	const placing = (isBeside ? placeBeside : placeBelow)(body, fit, contents);
	return {
		...page,
		...placing,
		body,
		gap: placing.panels.height >= airy ? 1 : 0,
	};
}
