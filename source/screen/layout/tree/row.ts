/** The children of a fork in one row, with the finished ones folded. */
import type {TreeNode} from '../../../engine/search/tree.ts';
import type {Point} from '../../geometry.ts';
import {
	centredLabel,
	foldedSpans,
	listLabel,
	inLine,
	mergedSpans,
	totalWidth,
	measureLabel,
	type TreeLabel,
} from './labels.ts';
import {shiftInto, type FreeArea} from './subtree.ts';

export const GAP = 2;
/** The width that is reserved for the branch being searched. */
const LIVE_WIDTH = 46;

type PlacedLabel = Point & {readonly label: TreeLabel};

/** Folds each node into a label. If the labels do not fit, the oldest are merged into one. */
function foldedLabels(nodes: readonly TreeNode[], width: number, pitch: number): TreeLabel[] {
	const makeLabel = (links: ReturnType<typeof foldedSpans>): TreeLabel =>
		pitch > 2 ? centredLabel(...links) : {lines: [inLine(links)], stem: 1};
	const folded = nodes.map(node => makeLabel(foldedSpans(node)));
	let labels = folded;
	for (let merged = 2; totalWidth(labels, GAP) > width; merged++) {
		if (merged > nodes.length) return [];
		labels = [makeLabel(mergedSpans(nodes.slice(0, merged))), ...folded.slice(merged)];
	}
	return labels;
}

/**
 * Positions the finished siblings and then `last`. While there is room, the oldest are listed with
 * their children at the left. The others are centred in the remaining space.
 */
export function placeRow(
	finished: readonly TreeNode[],
	last: TreeLabel,
	room: FreeArea,
	pitch: number,
): PlacedLabel[] {
	const y = room.y + pitch;
	const [oldest, ...others] = finished;
	if (oldest && oldest.children.length > 1) {
		const label = listLabel(oldest, 1);
		const taken = measureLabel(label) + GAP;
		const rest = {...room, x: room.x + taken, width: room.width - taken};
		const hidesNone =
			foldedLabels(others, rest.width - measureLabel(last) - GAP, pitch).length === others.length;
		if (rest.width >= LIVE_WIDTH && label.lines.length <= room.height - pitch && hidesNone) {
			return [{label, x: room.x, y}, ...placeRow(others, last, rest, pitch)];
		}
	}
	const labels = [...foldedLabels(finished, room.width - measureLabel(last) - GAP, pitch), last];
	const spare = room.width - totalWidth(labels, GAP);
	const gap = GAP + Math.min(Math.floor(spare / labels.length), 4 * pitch);
	const stems = labels.map(({stem}, index) => totalWidth(labels.slice(0, index), gap) + gap + stem);
	const shift = shiftInto(room, 0, totalWidth(labels, gap), stems);
	return labels.map((label, index) => ({label, x: stems[index]! + shift, y}));
}

/** A row that has no spare line for its edges. `last` is directly under the parent. */
export function placeTightRow(
	finished: readonly TreeNode[],
	last: TreeLabel,
	room: FreeArea,
): PlacedLabel[] {
	const labels = [...foldedLabels(finished, room.stem - last.stem - GAP - room.x, 1), last];
	const end = room.stem - last.stem + measureLabel(last);
	return labels.map((label, index) => ({
		label,
		x: end - totalWidth(labels.slice(index), GAP) + label.stem,
		y: room.y + 1,
	}));
}
