/** The labels of the tree's nodes and finished branches. */
import {formatSquare} from '../../../engine/notation.ts';
import {classifyNode, type TreeNode} from '../../../engine/search/tree.ts';
import {formatNodeResult} from '../../../describe/steps.ts';
import {span} from '../../games/content.ts';
import {measureSpans, type Link} from '../links.ts';

/** Where the search is in its tree. A node is identified by the step that placed it. */
export interface TreePosition {
	readonly open: ReadonlySet<number>;
	/** The newest node, or the one that has just been lifted. */
	readonly focus: number;
	/** Whether the newest node is known to be a leaf, although the search has not yet backtracked. */
	readonly isAtLeaf: boolean;
	/** Whether the tree has too many levels for each to get its own line in the panel. */
	readonly isDeep: boolean;
}

/** Lines of text. The edge from the parent meets the first line at the column `stem`. */
export interface TreeLabel {
	readonly lines: ReadonlyArray<readonly Link[]>;
	readonly stem: number;
}

export const measureLabel = ({lines}: TreeLabel): number => Math.max(...lines.map(measureSpans));

export const totalWidth = (labels: readonly TreeLabel[], gap: number): number =>
	labels.reduce((sum, label) => sum + measureLabel(label) + gap, -gap);

/** Texts one under another, centred. */
export function centredLabel(...links: Link[]): TreeLabel {
	const stem = Math.max(...links.map(({text}) => text.length >> 1));
	const measureIndent = ({text}: Link) => stem - (text.length >> 1);
	return {
		stem,
		lines: links.map(link =>
			measureIndent(link) > 0 ? [span(' '.repeat(measureIndent(link))), link] : [link],
		),
	};
}

const goTo = (step: number): Link['intent'] => ({type: 'go-to-step', step});

export const formatNodeName = ({square}: TreeNode): string => (square ? formatSquare(square) : '●');

const doneName = (node: TreeNode): Link => ({
	text: formatNodeName(node),
	tone: node.isMissing ? 'warn' : node.size === 0 ? 'muted' : node.solutions > 0 ? 'good' : 'plain',
	intent: goTo(node.step),
});

/** Highlights the nodes of the current path. In a deep tree only the newest is drawn inverted. */
export function nameSpan(node: TreeNode, {open, focus, isDeep}: TreePosition): Link {
	const link = doneName(node);
	const isFocus = node.step === focus;
	if (!open.has(node.step)) return isFocus ? {...link, tone: 'undo', inverse: true} : link;
	return {...link, tone: 'accent', inverse: (isFocus || !isDeep) && !!node.square};
}

/** A click on a folded branch goes to its last step, where it is drawn open. */
const outcomeSpan = (node: TreeNode): Link => ({
	text: formatNodeResult(node),
	tone: classifyNode(node) === 'pruned' ? 'warn' : node.solutions > 0 ? 'good' : 'bad',
	intent: goTo(classifyNode(node) === 'branch' ? node.lastStep : node.step),
});

/**
 * The outcome under a leaf. A node on the current path has none, since it may still get children.
 */
export const leafOutcome = (node: TreeNode, {open, isAtLeaf}: TreePosition): Link[] =>
	node.children.length === 0 && (isAtLeaf || !open.has(node.step)) ? [outcomeSpan(node)] : [];

/** A finished node, folded into its name and its outcome. */
export function foldedSpans(node: TreeNode): [name: Link, outcome: Link] {
	const outcome = outcomeSpan(node);
	return [
		{text: formatNodeName(node), tone: node.size > 0 ? 'plain' : 'muted', intent: outcome.intent},
		outcome,
	];
}

/** Several finished siblings merged into one label, such as `A1..D1` and `★2/310`. */
export function mergedSpans(nodes: readonly TreeNode[]): [name: Link, outcome: Link] {
	const last = nodes.at(-1)!;
	const total = (key: 'size' | 'solutions') => nodes.reduce((sum, node) => sum + node[key], 0);
	const outcome = outcomeSpan({
		...last,
		isMissing: false,
		size: total('size'),
		solutions: total('solutions'),
	});
	return [
		{
			text: `${formatNodeName(nodes[0]!)}..${formatNodeName(last)}`,
			tone: 'muted',
			intent: outcome.intent,
		},
		outcome,
	];
}

export const inLine = ([name, outcome]: [Link, Link]): Link[] => [
	name,
	{...outcome, text: ` ${outcome.text}`},
];

/** Finished siblings as an indented list, one node per line, down to `levels` levels. */
export function columnLines(nodes: readonly TreeNode[], levels: number, trunks = ''): Link[][] {
	if (levels < 1) return [];
	return nodes.flatMap(node => {
		const isLast = node === nodes.at(-1);
		const below = columnLines(node.children, levels - 1, trunks + (isLast ? ' ' : '│'));
		const links = below.length > 0 ? [doneName(node)] : inLine(foldedSpans(node));
		return [[span(trunks + (isLast ? '└' : '├'), 'muted'), ...links], ...below];
	});
}

/** A finished branch, with `levels` of its levels as an indented list under it. */
export const listLabel = (node: TreeNode, levels: number): TreeLabel => ({
	lines: [inLine(foldedSpans(node)), ...columnLines(node.children, levels)],
	stem: 0,
});
