/** The help or the records, in two columns where they fit and otherwise in one. */
import {coachFrom} from '../state/answers.ts';
import type {State} from '../state/state.ts';
import {helpSheet} from './help.ts';
import {recordsSheet} from './records.ts';
import {BLANK, type SheetLine} from './sheet-lines.ts';
import {layOutPage, MARGIN} from './window.ts';

export const COLUMN = {narrowest: 37, widest: 54, gap: 3};

export interface SheetLayout {
	/** How many lines are in view. */
	readonly height: number;
	readonly columnWidth: number;
	readonly columns: ReadonlyArray<readonly SheetLine[]>;
	readonly maxScroll: number;
}

export function sheetLayout(state: State): SheetLayout {
	const {body} = layOutPage(state.window);
	const usable = body.width - 2 * MARGIN;
	const half = Math.floor((usable - COLUMN.gap) / 2);
	const isSplit = half >= COLUMN.narrowest;
	const columnWidth = Math.min(COLUMN.widest, isSplit ? half : usable);
	const [left, right] =
		state.overlay?.kind === 'records'
			? recordsSheet(state, columnWidth, coachFrom(state.answers))
			: helpSheet(state, columnWidth);
	const columns = isSplit ? [left, right] : [[...left, BLANK, ...right]];
	const length = Math.max(...columns.map(column => column.length));
	const height = Math.min(body.height, length);
	return {height, columnWidth, columns, maxScroll: length - height};
}
