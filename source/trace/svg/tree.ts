/** A search's tree as a picture, with the labels that it has on the screen. */
import {listHoles} from '../../describe/reasons.ts';
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import type {OutlineEntry} from '../outline.ts';
import type {SearchCounters} from '../../engine/search/run.ts';
import {classifyNode} from '../../engine/search/tree.ts';
import type {Square} from '../../engine/square.ts';
import {describeReview} from '../../describe/findings.ts';
import type {GameSearch} from '../../describe/solvers.ts';
import {formatEntryResult, UNFINISHED} from '../text/tree-lines.ts';
import {formatNumber, plural} from '../../describe/words.ts';
import {COLOURS, element, formatPicture, formatPoint, drawText} from './svg.ts';
import {CLEARANCE, layOutSvgTree, NODE, type PositionedNode} from './tree-layout.ts';

export interface TreeSoFar {
	readonly entries: readonly OutlineEntry[];
	readonly counters: Readonly<SearchCounters>;
	/** The steps that placed the nodes of the current path. */
	readonly open: readonly number[];
}

const NO_BREAK_SPACE = '\u00A0';
const WIDE_SPACE = '\u2003';

interface NodeStyle {
	readonly line: string;
	readonly weight: number;
	readonly dashes?: string;
	readonly fill: string;
	readonly text: string;
}

const NODE_STYLES: Record<'open' | 'solved' | 'plain' | 'pruned' | 'missing', NodeStyle> = {
	missing: {line: COLOURS.bad, weight: 2.5, fill: COLOURS.paper, text: COLOURS.bad, dashes: '5 4'},
	open: {line: COLOURS.accent, weight: 4, fill: COLOURS.accent, text: COLOURS.paper},
	solved: {line: COLOURS.good, weight: 3.5, fill: COLOURS.paper, text: COLOURS.ink},
	plain: {line: COLOURS.muted, weight: 1.5, fill: COLOURS.paper, text: COLOURS.ink},
	pruned: {
		line: COLOURS.faint,
		weight: 1.5,
		fill: COLOURS.paper,
		text: COLOURS.muted,
		dashes: '2 4',
	},
};

const strokeAttributes = ({line, weight, dashes}: NodeStyle) => ({
	stroke: line,
	'stroke-width': weight,
	'stroke-dasharray': dashes,
});

function drawEdge({x, y, parent, isInColumn}: PositionedNode, look: NodeStyle): string[] {
	if (!parent) return [];
	// An edge goes from the foot of a box to the top of the next. The root is a dot, with no foot.
	const inset = y === parent.y ? 0 : NODE.height / 2;
	const from = formatPoint({x: parent.x, y: parent.y + (parent.parent ? inset : 0)});
	const to = isInColumn
		? `${formatPoint({x: parent.x, y})} ${formatPoint({x, y})}`
		: formatPoint({x, y: y - inset});
	return [element('polyline', {points: `${from} ${to}`, fill: 'none', ...strokeAttributes(look)})];
}

function drawNode({x, y, entry: {node}}: PositionedNode, look: NodeStyle): string[] {
	if (!node.square) return [element('circle', {cx: x, cy: y, r: 8})];
	const {width, height, fontSize} = NODE;
	const box = {x: x - width / 2, y: y - height / 2, width, height, rx: 7};
	return [
		element('rect', {...box, fill: look.fill, ...strokeAttributes(look)}),
		drawText(formatSquare(node.square), {x, y}, fontSize, {fill: look.text}),
	];
}

function drawResult({x, y, entry, isInColumn}: PositionedNode): string[] {
	const text = formatEntryResult(entry);
	if (text === '') return [];
	const fill = entry.node.solutions > 0 ? COLOURS.good : COLOURS.ink;
	const fontSize = text.length === 1 ? 20 : NODE.fontSize;
	return [
		isInColumn
			? drawText(text, {x: x + NODE.width / 2 + CLEARANCE, y}, fontSize, {
					fill,
					'text-anchor': 'start',
				})
			: drawText(text, {x, y: y + NODE.height}, fontSize, {fill}),
	];
}

function explainResult({node, status}: OutlineEntry, solutionName: string): string {
	if (node.isMissing) return 'never placed';
	const found = node.solutions > 0 ? `${plural(node.solutions, solutionName)} in ` : '';
	const branch = `${found}${plural(node.size, 'node')}`;
	if (status === 'open') return node.size > 1 ? `${branch} so far` : 'unfinished';
	return {pruned: 'pruned', 'dead-end': 'dead end', solution: solutionName, branch}[
		classifyNode(node)
	];
}

/** What each kind of label means, by the first example of it in the picture. */
function buildLegend(entries: readonly OutlineEntry[], solutionName: string): string[] {
	const examples = new Map<string, OutlineEntry>();
	for (const entry of entries) {
		const kind = formatEntryResult(entry).replace(/[\d,]+/g, '#');
		if (kind !== '' && !examples.has(kind)) examples.set(kind, entry);
	}
	const meanings = [...examples.values()].map(
		entry => `${formatEntryResult(entry)} = ${explainResult(entry, solutionName)}`,
	);
	// The short entries share a line, which may wrap between entries but not inside one.
	const short = meanings.filter(text => !/\d/.test(text));
	const shared = short.map(text => text.replaceAll(' ', NO_BREAK_SPACE)).join(` ${WIDE_SPACE}`);
	return [shared, ...meanings.filter(text => !short.includes(text))].filter(Boolean);
}

/** Names the starting position. A long walk is shown by its last 8 squares. */
function formatStart(fixed: readonly Square[]): string {
	if (fixed.length === 0) return '';
	return ` from ${fixed.length > 8 ? `${UNFINISHED} ` : ''}${formatSquares(fixed.slice(-8))}`;
}

export function treePicture(
	{solver, algorithm, problem}: GameSearch,
	treeSoFar: TreeSoFar,
): string {
	const {entries, counters} = treeSoFar;
	const {nodes, width, height} = layOutSvgTree(entries);
	const open = new Set(treeSoFar.open);

	function chooseStyle({entry: {node}, leadsToSolution}: PositionedNode): NodeStyle {
		if (open.has(node.step)) return NODE_STYLES.open;
		if (node.isMissing) return NODE_STYLES.missing;
		if (leadsToSolution) return NODE_STYLES.solved;
		return node.size === 0 ? NODE_STYLES.pruned : NODE_STYLES.plain;
	}

	const {review} = algorithm;
	const extent = counters.finished ? '' : `, to step ${formatNumber(counters.step)}`;
	const holes = problem.holes ? `, with ${plural(problem.holes.length, 'hole')}` : '';
	const name = `${solver.title(problem.size)}${holes}${formatStart(problem.fixed)}`;
	const totals = `${plural(counters.placements + 1, 'node')}, ${plural(counters.solutions, solver.solutionName)}`;
	return formatPicture({
		title: `${name}. The tree of ${algorithm.name.toLowerCase()}${extent}`,
		description: [`A node for each placement: ${totals}.`, ...listHoles(problem)].join(' '),
		width,
		height,
		shapes: [
			// Heavy edges go on top of light ones, where they share a column's line.
			...nodes
				.toSorted((a, b) => chooseStyle(a).weight - chooseStyle(b).weight)
				.flatMap(node => drawEdge(node, chooseStyle(node))),
			...nodes.flatMap(node => [...drawNode(node, chooseStyle(node)), ...drawResult(node)]),
		],
		caption: [
			name,
			`${algorithm.name}${extent}`,
			totals,
			...buildLegend(entries, solver.solutionName),
			...(review?.findingStep === counters.step ? describeReview(review).slice(0, 1) : []),
		],
	});
}
