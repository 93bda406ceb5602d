/**
 * Draws a tree down its spine: the line of last children, which is the open path and, past that,
 * what was lifted from it last. So a backtrack moves nothing, and a placement only what hangs from
 * the forks nearest to it.
 *
 * At a fork, all that is below is drawn whole if it fits. Otherwise the children make a row, with
 * the finished ones folded, and the spine goes on from the last. An only child stands under its
 * parent, or in a deep tree beside it, so that a long path winds across the panel.
 */
import type {TreeNode} from '../../../engine/search/tree.ts';
import {centring, clamp, type Extent, type Point} from '../../geometry.ts';
import type {Link} from '../links.ts';
import {centredLabel, leafFate, nameLink, type Moment} from './labels.ts';
import {placeOverview} from './overview.ts';
import {GAP, placeRow, placeTightRow} from './row.ts';
import {Sketch} from './sketch.ts';
import {drawLabel, placeWhole, type Drawing, type Room} from './tidy.ts';

/** The columns from one node of a winding path to the next, and the most in a line of it. */
const WINDING = {step: 5, widest: 60};
/** The lines that a level takes on average, where only forks get two. */
export const TIGHT = 1.4;

export interface Growth {
	readonly root: TreeNode;
	readonly moment: Omit<Moment, 'isDeep'>;
	readonly isFinished: boolean;
	/** The levels under the root that the search has reached, and the most that it could. */
	readonly reached: number;
	readonly most: number;
}

export interface Drawn {
	readonly height: number;
	/** Its lines from `top` on. Those before the first are blank. */
	lines(top: number, count: number): Link[][];
	/** The nodes of the spine from the root down, and their lines. */
	readonly spine: ReadonlyArray<{readonly node: TreeNode; readonly y: number}>;
	/** The lines that the deepest path would take, unless the tree is too deep for that to matter. */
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

	/** What is free under a node. A deep tree scrolls, and so always has some room. */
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
		const [finished, label, room] = [
			children.slice(0, -1),
			labelOf(children.at(-1)!),
			roomUnder(at),
		];
		const isRoom = isDeep || room.height - pitch > most - level;
		const row = isRoom
			? placeRow(finished, label, room, pitch)
			: placeTightRow(finished, label, room);
		for (const other of row.slice(0, -1)) drawLabel(sketch, other.label, at, other, false);
		heading = WINDING.step;
		return row.at(-1)!;
	}

	// The spine can be hundreds of nodes long, so only the part that comes into view is drawn.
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
				const [{node}, from = to] = [spine[level]!, places[level - 1]];
				if (to.y + 1 < top || from.y >= top + count) continue;
				drawLabel(sketch, labelOf(node), from, to, moment.open.has(node.step));
			}
			return Array.from({length: count}, (_, y) => sketch.line(top + y));
		},
	};
}
