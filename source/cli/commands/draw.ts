/** `draw`: a position, a tip, one step of a search, or its tree, as SVG. */
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readStep} from '../flag-values.ts';
import {print} from '../output.ts';
import {
	readPosition,
	readProgram,
	readSearch,
	readSolver,
	requireTree,
	type StartPosition,
} from '../search-flags.ts';
import {followSearch} from '../follow-search.ts';
import {Outline, type OutlineEntry} from '../../trace/outline.ts';
import {advance, captureFrame, startRun} from '../../engine/search/run.ts';
import {positionPicture, stepPicture, tipPicture} from '../../trace/svg/positions.ts';
import {treePicture} from '../../trace/svg/tree.ts';
import type {GameSearch, Solver} from '../../describe/solvers.ts';
import {formatNumber} from '../../describe/words.ts';

const MAX_NODES = 5000;

async function drawStep(search: GameSearch, step: number, dealt: number): Promise<string> {
	const run = startRun(search.algorithm, search.problem, 0);
	await followSearch(run.tally, {flag: 'step', step}, until => {
		advance(search.algorithm, run, until);
		return false;
	});
	return stepPicture(search, captureFrame(search.algorithm, run), dealt);
}

async function drawTree(search: GameSearch, step?: number, depth = Infinity): Promise<string> {
	requireTree(search, '--step K without --tree');
	const outline = new Outline(search.algorithm, search.problem, {depth, withPruned: true});
	const entries: OutlineEntry[] = [];
	let nodes = 0;

	function keep(more: OutlineEntry[]): void {
		entries.push(...more);
		nodes += more.filter(({node}) => node.size > 0).length;
		if (nodes <= MAX_NODES) return;
		const fold = depth === Infinity ? 'fold it with --depth D' : 'give a smaller --depth';
		const stop = step === undefined ? 'stop it early with --step K' : 'give an earlier --step';
		throw new UsageError(
			`The tree has more than ${formatNumber(MAX_NODES)} nodes, too many to draw: ${fold}, or ${stop}.`,
		);
	}

	await followSearch(outline.counters, {flag: 'step', step}, until => {
		keep(outline.advance(until));
		return false;
	});
	keep(outline.close());
	return treePicture(search, {entries, counters: outline.counters, open: outline.openSteps()});
}

/** A number past the last tip draws the final position of the answer key. */
function drawTip(solver: Solver, position: StartPosition, number: number): string {
	const lines = [...solver.answerKey(position, position.dealt)];
	return tipPicture(solver, lines[number - 1] ?? lines.at(-1)!);
}

async function drawFromFlags(flags: Flags, solver: Solver): Promise<string> {
	const step = readStep(flags);
	const depth = readCount(flags, 'depth');
	const tip = readCount(flags, 'tip');
	const clash = tip && (['step', 'tree', 'algorithm', 'depth'] as const).find(name => flags[name]);
	if (clash) throw new UsageError(`--tip draws no search: leave out --${clash}, or --tip.`);
	if (depth !== undefined && !flags.tree) {
		throw new UsageError('--depth folds a tree: use it with --tree.');
	}
	if (flags.program !== undefined) {
		const search = await readProgram(flags, solver);
		const last = step ?? search.algorithm.review!.findingStep;
		return flags.tree ? drawTree(search, last, depth) : drawStep(search, last ?? Infinity, 0);
	}
	const position = await readPosition(flags, solver);
	if (tip) return drawTip(solver, position, tip);
	if (flags.tree) return drawTree(readSearch(flags, solver, position), step, depth);
	if (step !== undefined) {
		return drawStep(readSearch(flags, solver, position), step, position.dealt);
	}
	if (flags.algorithm) {
		throw new UsageError('--algorithm chooses a search: add --step K or --tree to draw it.');
	}
	return positionPicture(solver, position, position.dealt, position.task);
}

export async function run(invocation: Invocation): Promise<ExitCode> {
	await print(await drawFromFlags(invocation.flags, readSolver('draw', invocation)));
	return 0;
}
