/**
 * Lists the nodes of a search's tree while the search runs, parents first. A node with listed
 * children is listed when its first child appears. Any other node is listed when its branch is
 * finished and its size is known. Only the current path is kept in memory.
 */
import {
	advance,
	showsRejections,
	startRun,
	type SearchCounters,
	type SearchRun,
} from '../engine/search/run.ts';
import type {Algorithm, Problem, SearchEvent} from '../engine/search/search.ts';
import {pathToTree, type TreePath, type TreeNode} from '../engine/search/tree.ts';

export interface OutlineEntry {
	readonly node: TreeNode;
	/** 0 for the root. */
	readonly level: number;
	/** The step that placed its parent. */
	readonly parent: number | undefined;
	/**
	 * `parent`: its children follow it, and its counts are not final. `done`: its branch is finished.
	 * `open`: the search was stopped inside its branch.
	 */
	readonly status: 'parent' | 'done' | 'open';
}

export interface OutlineOptions {
	/** The deepest level to list. A node on that level carries the counts of its whole branch. */
	readonly depth: number;
	/** Whether to list the pruned moves too, which are not nodes. */
	readonly withPruned: boolean;
}

export class Outline {
	readonly #algorithm: Algorithm;
	readonly #run: SearchRun;
	readonly #path: TreePath;
	readonly #depth: number;
	readonly #listsRejections: boolean;
	readonly #entries: OutlineEntry[] = [];
	/** How many nodes of the path, from the root down, have been listed. */
	#listed = 0;
	#isAtLeaf = false;

	/** The algorithm must have a tree. */
	constructor(algorithm: Algorithm, problem: Problem, {depth, withPruned}: OutlineOptions) {
		this.#algorithm = algorithm;
		this.#run = startRun(algorithm, problem, 0);
		this.#path = this.#run.tally.path!;
		this.#depth = depth;
		this.#listsRejections = withPruned && showsRejections(algorithm);
	}

	get counters(): Readonly<SearchCounters> {
		return this.#run.tally;
	}

	/** Searches on to step `until`, or to the end, and gives the entries that became known. */
	advance(until: number): OutlineEntry[] {
		advance(this.#algorithm, this.#run, until, this.#onEvent);
		return this.#entries.splice(0);
	}

	/** Call this when the search stops. It returns the last entry, if one has not been listed yet. */
	close(): OutlineEntry[] {
		const level = Math.min(this.#path.length - 1, this.#depth);
		const isDone = this.counters.finished || (this.#isAtLeaf && level === this.#path.length - 1);
		if (this.#listed <= level) {
			this.#list(pathToTree(this.#path.slice(level)), level, isDone ? 'done' : 'open');
		}
		return this.#entries.splice(0);
	}

	/** The steps that placed the nodes of the current path. */
	openSteps(): number[] {
		return this.counters.finished ? [] : this.#path.map(({step}) => step);
	}

	readonly #onEvent = ({kind}: SearchEvent): boolean => {
		const level = this.#path.length - 1;
		this.#isAtLeaf = kind === 'solution' || kind === 'dead-end';
		if (kind === 'place') {
			if (level <= this.#depth) this.#listParent(level - 1);
		} else if (kind === 'backtrack' && this.#listed > level + 1) {
			this.#listed--;
		} else if (kind === 'backtrack' || (kind === 'reject' && this.#listsRejections)) {
			if (level < this.#depth) this.#listNewestChild(level);
		}
		return false;
	};

	#listParent(level: number): void {
		if (this.#listed === level) this.#list(this.#path[this.#listed++]!, level, 'parent');
	}

	#listNewestChild(level: number): void {
		this.#listParent(level);
		this.#list(this.#path[level]!.children.at(-1)!, level + 1, 'done');
	}

	#list(node: TreeNode, level: number, status: OutlineEntry['status']): void {
		const parent = this.#path[level - 1]?.step;
		this.#entries.push({node: {...node, children: []}, level, parent, status});
	}
}
