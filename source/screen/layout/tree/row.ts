/** The children of a fork in one row, with the finished ones folded. */
import type {TreeNode} from '../../../engine/search/tree.ts';
import type {Point} from '../../geometry.ts';
import {
	centredLabel,
	foldedLinks,
	hungLabel,
	inLine,
	mergedLinks,
	totalWidth,
	widthOf,
	type Label,
} from './labels.ts';
import {shiftInto, type Room} from './tidy.ts';

export const GAP = 2;
/** The width that is reserved for the branch being searched. */
const LIVE_WIDTH = 46;

type Placed = Point & {readonly label: Label};

/** Folds each node into a label. If the labels do not fit, the oldest are merged into one. */
function foldedLabels(nodes: readonly TreeNode[], width: number, pitch: number): Label[] {
	const labelOf = (links: ReturnType<typeof foldedLinks>): Label =>
		pitch > 2 ? centredLabel(...links) : {lines: [inLine(links)], stem: 1};
	const folded = nodes.map(node => labelOf(foldedLinks(node)));
	let labels = folded;
	for (let merged = 2; totalWidth(labels, GAP) > width; merged++) {
		if (merged > nodes.length) return [];
		labels = [labelOf(mergedLinks(nodes.slice(0, merged))), ...folded.slice(merged)];
	}
	return labels;
}

/**
 * Positions the finished siblings and then `last`. While there is room, the oldest are listed with
 * their children at the left. The others are centred in the remaining space.
 */
export function placeRow(
	finished: readonly TreeNode[],
	last: Label,
	room: Room,
	pitch: number,
): Placed[] {
	const y = room.y + pitch;
	const [oldest, ...others] = finished;
	if (oldest && oldest.children.length > 1) {
		const label = hungLabel(oldest, 1);
		const taken = widthOf(label) + GAP;
		const rest = {...room, x: room.x + taken, width: room.width - taken};
		const hidesNone =
			foldedLabels(others, rest.width - widthOf(last) - GAP, pitch).length === others.length;
		if (rest.width >= LIVE_WIDTH && label.lines.length <= room.height - pitch && hidesNone) {
			return [{label, x: room.x, y}, ...placeRow(others, last, rest, pitch)];
		}
	}
	const labels = [...foldedLabels(finished, room.width - widthOf(last) - GAP, pitch), last];
	const spare = room.width - totalWidth(labels, GAP);
	const gap = GAP + Math.min(Math.floor(spare / labels.length), 4 * pitch);
	const stems = labels.map(({stem}, index) => totalWidth(labels.slice(0, index), gap) + gap + stem);
	const shift = shiftInto(room, 0, totalWidth(labels, gap), stems);
	return labels.map((label, index) => ({label, x: stems[index]! + shift, y}));
}

/** A row that has no spare line for its edges. `last` is directly under the parent. */
export function placeTightRow(finished: readonly TreeNode[], last: Label, room: Room): Placed[] {
	const labels = [...foldedLabels(finished, room.stem - last.stem - GAP - room.x, 1), last];
	const end = room.stem - last.stem + widthOf(last);
	return labels.map((label, index) => ({
		label,
		x: end - totalWidth(labels.slice(index), GAP) + label.stem,
		y: room.y + 1,
	}));
}
