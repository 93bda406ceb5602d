/** A grid of characters to draw a tree on. Lines that meet in a cell join up. */
import {formatSquare} from '../../../engine/notation.ts';
import {fateOf, type TreeNode} from '../../../engine/search/tree.ts';
import {formatFate} from '../../../text/steps.ts';
import type {Tone} from '../../puzzles/spans.ts';
import type {Link} from '../links.ts';

export const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
/** By the sum of the ways that lead out of a cell. */
const JUNCTIONS = ' │││─┘┐┤─└┌├─┴┬┼';

const toneOfFate = (node: TreeNode): Tone =>
	fateOf(node) === 'pruned' ? 'warn' : node.solutions > 0 ? 'good' : 'bad';

const linkTo = ({step}: TreeNode): Link['intent'] => ({type: 'go-to-step', step});

export const nameOf = ({square}: TreeNode): string => (square ? formatSquare(square) : '●');

/** A node's name, as one on the current path, or as the one just lifted, or as one done with. */
export function nameLink(node: TreeNode, role: 'open' | 'lifted' | 'done'): Link {
	const done = fateOf(node) === 'pruned' ? 'muted' : node.solutions > 0 ? 'good' : 'plain';
	const tone = ({open: 'accent', lifted: 'undo', done} as const)[role];
	return {
		text: nameOf(node),
		tone,
		inverse: role !== 'done' && !!node.square,
		intent: linkTo(node),
	};
}

export const fateLink = (node: TreeNode): Link => ({
	text: formatFate(node),
	tone: toneOfFate(node),
	intent: linkTo(node),
});

export class Sketch {
	/** What is written, by line and by the column at which it starts. */
	readonly #texts: Array<Array<Link | undefined>> = [];
	readonly #ways: Array<Array<{ways: number; isLit: boolean} | undefined>> = [];

	write(x: number, y: number, link: Link): void {
		(this.#texts[y] ??= [])[x] = link;
	}

	/** Writes a text so that a line in column `x` meets its middle. */
	centre(x: number, y: number, link: Link): void {
		this.write(x - (link.text.length >> 1), y, link);
	}

	join(x: number, y: number, ways: number, isLit: boolean): void {
		const line = (this.#ways[y] ??= []);
		line[x] = {ways: ways | (line[x]?.ways ?? 0), isLit: isLit || line[x]?.isLit === true};
	}

	/** A line from under a parent to above its child. It goes across on the line `turn`. */
	connect(
		from: {x: number; y: number},
		to: {x: number; y: number},
		turn: number,
		isLit: boolean,
	): void {
		for (let y = from.y + 1; y < to.y; y++) {
			if (y !== turn) this.join(y < turn ? from.x : to.x, y, UP | DOWN, isLit);
		}
		this.join(from.x, turn, UP, isLit);
		this.join(to.x, turn, DOWN, isLit);
		for (let x = Math.min(from.x, to.x); x < Math.max(from.x, to.x); x++) {
			this.join(x, turn, RIGHT, isLit);
			this.join(x + 1, turn, LEFT, isLit);
		}
	}

	lines(): Link[][] {
		return Array.from({length: Math.max(this.#texts.length, this.#ways.length)}, (_, y) => {
			const [texts = [], cells = []] = [this.#texts[y], this.#ways[y]];
			const line: Link[] = [];
			for (let x = 0; x < Math.max(texts.length, cells.length); x += texts[x]?.text.length ?? 1) {
				const [cell, last] = [cells[x], line.at(-1)];
				const tone = cell ? (cell.isLit ? 'accent' : 'muted') : 'plain';
				const link = texts[x] ?? {text: JUNCTIONS[cell?.ways ?? 0]!, tone};
				if (last?.tone === link.tone && !last.intent && !link.intent) {
					line[line.length - 1] = {...last, text: last.text + link.text};
				} else line.push(link);
			}
			return line;
		});
	}
}
