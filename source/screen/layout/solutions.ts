/** Lays out the Solutions view: which entries are visible, and how large. */
import {clamp, type Extent} from '../geometry.ts';
import type {SolutionEntry, SolutionList} from '../games/search-views.ts';

export const TILE_GAP = 2;
const CAPTION_WIDTH = 8;

export interface SolutionGrid {
	/** A square is two columns wide (large) or half a line tall (small). A list has no pictures. */
	readonly form: 'large' | 'small' | 'list';
	readonly tile: Extent;
	/** The rows in view, and how many there are above and below them. */
	readonly rows: ReadonlyArray<readonly SolutionEntry[]>;
	readonly above: number;
	readonly below: number;
}

/** Arranges the entries in rows. The latest is visible, unless the player has scrolled. */
export function layOutSolutions(
	{entries, summary}: SolutionList,
	size: number,
	extent: Extent,
	scroll: number,
): SolutionGrid {
	const width = extent.width;
	const height = extent.height - (summary ? 1 : 0);
	const tiles = {
		large: {width: Math.max(CAPTION_WIDTH, 2 * size), height: size + 2},
		small: {width: Math.max(CAPTION_WIDTH, size), height: Math.ceil(size / 2) + 1},
		list: {width, height: 1},
	};
	const across = (tile: Extent) => Math.floor((width + TILE_GAP) / (tile.width + TILE_GAP));
	const down = (tile: Extent) => Math.floor(height / tile.height);
	const holds = (tile: Extent, count: number) =>
		entries[0]?.columns && across(tile) * down(tile) >= count;
	const form = holds(tiles.large, entries.length)
		? 'large'
		: holds(tiles.small, 1)
			? 'small'
			: 'list';

	const tile = tiles[form];
	const count = Math.ceil(entries.length / across(tile));
	const latest = Math.floor(entries.findIndex(({isLatest}) => isLatest) / across(tile));
	const last = Math.max(0, count - down(tile));
	const above = clamp(clamp(latest + 1 - down(tile), 0, last) - scroll, 0, last);
	const rows = Array.from({length: Math.min(count, down(tile))}, (_, row) =>
		entries.slice((above + row) * across(tile), (above + row + 1) * across(tile)),
	);
	return {form, tile, rows, above, below: last - above};
}

export function solutionSentences({title, entries, summary}: SolutionList): string[] {
	const said = entries.map(
		({caption, description}) =>
			`${description}: ${caption.replace('*', ', the same when turned')}.`,
	);
	return [`${title}.`, ...said, ...(summary ? [summary.sentence] : [])];
}
