import type {Problem} from '../../engine/search/search.ts';
import {hasHoles} from '../../engine/board.ts';
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readChoice, readCount} from '../flag-values.ts';
import {explain, print} from '../output.ts';
import {withSearchTimer} from '../progress.ts';
import {DEAL_FLAGS, printAnswerKey, readPosition} from '../search-flags.ts';
import {formatSquares} from '../../engine/notation.ts';
import {constructSolution, MAX_CONSTRUCTED_SIZE} from '../../engine/queens/construct.ts';
import {attackingPairs, DEFAULT_QUEENS_SIZE} from '../../engine/queens/rules.ts';
import {
	MAX_SOLVE_SIZE,
	solutionBatches,
	uniqueBatches,
	type Columns,
} from '../../engine/queens/solutions.ts';
import {MAX_SIZE} from '../../engine/square.ts';
import {
	batchFormatter,
	SOLUTION_FORMATS,
	MAX_MATRIX_SIZE,
	type SolutionFormat,
} from '../../describe/queens-board.ts';
import {describeBoard, explainAttack} from '../../describe/reasons.ts';
import {SOLVERS} from '../../describe/solvers.ts';
import {formatNumber} from '../../describe/words.ts';

const MOST_ATTACKS_NAMED = 3;

function readSize(flags: Flags, format: SolutionFormat): number {
	if (flags.explain && Number(flags.size) > MAX_SIZE) {
		throw new UsageError(`--explain is for sizes up to ${MAX_SIZE}: leave it out for this one.`);
	}
	const isTooLargeToList = !flags.one && Number(flags.size) > MAX_SOLVE_SIZE;
	if (isTooLargeToList) {
		throw new UsageError(
			`--size must be from 1 to ${MAX_SOLVE_SIZE} to list solutions: add --one for a single solution, up to size ${formatNumber(MAX_CONSTRUCTED_SIZE)}.`,
		);
	}
	const max = flags.one ? MAX_CONSTRUCTED_SIZE : MAX_SOLVE_SIZE;
	const size = readCount(flags, 'size', max) ?? DEFAULT_QUEENS_SIZE;
	if (format === 'matrix' && size > MAX_MATRIX_SIZE) {
		throw new UsageError(
			`A matrix is printed only up to size ${formatNumber(MAX_MATRIX_SIZE)}: add --format list or --format json.`,
		);
	}
	return size;
}

function findSolutions(flags: Flags, {size, holes, fixed: queens}: Problem): Iterable<Columns[]> {
	if (!flags.one) return (flags.unique ? uniqueBatches : solutionBatches)({size, holes, queens});
	const solution = constructSolution(size);
	return solution ? [[solution]] : [];
}

function explainNoSolution({fixed: queens, ...board}: Problem): string {
	const attacks = attackingPairs(queens);
	if (attacks.length > 0) {
		const named = attacks.slice(0, MOST_ATTACKS_NAMED).map(explainAttack);
		if (attacks.length > named.length) named.push('so on');
		return `There is no solution: ${named.join(', and ')}`;
	}
	const placed = queens.length > 0 ? ` that holds ${formatSquares(queens)}` : '';
	return `There is no solution on the ${describeBoard(board)}${placed}`;
}

export async function run({flags}: Invocation): Promise<ExitCode> {
	const clash =
		flags.one &&
		(['place', 'holes', 'limit', 'unique', 'explain', ...DEAL_FLAGS] as const).find(
			name => flags[name],
		);
	if (clash) {
		const remedy =
			clash === 'place' || clash === 'holes'
				? 'use --limit 1 instead of --one'
				: 'leave one of them out';
		throw new UsageError(
			`--one constructs a single solution, so it cannot take --${clash}: ${remedy}.`,
		);
	}
	const format = readChoice(flags, 'format', SOLUTION_FORMATS) ?? 'matrix';
	const limit = readCount(flags, 'limit') ?? Infinity;
	// A dealt puzzle has the same size limits as in the full screen.
	const isDealt = DEAL_FLAGS.some(name => flags[name]);
	const position = await readPosition(
		flags,
		SOLVERS.queens,
		isDealt ? undefined : readSize(flags, format),
	);
	if (flags.unique && hasHoles(position)) {
		throw new UsageError(
			'--unique needs a board without holes, which spoil its symmetry: leave it out.',
		);
	}
	if (flags.explain) await printAnswerKey(SOLVERS.queens, position);

	const formatBatch = batchFormatter(format, position.size);
	let printed = 0;
	await withSearchTimer(async pause => {
		for (const batch of findSolutions(flags, position)) {
			const solutions = batch.slice(0, limit - printed);
			await pause?.({isSilent: solutions.length === 0});
			for (const piece of formatBatch(solutions)) await print(piece);
			printed += solutions.length;
			if (printed === limit) break;
		}
	});
	if (printed > 0) return 0;
	await explain(explainNoSolution(position));
	return 1;
}
