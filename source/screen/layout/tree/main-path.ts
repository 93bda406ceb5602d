/**
 * Draws a tree along its main path: from the root, always to the last child. That is the search's
 * current path, followed by the nodes that it last backtracked from. So a backtrack moves nothing
 * on screen, and a placement moves only the nodes under the nearest forks.
 *
 * At a fork (a node with several children), the whole subtree is drawn if it fits. Otherwise the
 * children form a row, with the finished ones folded, and the main path continues from the last. An
 * only child goes under its parent. In a deep tree it goes beside its parent, so that a long path
 * winds left and right across the panel.
 */
import type {TreeNode} from '../../../engine/search/tree.ts';
import {centreOffset, clamp, type Extent, type Point} from '../../geometry.ts';
import type {Link} from '../links.ts';
import {centredLabel, leafOutcome, nameSpan, type TreePosition} from './labels.ts';
import {placeOverview} from './overview.ts';
import {GAP, placeRow, placeTightRow} from './row.ts';
import {CharCanvas} from './char-canvas.ts';
import {drawLabel, placeWhole, type PlacedNodes, type FreeArea} from './subtree.ts';

/** For a winding path: the columns between two nodes, and the greatest width of a line. */
const WINDING = {step: 5, widest: 60};
/** The average number of lines per level, when a fork takes two and any other node one. */
export const LINES_PER_LEVEL = 1.4;

export interface TreeSnapshot {
	readonly root: TreeNode;
	readonly position: Omit<TreePosition, 'isDeep'>;
	readonly isFinished: boolean;
	/** How many levels under the root the search has reached, and how many are possible. */
	readonly reached: number;
	readonly most: number;
}

export interface DrawnTree {
	readonly height: number;
	/** Returns `count` lines, starting at `top`. Lines above the drawing are blank. */
	lines(top: number, count: number): Link[][];
	/** The nodes of the main path from the root down, each with its line. */
	readonly mainPath: ReadonlyArray<{readonly node: TreeNode; readonly y: number}>;
	/** The height of the deepest possible path. It is `undefined` for a tree that has to scroll. */
	readonly fullHeight: number | undefined;
}

export function drawTree(
	{root, position: searchPosition, isFinished, reached, most}: TreeSnapshot,
	{width, height}: Extent,
): DrawnTree {
	const isDeep = LINES_PER_LEVEL * most + 1 > height;
	const position = {...searchPosition, isDeep};
	const pitch = clamp(Math.floor((height - 2) / most), 2, 4);
	const canvas = new CharCanvas();
	const mainPath: Array<DrawnTree['mainPath'][number]> = [];
	const makeLabel = (node: TreeNode) =>
		centredLabel(nameSpan(node, position), ...leafOutcome(node, position));
	const turns = Math.floor((Math.min(width, WINDING.widest) - 4) / WINDING.step) * WINDING.step;
	const leftmost = centreOffset(width, turns);
	let heading = WINDING.step;

	/** The free area under a node. A deep tree scrolls, so it always has some. */
	function areaUnder({x: stem, y}: Point): FreeArea {
		const taken = canvas.freeFrom(y + (pitch > 2 ? 2 : 1));
		const x = taken && taken + GAP;
		return {stem, x, y, width: width - x, height: Math.max(height - y, isDeep ? 0.7 * height : 0)};
	}

	function placeOnlyChild(at: Point, level: number): Point {
		if (!isDeep) {
			const isRoom = height - at.y - pitch >= LINES_PER_LEVEL * (most - level - 1) + 2;
			const room = areaUnder(at);
			return isRoom ? {x: room.x + (room.width >> 1), y: at.y + pitch} : {x: at.x, y: at.y + 1};
		}
		const x = at.x + heading;
		const taken = canvas.freeFrom(at.y + 1);
		const isFree =
			x <= leftmost + turns && (heading > 0 || x >= Math.max(leftmost, taken && taken + 2 * GAP));
		if (isFree) return {x, y: at.y};
		heading = 2 * at.x > width + canvas.freeFrom(at.y + pitch) ? -WINDING.step : WINDING.step;
		return {x: at.x, y: at.y + pitch};
	}

	function placeRest(node: TreeNode, room: FreeArea, level: number): PlacedNodes | undefined {
		const below = reached - level;
		const straight = pitch * below + 2 <= room.height ? pitch : 1;
		const whole =
			(isFinished || LINES_PER_LEVEL * below + 2 <= room.height) &&
			placeWhole(node, position, room, {pitch, straight});
		return (
			whole ||
			(isFinished ? placeOverview(node, position, {...room, height: height - room.y}) : undefined)
		);
	}

	function drawRest(rest: PlacedNodes, at: Point): void {
		for (const {layoutNode, parent = at, ...to} of rest) {
			drawLabel(canvas, layoutNode, parent, to, position.open.has(layoutNode.step));
			const child = mainPath.at(-1)!.node.children.at(-1);
			if (layoutNode.step === child?.step) mainPath.push({node: child, y: to.y});
		}
	}

	/** Draws the finished children of a fork, and gives the place of the last. */
	function drawRow({children}: TreeNode, at: Point, level: number): Point {
		const finished = children.slice(0, -1);
		const label = makeLabel(children.at(-1)!);
		const room = areaUnder(at);
		const isRoom = isDeep || room.height - pitch > most - level;
		const row = isRoom
			? placeRow(finished, label, room, pitch)
			: placeTightRow(finished, label, room);
		for (const other of row.slice(0, -1)) drawLabel(canvas, other.label, at, other, false);
		heading = WINDING.step;
		return row.at(-1)!;
	}

	// The main path can have hundreds of nodes, so only the visible part is drawn.
	const middle = isDeep
		? leftmost + WINDING.step * Math.floor(turns / WINDING.step / 2)
		: width >> 1;
	const places: Point[] = [{x: middle, y: 0}];
	for (let node = root, level = 0; ; node = node.children.at(-1)!, level++) {
		const at = places[level]!;
		mainPath.push({node, y: at.y});
		if (node.children.length === 0) break;
		const isFork = node.children.length > 1;
		const rest = isFork && placeRest(node, areaUnder(at), level);
		if (rest) {
			drawRest(rest, at);
			break;
		}
		places.push(isFork ? drawRow(node, at, level) : placeOnlyChild(at, level));
	}

	const end = mainPath[places.length - 1]!;
	return {
		mainPath,
		height: Math.max(canvas.height, end.y + makeLabel(end.node).lines.length),
		fullHeight: isDeep ? undefined : Math.min(height, pitch * most + 2),
		lines(top, count) {
			for (const [level, to] of places.entries()) {
				const {node} = mainPath[level]!;
				const from = places[level - 1] ?? to;
				if (to.y + 1 < top || from.y >= top + count) continue;
				drawLabel(canvas, makeLabel(node), from, to, position.open.has(node.step));
			}
			return Array.from({length: count}, (_, y) => canvas.line(top + y));
		},
	};
}
