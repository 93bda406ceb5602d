/**
 * The top levels of a finished tree that is too large to draw whole. The last are indented lists.
 */
import type {TreeNode} from '../../../engine/search/tree.ts';
import {
	centredLabel,
	columnLines,
	foldedLinks,
	hungLabel,
	totalWidth,
	type Moment,
} from './labels.ts';
import {placeTwigs, twigFor, type Drawing, type Room, type Twig} from './tidy.ts';

/** An indented list with more levels than these is hard to read. */
const HUNG_LEVELS = [0, 1, 2];
const TIDY_LEVELS = [6, 5, 4, 3, 2, 1];

/**
 * Lays out `tidy` levels side by side, and `hung` more levels as a list under each of their leaves.
 */
function fanned(node: TreeNode, moment: Moment, tidy: number, hung: number): Twig {
	if (tidy > 1) return twigFor(node, moment, child => fanned(child, moment, tidy - 1, hung));
	const label = hung > 0 ? hungLabel(node, hung) : centredLabel(...foldedLinks(node));
	return {...label, step: node.step, children: []};
}

/** Puts several siblings in each column, when there is no room for a column each. */
function stacked(nodes: readonly TreeNode[], levels: number, room: Room): Twig[] {
	const lengths = nodes.map(node => columnLines([node], levels).length);
	for (let limit = Math.max(...lengths); ; limit++) {
		const groups: TreeNode[][] = [];
		let used = Infinity;
		for (const [index, node] of nodes.entries()) {
			if (used + lengths[index]! > limit) used = 0;
			if (used === 0) groups.push([]);
			groups.at(-1)!.push(node);
			used += lengths[index]!;
		}
		const columns = groups.map(group => ({
			lines: columnLines(group, levels),
			stem: 0,
			step: group[0]!.step,
			children: [],
		}));
		if (totalWidth(columns, 1) <= room.width || limit >= room.height) return columns;
	}
}

const nodesIn = (drawing: Drawing) =>
	drawing.flatMap(({twig}) => twig.lines.flat()).filter(({text}) => /^[A-Z]/.test(text)).length;

/** Tries every layout that fits under `node`, and returns the first that shows the most nodes. */
export function placeOverview(node: TreeNode, moment: Moment, room: Room): Drawing | undefined {
	const forms = [
		...HUNG_LEVELS.flatMap(hung =>
			TIDY_LEVELS.map(tidy => node.children.map(child => fanned(child, moment, tidy, hung))),
		),
		...HUNG_LEVELS.map(hung => stacked(node.children, hung + 1, room)),
	];
	const drawings = forms.flatMap(twigs =>
		[4, 2].flatMap(pitch => [placeTwigs(twigs, room, {pitch, straight: pitch}, 2) ?? []]),
	);
	const best = drawings.reduce((best, drawing) =>
		nodesIn(drawing) > nodesIn(best) ? drawing : best,
	);
	return best.length > 0 ? best : undefined;
}
