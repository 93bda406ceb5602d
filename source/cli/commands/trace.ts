/** `trace`: a search step by step, or its tree node by node, printed as it runs. */
import {UsageError, type ExitCode, type Invocation} from '../command.ts';
import {readChoice, readCount} from '../flag-values.ts';
import {print, write} from '../output.ts';
import {readPosition, readProgram, readSearch, readSolver, requireTree} from '../search-flags.ts';
import {followSearch} from '../follow-search.ts';
import {Outline, type OutlineEntry} from '../../trace/outline.ts';
import {formatStep, traceSteps} from '../../trace/text/step-lines.ts';
import {describeReview} from '../../describe/findings.ts';
import type {GameSearch} from '../../describe/solvers.ts';
import {TREE_FORMATS, type TreeFormat} from '../../trace/text/tree-lines.ts';

const FORMATS = ['text', 'json', 'tree', 'dot'] as const;
const CHARACTERS_PER_WRITE = 2 ** 15;

async function printSteps(
	search: GameSearch,
	format: 'text' | 'json',
	limit?: number,
): Promise<void> {
	let text = '';
	for (const step of traceSteps(search)) {
		text += `${format === 'json' ? JSON.stringify(step) : formatStep(step, search)}\n`;
		if (step.step === limit) break;
		if (text.length < CHARACTERS_PER_WRITE) continue;
		await print(text);
		text = '';
	}
	await print(text);
}

async function printTree(
	search: GameSearch,
	format: TreeFormat,
	limit?: number,
	depth = Infinity,
): Promise<void> {
	const outline = new Outline(search.algorithm, search.problem, {depth, withPruned: false});
	const formatEntries = (entries: OutlineEntry[]) =>
		entries.map(entry => format.lines(entry, search)).join('');

	await print(format.opening);
	await followSearch(outline.counters, {flag: 'limit', step: limit}, async until => {
		const text = formatEntries(outline.advance(until));
		await print(text);
		return text !== '';
	});
	await print(formatEntries(outline.close()) + format.closing);
}

export async function run(invocation: Invocation): Promise<ExitCode> {
	const {flags} = invocation;
	const solver = readSolver('trace', invocation);
	const format = readChoice(flags, 'format', FORMATS) ?? 'text';
	const limit = readCount(flags, 'limit');
	const depth = readCount(flags, 'depth');
	const isTree = format === 'tree' || format === 'dot';
	if (depth !== undefined && !isTree) {
		throw new UsageError('--depth folds a tree: use it with --format tree or --format dot.');
	}
	const search =
		flags.program === undefined
			? readSearch(flags, solver, await readPosition(flags, solver))
			: await readProgram(flags, solver);

	if (isTree) {
		requireTree(search, '--format text or json');
		await printTree(search, TREE_FORMATS[format], limit, depth);
	} else {
		await printSteps(search, format, limit);
	}
	const {review} = search.algorithm;
	if (review) await write(process.stderr, `${describeReview(review).join('\n')}\n`);
	return review?.finding ? 1 : 0;
}
