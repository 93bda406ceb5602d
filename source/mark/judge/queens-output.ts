/**
 * Judges the boards that a queens program prints. They are read by `check`'s reader, but the words
 * are for a student who has not run `check`: they quote the output, and name no line number or flag.
 */
import {CommonFlaws} from '../../check/diagnose/common-flaws.ts';
import {findProblem, type BoardCounts} from '../../check/diagnose/counter.ts';
import {Diagnoser} from '../../check/diagnose/diagnoser.ts';
import {explainOmission, explainProblem, explainUnlisted} from '../../check/diagnose/sentences.ts';
import {LineSplitter} from '../../check/parse/line-splitter.ts';
import {BoardReader} from '../../check/parse/reader.ts';
import type {ParsedBoard} from '../../check/parse/tokens.ts';
import {formatMatrix} from '../../describe/queens-board.ts';
import {formatSize, plural, quote} from '../../describe/words.ts';
import {toMatrix} from '../inputs/queens-boards.ts';
import type {CaseFailure} from '../results.ts';
import type {StrayTextFilter} from './stray-text.ts';

/** What fewer wrong boards have in common is often chance. */
const FEWEST_FOR_A_PATTERN = 4;

function splitLines(output: string) {
	const splitter = new LineSplitter();
	return [...splitter.push(output), ...splitter.end()];
}

export function judgeBlankBoard(size: number, output: string): CaseFailure | undefined {
	const {boards, fault} = new BoardReader().read(splitLines(output), true);
	const [board, ...others] = boards;
	if (!fault && board?.size === size && board.queens.length === 0 && others.length === 0) return;
	return {
		sentence: `did not print one blank ${formatSize(size)} board`,
		expected: formatMatrix(toMatrix({size, queens: []})).split('\n'),
		got: output.trimEnd().split('\n', size + 4),
	};
}

export interface SolutionsReading {
	readonly counts: BoardCounts;
	readonly boards: readonly ParsedBoard[];
	/** The line at which the reading stopped, if it did. */
	readonly unreadLine?: number;
	/** Why the output is not every solution, once. */
	readonly failure: CaseFailure | undefined;
}

/** The lines of a board, as they were printed. */
function quoteBoard(lines: readonly string[], board: ParsedBoard, next?: ParsedBoard): string[] {
	const most = board.form === 'grid' ? 2 * board.size + 2 : 1;
	const own = lines.slice(board.line - 1, next && Math.max(board.line, next.line - 1));
	const end = own.findIndex((line, at) => at > 0 && (!line.trim() || /^\s*\p{L}{3}/u.test(line)));
	return own.slice(0, end < 0 ? most : Math.min(most, end)).map(line => line.slice(0, 100));
}

/** Tells of the first board that is wrong or repeated, and quotes it. */
function describeBadBoard(
	lines: readonly string[],
	boards: readonly ParsedBoard[],
	{size, wrong, repeated}: BoardCounts,
): Pick<CaseFailure, 'notes' | 'listing'> {
	const flaws = new CommonFlaws();
	const seen = new Set<string>();
	let first;
	for (const [at, board] of boards.entries()) {
		if (board.queens.length === 0) continue;
		const problem = findProblem(board, [size]);
		const key = `${board.form} ${board.queens.join()}`;
		if (problem?.kind === 'size') flaws.addOtherSize();
		else if (problem) flaws.add(board);
		if (problem) first ??= {at, note: `This board is wrong: ${explainProblem(problem)}`};
		else if (repeated > 0 && seen.has(key)) first ??= {at, note: 'This solution is repeated'};
		seen.add(key);
	}
	if (!first) return {};
	const pattern = explainUnlisted(wrong, 0, flaws).replace(' more', '');
	return {
		notes: [...(wrong >= FEWEST_FOR_A_PATTERN ? [pattern] : []), first.note],
		listing: quoteBoard(lines, boards[first.at]!, boards[first.at + 1]),
	};
}

function describeMissing(boards: readonly ParsedBoard[], counts: BoardCounts): string[] {
	const {size, right, wrong, omission, firstMissing} = counts;
	if (!firstMissing) return [];
	const empty = boards.filter(({queens}) => queens.length === 0).length;
	// Many right programs print one empty board before they search.
	const hasEmpty = empty > (right + wrong > 0 ? 1 : 0);
	return [
		...(hasEmpty ? [`You printed ${plural(empty, 'board')} with no queen`] : []),
		...(omission ? [explainOmission(omission, size)] : []),
		`The first missing solution has its queens in columns ${firstMissing.join(' ')}`,
	];
}

export function readSolutions(size: number, output: string): SolutionsReading {
	const boards: ParsedBoard[] = [];
	let unreadLine: number | undefined;
	const diagnoser = new Diagnoser([size], batch => {
		for (const board of batch.boards) boards.push(board);
		unreadLine ??= batch.fault?.line;
	});
	diagnoser.read(splitLines(output));
	const {isExact, totals} = diagnoser.finish();
	const {counts, summary} = totals[0]!;
	if (isExact) return {counts, boards, failure: undefined};

	const lines = output.split(/\r\n?|\n/);
	if (unreadLine !== undefined) {
		const line = quote(lines[unreadLine - 1]?.trim() ?? '', 60);
		const failure = {
			sentence: `your ${formatSize(size)} boards could not be read, at the line ${line}`,
			notes: [`Print each board as ${size} lines of ${size} cells, each 0 or 1. Your output has:`],
			listing: lines
				.slice(Math.max(0, unreadLine - size), unreadLine + size)
				.map(line => line.slice(0, 100)),
		};
		return {counts, boards, unreadLine, failure};
	}
	const {notes = [], listing} = describeBadBoard(lines, boards, counts);
	const allNotes = [...describeMissing(boards, counts), ...notes].map(note => `${note}.`);
	return {counts, boards, failure: {sentence: summary, notes: allNotes, listing}};
}

/**
 * Reads the output as it is. If that fails, reads its rows alone, and keeps the better reading.
 * `strays` are the lines that this reading has skipped, if it is the second.
 */
export function readPastStrays(
	size: number,
	printed: string,
	filter: StrayTextFilter,
): SolutionsReading & {readonly strays?: readonly string[]} {
	const whole = readSolutions(size, printed);
	if (!whole.failure) return whole;
	const {rows, strays} = filter.split(size, printed);
	const reading = readSolutions(size, rows);
	const {right, wrong} = reading.counts;
	const isBetter = right + wrong > 0 && right >= whole.counts.right;
	return reading.failure && !isBetter ? whole : {...reading, strays};
}
