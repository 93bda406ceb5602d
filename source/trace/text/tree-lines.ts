/** A search's tree as text, an entry at a time: as an outline, or for Graphviz. */
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import type {OutlineEntry} from '../outline.ts';
import {formatNodeResult} from '../../describe/steps.ts';
import {escapeMarkup} from '../../describe/words.ts';
import {INDENT} from './step-lines.ts';
import type {GameSearch} from '../../describe/solvers.ts';

const ROOT = '●';
export const UNFINISHED = '…';

/** The result of an entry's branch, as on the screen. An open branch shows its counts so far. */
export function formatEntryResult({node, status}: OutlineEntry): string {
	if (status !== 'open') return status === 'done' ? formatNodeResult(node) : '';
	return node.size > 1 ? `${formatNodeResult(node)}${UNFINISHED}` : UNFINISHED;
}

/** A node's square (for the root, the starting position), and then its result if it has one. */
function listLabels(entry: OutlineEntry, {problem}: GameSearch): string[] {
	const {square} = entry.node;
	const name = square ? formatSquare(square) : `${ROOT} ${formatSquares(problem.fixed)}`.trimEnd();
	return [name, formatEntryResult(entry)].filter(Boolean);
}

export interface TreeFormat {
	readonly opening: string;
	lines(entry: OutlineEntry, search: GameSearch): string;
	readonly closing: string;
}

/** A node is named after the step that placed it. */
function dotLines(entry: OutlineEntry, search: GameSearch): string {
	const {node, parent, status} = entry;
	const look = status !== 'parent' && node.solutions > 0 ? ', penwidth=3' : '';
	const label = listLabels(entry, search).map(escapeMarkup).join('\\n');
	const edge = parent === undefined ? '' : `  n${parent} -> n${node.step};\n`;
	return `  n${node.step} [label="${label}"${look}];\n${edge}`;
}

export const TREE_FORMATS: Record<'tree' | 'dot', TreeFormat> = {
	tree: {
		opening: '',
		lines: (entry, search) =>
			`${INDENT.repeat(entry.level)}${listLabels(entry, search).join(' ')}\n`,
		closing: '',
	},
	dot: {
		opening: `digraph search {
  ordering=out;
  node [shape=box, style=rounded, fontname="sans-serif", width=0.5, height=0.4];
  edge [arrowhead=none];
`,
		lines: dotLines,
		closing: '}\n',
	},
};
