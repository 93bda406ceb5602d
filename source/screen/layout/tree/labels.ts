/** The labels of the tree's nodes and finished branches. */
import {formatSquare} from '../../../engine/notation.ts';
import {classifyNode, type TreeNode} from '../../../engine/search/tree.ts';
import {formatNodeResult} from '../../../describe/steps.ts';
import {span} from '../../puzzles/spans.ts';
import {lengthOf, type Link} from '../links.ts';

/** Where the search is in its tree. A node is identified by the step that placed it. */
export interface Moment {
	readonly open: ReadonlySet<number>;
	/** The newest node, or the one that has just been lifted. */
	readonly focus: number;
	/** Whether the newest node is known to be a leaf, although the search has not yet backtracked. */
	readonly isAtLeaf: boolean;
	/** Whether the tree has too many levels for each to get its own line in the panel. */
	readonly isDeep: boolean;
}

/** Lines of text. The edge from the parent meets the first line at the column `stem`. */
export interface Label {
	readonly lines: ReadonlyArray<readonly Link[]>;
	readonly stem: number;
}

export const widthOf = ({lines}: Label): number => Math.max(...lines.map(lengthOf));

export const totalWidth = (labels: readonly Label[], gap: number): number =>
	labels.reduce((sum, label) => sum + widthOf(label) + gap, -gap);

/** Texts one under another, centred. */
export function centredLabel(...links: Link[]): Label {
	const stem = Math.max(...links.map(({text}) => text.length >> 1));
	const indentOf = ({text}: Link) => stem - (text.length >> 1);
	return {
		stem,
		lines: links.map(link =>
			indentOf(link) > 0 ? [span(' '.repeat(indentOf(link))), link] : [link],
		),
	};
}

const goTo = (step: number): Link['intent'] => ({type: 'go-to-step', step});

export const nameOf = ({square}: TreeNode): string => (square ? formatSquare(square) : '●');

const doneName = (node: TreeNode): Link => ({
	text: nameOf(node),
	tone: classifyNode(node) === 'pruned' ? 'muted' : node.solutions > 0 ? 'good' : 'plain',
	intent: goTo(node.step),
});

/** Highlights the nodes of the current path. In a deep tree only the newest is drawn inverted. */
export function nameLink(node: TreeNode, {open, focus, isDeep}: Moment): Link {
	const link = doneName(node);
	const isFocus = node.step === focus;
	if (!open.has(node.step)) return isFocus ? {...link, tone: 'undo', inverse: true} : link;
	return {...link, tone: 'accent', inverse: (isFocus || !isDeep) && !!node.square};
}

/** A click on a folded branch goes to its last step, where it is drawn open. */
const fateLink = (node: TreeNode): Link => ({
	text: formatNodeResult(node),
	tone: classifyNode(node) === 'pruned' ? 'warn' : node.solutions > 0 ? 'good' : 'bad',
	intent: goTo(classifyNode(node) === 'branch' ? node.lastStep : node.step),
});

/**
 * The outcome under a leaf. A node on the current path has none, since it may still get children.
 */
export const leafFate = (node: TreeNode, {open, isAtLeaf}: Moment): Link[] =>
	node.children.length === 0 && (isAtLeaf || !open.has(node.step)) ? [fateLink(node)] : [];

/** A finished node, folded into its name and its outcome. */
export function foldedLinks(node: TreeNode): [name: Link, fate: Link] {
	const fate = fateLink(node);
	return [{text: nameOf(node), tone: node.size > 0 ? 'plain' : 'muted', intent: fate.intent}, fate];
}

/** Several finished siblings merged into one label, such as `A1..D1` and `★2/310`. */
export function mergedLinks(nodes: readonly TreeNode[]): [name: Link, fate: Link] {
	const last = nodes.at(-1)!;
	const total = (key: 'size' | 'solutions') => nodes.reduce((sum, node) => sum + node[key], 0);
	const fate = fateLink({...last, size: total('size'), solutions: total('solutions')});
	return [
		{text: `${nameOf(nodes[0]!)}..${nameOf(last)}`, tone: 'muted', intent: fate.intent},
		fate,
	];
}

export const inLine = ([name, fate]: [Link, Link]): Link[] => [
	name,
	{...fate, text: ` ${fate.text}`},
];

/** Finished siblings as an indented list, one node per line, down to `levels` levels. */
export function columnLines(nodes: readonly TreeNode[], levels: number, trunks = ''): Link[][] {
	if (levels < 1) return [];
	return nodes.flatMap(node => {
		const isLast = node === nodes.at(-1);
		const below = columnLines(node.children, levels - 1, trunks + (isLast ? ' ' : '│'));
		const links = below.length > 0 ? [doneName(node)] : inLine(foldedLinks(node));
		return [[span(trunks + (isLast ? '└' : '├'), 'muted'), ...links], ...below];
	});
}

/** A finished branch, with `levels` of its levels as an indented list under it. */
export const hungLabel = (node: TreeNode, levels: number): Label => ({
	lines: [inLine(foldedLinks(node)), ...columnLines(node.children, levels)],
	stem: 0,
});
