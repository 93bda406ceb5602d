/** A search's tree as a picture, with the labels that it has on the screen. */
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import type {Entry} from '../outline.ts';
import type {Counters} from '../../engine/search/run.ts';
import {fateOf} from '../../engine/search/tree.ts';
import type {Square} from '../../engine/square.ts';
import type {PuzzleSearch} from '../../describe/solvers.ts';
import {fateLabel, UNFINISHED} from '../text/tree-lines.ts';
import {formatNumber, plural} from '../../describe/words.ts';
import {COLOURS, element, formatPicture, formatPoint, label} from './svg.ts';
import {CLEARANCE, layOut, NODE, type Placed} from './tree-layout.ts';

export interface Growth {
	readonly entries: readonly Entry[];
	readonly counters: Readonly<Counters>;
	/** The steps that placed the nodes of the current path. */
	readonly open: readonly number[];
}

const NO_BREAK_SPACE = '\u00A0';
const WIDE_SPACE = '\u2003';

interface Look {
	readonly line: string;
	readonly weight: number;
	readonly dashes?: string;
	readonly fill: string;
	readonly text: string;
}

const LOOKS: Record<'open' | 'solved' | 'plain' | 'pruned', Look> = {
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

const strokeOf = ({line, weight, dashes}: Look) => ({
	stroke: line,
	'stroke-width': weight,
	'stroke-dasharray': dashes,
});

function edgeTo({x, y, parent, isInColumn}: Placed, look: Look): string[] {
	if (!parent) return [];
	// An edge goes from the foot of a box to the top of the next. The root is a dot, with no foot.
	const inset = y === parent.y ? 0 : NODE.height / 2;
	const from = formatPoint({x: parent.x, y: parent.y + (parent.parent ? inset : 0)});
	const to = isInColumn
		? `${formatPoint({x: parent.x, y})} ${formatPoint({x, y})}`
		: formatPoint({x, y: y - inset});
	return [element('polyline', {points: `${from} ${to}`, fill: 'none', ...strokeOf(look)})];
}

function nodeAt({x, y, entry: {node}}: Placed, look: Look): string[] {
	if (!node.square) return [element('circle', {cx: x, cy: y, r: 8})];
	const {width, height, fontSize} = NODE;
	const box = {x: x - width / 2, y: y - height / 2, width, height, rx: 7};
	return [
		element('rect', {...box, fill: look.fill, ...strokeOf(look)}),
		label(formatSquare(node.square), {x, y}, fontSize, {fill: look.text}),
	];
}

function fateAt({x, y, entry, isInColumn}: Placed): string[] {
	const text = fateLabel(entry);
	if (text === '') return [];
	const fill = entry.node.solutions > 0 ? COLOURS.good : COLOURS.ink;
	const fontSize = text.length === 1 ? 20 : NODE.fontSize;
	return [
		isInColumn
			? label(text, {x: x + NODE.width / 2 + CLEARANCE, y}, fontSize, {
					fill,
					'text-anchor': 'start',
				})
			: label(text, {x, y: y + NODE.height}, fontSize, {fill}),
	];
}

function meaningOf({node, standing}: Entry, solutionName: string): string {
	const found = node.solutions > 0 ? `${plural(node.solutions, solutionName)} in ` : '';
	const branch = `${found}${plural(node.size, 'node')}`;
	if (standing === 'open') return node.size > 1 ? `${branch} so far` : 'unfinished';
	return {pruned: 'pruned', 'dead-end': 'dead end', solution: solutionName, branch}[fateOf(node)];
}

/** What each kind of label means, by the first example of it in the picture. */
function legendOf(entries: readonly Entry[], solutionName: string): string[] {
	const examples = new Map<string, Entry>();
	for (const entry of entries) {
		const kind = fateLabel(entry).replace(/[\d,]+/g, '#');
		if (kind !== '' && !examples.has(kind)) examples.set(kind, entry);
	}
	const meanings = [...examples.values()].map(
		entry => `${fateLabel(entry)} = ${meaningOf(entry, solutionName)}`,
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

export function treePicture({solver, algorithm, problem}: PuzzleSearch, growth: Growth): string {
	const {entries, counters} = growth;
	const {nodes, width, height} = layOut(entries);
	const open = new Set(growth.open);

	function lookOf({entry: {node}, leadsToSolution}: Placed): Look {
		if (open.has(node.step)) return LOOKS.open;
		if (leadsToSolution) return LOOKS.solved;
		return node.size === 0 ? LOOKS.pruned : LOOKS.plain;
	}

	const extent = counters.finished ? '' : `, to step ${formatNumber(counters.step)}`;
	const name = `${solver.title(problem.size)}${formatStart(problem.fixed)}`;
	const figures = `${plural(counters.placements + 1, 'node')}, ${plural(counters.solutions, solver.solutionName)}`;
	return formatPicture({
		title: `${name}. The tree of ${algorithm.name.toLowerCase()}${extent}`,
		description: `A node for each placement: ${figures}.`,
		width,
		height,
		shapes: [
			// Heavy edges go on top of light ones, where they share a column's line.
			...nodes
				.toSorted((a, b) => lookOf(a).weight - lookOf(b).weight)
				.flatMap(node => edgeTo(node, lookOf(node))),
			...nodes.flatMap(node => [...nodeAt(node, lookOf(node)), ...fateAt(node)]),
		],
		caption: [
			name,
			`${algorithm.name}${extent}`,
			figures,
			...legendOf(entries, solver.solutionName),
		],
	});
}
