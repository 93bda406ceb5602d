/** The help or the records, in two columns where they fit and otherwise in one. */
import {createCoach} from '../state/answer-cache.ts';
import type {State} from '../state/state.ts';
import {buildHelpPage} from './help.ts';
import {buildRecordsPage} from './records.ts';
import {BLANK, type PageLine} from './page-lines.ts';
import {layOutPage, MARGIN} from './window.ts';

export const COLUMN = {narrowest: 37, widest: 54, gap: 3};

export interface TextPageLayout {
	/** How many lines are in view. */
	readonly height: number;
	readonly columnWidth: number;
	readonly columns: ReadonlyArray<readonly PageLine[]>;
	readonly maxScroll: number;
}

export function layOutTextPage(state: State): TextPageLayout {
	const {body} = layOutPage(state.window);
	const usable = body.width - 2 * MARGIN;
	const half = Math.floor((usable - COLUMN.gap) / 2);
	const isSplit = half >= COLUMN.narrowest;
	const columnWidth = Math.min(COLUMN.widest, isSplit ? half : usable);
	const [left, right] =
		state.overlay?.kind === 'help'
			? buildHelpPage(state, state.overlay.page, columnWidth)
			: buildRecordsPage(state, columnWidth, createCoach(state.answers));
	const columns = isSplit ? [left, right] : [[...left, BLANK, ...right]];
	const length = Math.max(...columns.map(column => column.length));
	const height = Math.min(body.height, length);
	return {height, columnWidth, columns, maxScroll: length - height};
}
