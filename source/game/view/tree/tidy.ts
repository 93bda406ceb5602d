/** The tree as a lecturer draws it, with each parent over the middle of its children. */
import {hierarchy, tree, type HierarchyPointNode} from 'd3-hierarchy';
import {fold, treeOf, type Path, type TreeNode} from '../../../engine/search/tree.ts';
import type {Extent} from '../../geometry.ts';
import type {Link} from '../links.ts';
import {fateLink, nameLink, Sketch} from './sketch.ts';

/** A node's name, or the fate under it. As a child in the layout, a fate keeps its room clear. */
interface Label {
	readonly link: Link;
	readonly role: 'open' | 'lifted' | 'done' | 'fate';
	readonly children: readonly Label[];
}

export interface TreeMoment {
	readonly path: Path;
	/** The step that placed the node which has just been lifted. */
	readonly liftedAt: number | undefined;
	/** Whether the newest node is known to be a leaf, though it is not lifted yet. */
	readonly isAtLeaf: boolean;
}

function labelsOf({path, liftedAt, isAtLeaf}: TreeMoment): Label {
	const openSteps = new Set(path.map(({step}) => step));
	function label(node: TreeNode): Label {
		const role = openSteps.has(node.step) ? 'open' : node.step === liftedAt ? 'lifted' : 'done';
		const hasFate = node.children.length === 0 && (role !== 'open' || isAtLeaf);
		const children: Label[] = hasFate
			? [{link: fateLink(node), role: 'fate', children: []}]
			: node.children.map(label);
		return {link: nameLink(node, role), role, children};
	}
	return label(treeOf(path));
}

const widthOf = ({data}: {data: Label}) => data.link.text.length;
const layOut = tree<Label>()
	.nodeSize([1, 1])
	.separation((a, b) => Math.ceil((widthOf(a) + widthOf(b)) / 2) + 1);

/** The column of each label, with the tree spread as far as `stretch` if there is room. */
function columnsFor(labels: Array<HierarchyPointNode<Label>>, width: number, stretch: number) {
	for (let thirds = 3 * stretch; thirds >= 3; thirds--) {
		const middles = labels.map(({x}) => Math.round((x * thirds) / 3));
		const starts = labels.map((label, index) => middles[index]! - (widthOf(label) >> 1));
		const left = Math.min(...starts);
		const span = Math.max(...labels.map((label, index) => starts[index]! + widthOf(label))) - left;
		const shift = ((width - span) >> 1) - left;
		if (span <= width) {
			return new Map(labels.map((label, index) => [label, middles[index]! + shift]));
		}
	}
	return undefined;
}

function draw(moment: TreeMoment, {width, height}: Extent, pitch: number): Sketch | undefined {
	const labels = layOut(hierarchy(labelsOf(moment), label => label.children)).descendants();
	const lineOf = ({depth, data}: (typeof labels)[number]) =>
		data.role === 'fate' ? (depth - 1) * pitch + 1 : depth * pitch;
	if (labels.some(label => lineOf(label) >= height)) return undefined;
	const columns = columnsFor(labels, width, pitch);
	if (!columns) return undefined;

	const sketch = new Sketch();
	const placeOf = (label: (typeof labels)[number]) => ({x: columns.get(label)!, y: lineOf(label)});
	for (const label of labels) {
		const {x, y} = placeOf(label);
		sketch.centre(x, y, label.data.link);
		if (!label.parent || label.data.role === 'fate') continue;
		const parent = placeOf(label.parent);
		sketch.connect(parent, {x, y}, parent.y + (pitch >> 1), label.data.role === 'open');
	}
	return sketch;
}

const leavesOf = ({children}: TreeNode): number =>
	children.reduce((sum, child) => sum + leavesOf(child), 0) || 1;

/**
 * Draws as much as fits, `pitch` lines a level, by folding finished branches, the oldest first.
 * Gives nothing if even the path and what hangs from it are too much.
 */
export function drawTidy(moment: TreeMoment, extent: Extent, pitch: number): Sketch | undefined {
	const whole = moment.path.flatMap(node => node.children).filter(node => node.children.length > 0);
	// A leaf takes two columns at the very least, so there is no use in laying out more than these.
	let leaves = whole.reduce((sum, branch) => sum + leavesOf(branch), 0);
	while (2 * leaves > extent.width) leaves -= leavesOf(whole.shift()!);

	for (;;) {
		const path = moment.path.map(node => ({
			...node,
			children: node.children.map(child => (whole.includes(child) ? child : fold(child))),
		}));
		const sketch = draw({...moment, path}, extent, pitch);
		if (sketch || !whole.shift()) return sketch;
	}
}
