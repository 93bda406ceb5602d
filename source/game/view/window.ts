/** Where everything goes. Drawing, scrolling and the mouse all read the same answer. */
import {cellChoices, fitBoard, type BoardFit} from './board-fit.ts';
import {centred, centring, clamp, type Extent, type Point, type Rect} from '../geometry.ts';

export const MIN_WINDOW: Extent = {width: 40, height: 12};

/** In a larger window than this, the header and the key bar stay near the board. */
const ROOMY_WINDOW: Extent = {width: 160, height: 50};
const STATUS_LINES = 2;
/** The lines around the body: the header, the status and the key bar. */
const CHROME = STATUS_LINES + 2;
const SIDE = {narrowest: 27, comfortable: 36, widest: 46, short: 20, tall: 32};
const BELOW = {comfortable: 9, tallest: 22, widest: 84};

export interface Layout {
	/** The part of the window in use. Every other place is measured from its corner. */
	readonly stage: Rect;
	readonly body: Rect;
	readonly status: Rect;
	readonly keyBar: Rect;
	readonly board: BoardFit & Point;
	readonly panels: Rect;
}

export const isTooSmall = ({width, height}: Extent): boolean =>
	width < MIN_WINDOW.width || height < MIN_WINDOW.height;

const isWhole = ({rows, cols}: BoardFit, size: number) => rows === size && cols === size;

/** The largest squares that show the whole board, with the panels beside it for choice. */
function chooseFit(
	body: Extent,
	size: number,
	labelWidth: number,
): {fit: BoardFit; beside: boolean} {
	const options = cellChoices(size, labelWidth).flatMap(cell => {
		const compact = cell.height === 1;
		const width = body.width - (compact ? SIDE.narrowest : SIDE.comfortable) - 1;
		const height = body.height - (compact ? 1 : BELOW.comfortable);
		return [
			{beside: true, fit: fitBoard(size, cell, {width, height: body.height})},
			{beside: false, fit: fitBoard(size, cell, {width: body.width, height})},
		].filter(({beside}) => !beside || body.width >= 60);
	});
	const whole = options.find(({fit}) => isWhole(fit, size));
	if (whole) return whole;
	const {fit, beside} = options.at(body.width >= 76 ? -2 : -1)!;
	// A board that scrolls has marks in its last column, which must not touch the panels.
	const room = {width: body.width - SIDE.narrowest - 3, height: body.height};
	return {beside, fit: beside ? fitBoard(size, fit.cell, room) : fit};
}

function placeBeside(body: Rect, fit: BoardFit, size: number): Pick<Layout, 'board' | 'panels'> {
	const spare = body.width - fit.width;
	const gap = clamp(Math.floor((spare - SIDE.comfortable - 2) / 3), isWhole(fit, size) ? 0 : 1, 4);
	const width = Math.min(SIDE.widest, spare - gap - (spare > SIDE.comfortable + 1 ? 2 : 1));
	const height = Math.max(
		fit.height,
		body.height > SIDE.tall + 1 ? SIDE.tall : Math.min(body.height - 1, SIDE.short),
	);
	const x = Math.max(1, centring(body.width, fit.width + gap + width));
	const y = body.y + body.height - height - centring(body.height, height);
	return {
		board: {...fit, x, y: y + centring(height, fit.height)},
		panels: {x: x + fit.width + gap, y, width, height},
	};
}

function placeBelow(body: Rect, fit: BoardFit): Pick<Layout, 'board' | 'panels'> {
	const spare = body.height - fit.height;
	const gap = spare > 6 ? 1 : 0;
	const height = Math.min(spare - 2 * gap, BELOW.tallest);
	const width = Math.min(body.width - 2, Math.max(fit.width, BELOW.widest));
	const y = body.y + centring(body.height, fit.height + gap + height);
	return {
		board: {...fit, x: centring(body.width, fit.width), y},
		panels: {x: centring(body.width, width), y: y + fit.height + gap, width, height},
	};
}

export function layOut(window: Extent, size: number, labelWidth: number): Layout {
	const {fit, beside} = chooseFit(
		{width: window.width, height: window.height - CHROME},
		size,
		labelWidth,
	);
	const wanted = {
		width: fit.width + (beside ? SIDE.widest + 12 : 4),
		height: fit.height + CHROME + (beside ? 4 : BELOW.tallest),
	};
	const {width, height} = {
		width: Math.min(window.width, Math.max(ROOMY_WINDOW.width, wanted.width)),
		height: Math.min(window.height, Math.max(ROOMY_WINDOW.height, wanted.height)),
	};
	const body = {x: 0, y: 1, width, height: height - CHROME};
	return {
		stage: centred({x: 0, y: 0, ...window}, {width, height}),
		body,
		status: {x: 1, y: height - 1 - STATUS_LINES, width: width - 2, height: STATUS_LINES},
		keyBar: {x: 1, y: height - 1, width: width - 2, height: 1},
		...(beside ? placeBeside(body, fit, size) : placeBelow(body, fit)),
	};
}
