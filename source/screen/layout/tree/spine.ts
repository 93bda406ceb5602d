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
import {centring, clamp, type Extent, type Point} from '../../geometry.ts';
import type {Link} from '../links.ts';
import {centredLabel, leafFate, nameLink, type Moment} from './labels.ts';
import {placeOverview} from './overview.ts';
import {GAP, placeRow, placeTightRow} from './row.ts';
import {Sketch} from './sketch.ts';
import {drawLabel, placeWhole, type Drawing, type Room} from './tidy.ts';

/** For a winding path: the columns between two nodes, and the greatest width of a line. */
const WINDING = {step: 5, widest: 60};
/** The average number of lines per level, when a fork takes two and any other node one. */
export const TIGHT = 1.4;

export interface Growth {
	readonly root: TreeNode;
	readonly moment: Omit<Moment, 'isDeep'>;
	readonly isFinished: boolean;
	/** How many levels under the root the search has reached, and how many are possible. */
	readonly reached: number;
	readonly most: number;
}

export interface Drawn {
	readonly height: number;
	/** Returns `count` lines, starting at `top`. Lines above the drawing are blank. */
	lines(top: number, count: number): Link[][];
	/** The nodes of the main path from the root down, each with its line. */
	readonly spine: ReadonlyArray<{readonly node: TreeNode; readonly y: number}>;
	/** The height of the deepest possible path. It is `undefined` for a tree that has to scroll. */
	readonly fullHeight: number | undefined;
}

export function drawTree(
	{root, moment: standing, isFinished, reached, most}: Growth,
	{width, height}: Extent,
): Drawn {
	const isDeep = TIGHT * most + 1 > height;
	const moment = {...standing, isDeep};
	const pitch = clamp(Math.floor((height - 2) / most), 2, 4);
	const sketch = new Sketch();
	const spine: Array<Drawn['spine'][number]> = [];
	const labelOf = (node: TreeNode) =>
		centredLabel(nameLink(node, moment), ...leafFate(node, moment));
	const turns = Math.floor((Math.min(width, WINDING.widest) - 4) / WINDING.step) * WINDING.step;
	const leftmost = centring(width, turns);
	let heading = WINDING.step;

	/** The free area under a node. A deep tree scrolls, so it always has some. */
	function roomUnder({x: stem, y}: Point): Room {
		const taken = sketch.freeFrom(y + (pitch > 2 ? 2 : 1));
		const x = taken && taken + GAP;
		return {stem, x, y, width: width - x, height: Math.max(height - y, isDeep ? 0.7 * height : 0)};
	}

	function placeOnlyChild(at: Point, level: number): Point {
		if (!isDeep) {
			const isRoom = height - at.y - pitch >= TIGHT * (most - level - 1) + 2;
			const room = roomUnder(at);
			return isRoom ? {x: room.x + (room.width >> 1), y: at.y + pitch} : {x: at.x, y: at.y + 1};
		}
		const x = at.x + heading;
		const taken = sketch.freeFrom(at.y + 1);
		const isFree =
			x <= leftmost + turns && (heading > 0 || x >= Math.max(leftmost, taken && taken + 2 * GAP));
		if (isFree) return {x, y: at.y};
		heading = 2 * at.x > width + sketch.freeFrom(at.y + pitch) ? -WINDING.step : WINDING.step;
		return {x: at.x, y: at.y + pitch};
	}

	function placeRest(node: TreeNode, room: Room, level: number): Drawing | undefined {
		const below = reached - level;
		const straight = pitch * below + 2 <= room.height ? pitch : 1;
		const whole =
			(isFinished || TIGHT * below + 2 <= room.height) &&
			placeWhole(node, moment, room, {pitch, straight});
		return (
			whole ||
			(isFinished ? placeOverview(node, moment, {...room, height: height - room.y}) : undefined)
		);
	}

	function drawRest(rest: Drawing, at: Point): void {
		for (const {twig, parent = at, ...to} of rest) {
			drawLabel(sketch, twig, parent, to, moment.open.has(twig.step));
			const child = spine.at(-1)!.node.children.at(-1);
			if (twig.step === child?.step) spine.push({node: child, y: to.y});
		}
	}

	/** Draws the finished children of a fork, and gives the place of the last. */
	function drawRow({children}: TreeNode, at: Point, level: number): Point {
		const finished = children.slice(0, -1);
		const label = labelOf(children.at(-1)!);
		const room = roomUnder(at);
		const isRoom = isDeep || room.height - pitch > most - level;
		const row = isRoom
			? placeRow(finished, label, room, pitch)
			: placeTightRow(finished, label, room);
		for (const other of row.slice(0, -1)) drawLabel(sketch, other.label, at, other, false);
		heading = WINDING.step;
		return row.at(-1)!;
	}

	// The main path can have hundreds of nodes, so only the visible part is drawn.
	const middle = isDeep
		? leftmost + WINDING.step * Math.floor(turns / WINDING.step / 2)
		: width >> 1;
	const places: Point[] = [{x: middle, y: 0}];
	for (let [node, level] = [root, 0]; ; node = node.children.at(-1)!, level++) {
		const at = places[level]!;
		spine.push({node, y: at.y});
		if (node.children.length === 0) break;
		const isFork = node.children.length > 1;
		const rest = isFork && placeRest(node, roomUnder(at), level);
		if (rest) {
			drawRest(rest, at);
			break;
		}
		places.push(isFork ? drawRow(node, at, level) : placeOnlyChild(at, level));
	}

	const end = spine[places.length - 1]!;
	return {
		spine,
		height: Math.max(sketch.height, end.y + labelOf(end.node).lines.length),
		fullHeight: isDeep ? undefined : Math.min(height, pitch * most + 2),
		lines(top, count) {
			for (const [level, to] of places.entries()) {
				const {node} = spine[level]!;
				const from = places[level - 1] ?? to;
				if (to.y + 1 < top || from.y >= top + count) continue;
				drawLabel(sketch, labelOf(node), from, to, moment.open.has(node.step));
			}
			return Array.from({length: count}, (_, y) => sketch.line(top + y));
		},
	};
}
