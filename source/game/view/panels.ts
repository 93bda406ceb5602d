import type {Rect} from '../geometry.ts';

/** The lines that each panel has to show, without its title. A panel with none is left out. */
export interface PanelNeeds {
	readonly facts: number;
	readonly chart: number;
	readonly comparison: number;
	readonly pseudocode: number;
}

export type Panels = {readonly facts: Rect} & {readonly [Name in keyof PanelNeeds | 'log']?: Rect};

const SHORTEST_LOG = 5;
const TWO_COLUMNS = 74;

/** Where space is short, the title is the first thing that the facts go without. */
export const hasTitle = ({height}: Rect): boolean => height > 3;

/** The facts run on into a second column where they have a wide strip to themselves. */
export const factColumns = ({width}: Rect): number => (width >= TWO_COLUMNS ? 2 : 1);

/** Shares out the panels' area. As it shrinks, the pseudocode goes first and the facts last. */
export function arrangePanels(area: Rect, needs: PanelNeeds): Panels {
	const isSplit = area.width >= TWO_COLUMNS && area.height > 2;
	const width = isSplit ? Math.floor(area.width / 2) - 1 : area.width;
	const gap = area.height >= (needs.chart > 0 ? 32 : 12) ? 1 : 0;
	const bottom = area.y + area.height;

	const facts = {...area, width, height: Math.min(area.height, needs.facts + 1)};
	let y = facts.y + facts.height + gap;
	function take(lines: number): Rect | undefined {
		const height = lines + 1;
		if (lines === 0 || y + height > bottom - (isSplit ? 0 : SHORTEST_LOG)) return undefined;
		y += height + gap;
		return {x: area.x, y: y - height - gap, width, height};
	}
	const comparison = take(needs.comparison);
	const chart = take(needs.chart * (gap > 0 ? 2 : 1));
	const pseudocode = take(needs.pseudocode);

	const log = isSplit
		? {...area, x: area.x + area.width - width, width}
		: {...area, y, height: bottom - y};
	return {facts, comparison, chart, pseudocode, log: log.height >= 2 ? log : undefined};
}
