/** Shares the room out among the panels. The screen is drawn from this, and the mouse reads it. */
import type {Rect} from '../../game/geometry.ts';
import type {State} from '../../game/state/state.ts';
import {searchOnShow} from '../../game/state/watching.ts';
import {layoutOf} from '../../game/view/layout.ts';
import {isCramped, TWO_COLUMNS} from '../../game/view/window.ts';
import {PANELS, panelsFor, type PanelName} from './table.ts';

export interface Slot {
	readonly name: PanelName;
	readonly title: string | undefined;
	/** Its body, under the title. */
	readonly rect: Rect;
}

export interface Column {
	readonly width: number;
	/** The empty lines between its panels. */
	readonly gap: number;
	readonly slots: readonly Slot[];
}

const GUTTER = 2;
/** The width that the pseudocode needs, and the call stack with it. */
const CODE = {alone: 33, withStack: 57};

/**
 * Each of a view's own panels gets the least that it needs, and then the most that it can use.
 * Extra ones come out of what is left, and the log takes the rest.
 */
function column(state: State, area: Rect, own: PanelName[], extra: PanelName[] = []): Column {
	const gap = area.height >= (searchOnShow(state) ? 32 : 12) ? 1 : 0;
	const heights = new Map<PanelName, number>();
	let left = area.height + gap;

	function admit(name: PanelName): void {
		const [least] = PANELS[name].room(state, area);
		const cost = least + (PANELS[name].title(state, area) ? 1 : 0) + gap;
		if (cost > left) return;
		heights.set(name, least);
		left -= cost;
	}
	function grow(name: PanelName, most = PANELS[name].room(state, area)[1]): void {
		const height = heights.get(name);
		if (height === undefined || most <= height) return;
		heights.set(name, Math.min(most, height + left));
		left -= heights.get(name)! - height;
	}

	// A game's facts come before its log; a search's headline is kept short for the view's sake.
	if (searchOnShow(state)) {
		own.forEach(admit);
		for (const name of state.view === 'Log' ? own : [...own.slice(1), own[0]!]) grow(name);
	} else extra = [...own, ...extra];
	for (const name of extra) {
		admit(name);
		grow(name);
	}
	grow('log', Infinity);

	let y = area.y;
	const slots = (Object.keys(PANELS) as PanelName[])
		.filter(name => heights.has(name))
		.map((name): Slot => {
			const title = PANELS[name].title(state, area);
			const rect = {...area, y: y + (title ? 1 : 0), height: heights.get(name)!};
			y = rect.y + rect.height + gap;
			return {name, title, rect};
		});
	return {width: area.width, gap, slots};
}

function halves(area: Rect, first: number): [Rect, Rect] {
	const second = area.width - first - GUTTER;
	return [
		{...area, width: first},
		{...area, x: area.x + area.width - second, width: second},
	];
}

function mainColumns(state: State, area: Rect, own: PanelName[], extra: PanelName[]): Column[] {
	if (isCramped(area)) return [column(state, area, ['facts'])];
	const isWide = area.width >= TWO_COLUMNS;
	if (isWide && extra.includes('code')) {
		const [view, code] = halves(area, area.width - GUTTER - CODE.alone);
		return [column(state, view, own), column(state, code, extra)];
	}
	if (!isWide || searchOnShow(state)) return [column(state, area, own, extra)];
	return halves(area, (area.width >> 1) - 1).map((half, index) =>
		column(state, half, [own[index]!]),
	);
}

/** Under the board go the code and its stack, side by side if they can, or else the tree. */
function underColumns(state: State, area: Rect, [first, second]: PanelName[]): Column[] {
	if (second !== 'stack' || area.width < CODE.withStack) return [column(state, area, [first!])];
	const parts = halves(area, Math.max(CODE.alone, area.width >> 1));
	return [column(state, parts[0], [first!]), column(state, parts[1], [second])];
}

export function arrange(state: State): {main: Column[]; under: Column[]} {
	const layout = layoutOf(state);
	const {own, extra} = panelsFor(state);
	const under = layout.under ? underColumns(state, layout.under, extra) : [];
	const rest = extra.filter(name => !slotsOf(under).some(slot => slot.name === name));
	return {main: mainColumns(state, layout.panels, own, rest), under};
}

export const slotsOf = (columns: readonly Column[]): Slot[] => columns.flatMap(({slots}) => slots);
