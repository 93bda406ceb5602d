/**
 * Plays a list of entries to a student's knight program, and reads what it prints.
 *
 * Many programs print for ever when their input runs out. So thousands of spare entries follow the
 * real ones, all the same square. A program that keeps reading then prints a great deal, whatever
 * its words, and a program that has ended does not.
 */
import {isFinished, legalMoves} from '../../engine/knight/rules.ts';
import {indexOfSquare, sameSquare, type Square} from '../../engine/square.ts';
import {
	applyRules,
	formatEntry,
	formatInput,
	type Entry,
	type RuledEntry,
} from '../inputs/knight-entries.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {formatSize} from '../../describe/words.ts';
import {formatExpectedOutput, removeSpaces, type ParsedOutput} from './appearance.ts';
import type {RunOutcome, RunProgram} from '../run/outcome.ts';
import {
	isSameBoard,
	findFilledCells,
	parseBoards,
	type PrintedBoard,
	type PrintedBoards,
} from './printed-boards.ts';

export interface KnightRun extends ParsedOutput {
	readonly entries: readonly Entry[];
	/** The entry that follows them, thousands of times. */
	readonly spare: Entry;
	/** The entries, with what the rules say about each. */
	readonly ruled: readonly RuledEntry[];
	/** The last of `ruled`. */
	readonly last: RuledEntry;
	readonly outcome: RunOutcome;
	/** What a right program prints. */
	readonly right: ParsedOutput;
	/** How many squares of the walk the boards show, one after another. */
	readonly squaresShown: number;
	/** Whether the program was still asking for a move, or taking one, after the board of the last square. */
	readonly keepsReading: boolean;
	/** Whether its prompt for a move follows the last board. */
	readonly asksAgain: boolean;
}

const SPARE_ENTRIES = 4096;
/** The words that end a game are never this long. */
const LONGEST_ENDING = 2000;
/** How many times more output is allowed to a program that prints a lot, perhaps for debugging. */
const VERBOSE_FACTOR = 32;

function endsInRepeats(output: string): boolean {
	const start = Math.floor(output.length * 0.75);
	return output.indexOf(output.slice(start)) < start;
}

/** Whether the program printed more after its last board than it could without the spare entries. */
function hasAnsweredSpares({boards, rest}: PrintedBoards, {errorBytes}: RunOutcome): boolean {
	// Its prompts may be on standard error.
	if (rest.text.trim() === '') return errorBytes > 4 * SPARE_ENTRIES;
	const gaps = boards.slice(1).map(({before}) => before.text.length);
	// To find that no move is left, it may print as much for each square as it does for a move.
	return rest.text.length > LONGEST_ENDING + (gaps.length > 0 ? 100 * Math.min(...gaps) : 0);
}

/** A legal move that cannot be mistaken for the entry that was just refused. */
export function findOtherMove({entry, walk}: RuledEntry): Square | undefined {
	// A start that is off the board may wrap round to an edge.
	const starts = walk.size > 1 ? [{row: 1, col: 1}] : [];
	return (walk.path.length > 0 ? legalMoves(walk) : starts).find(way => !sameSquare(way, entry));
}

export class StudentProgram {
	readonly size: number;
	readonly #run: RunProgram;
	/** The boards that the program printed for each input that had only legal moves. */
	readonly #ownBoards = new Map<string, readonly PrintedBoard[]>();
	/** 1 if the program shows a blank board before the start, and -1 if it shows none for the start. */
	#extraBoards: number | undefined;
	/** The program's own prompt for a move, without white space, once it has been seen. */
	#prompt = '';
	#isVerbose = false;

	constructor(size: number, run: RunProgram) {
		this.size = size;
		this.#run = run;
	}

	get hasShownBoard(): boolean {
		return this.#extraBoards !== undefined;
	}

	async play(entries: readonly Entry[], isTyped = false): Promise<KnightRun> {
		const {size} = this;
		const ruled = applyRules(size, entries);
		const last = ruled.at(-1)!;
		const {path} = last.walk;
		// After a refusal, a legal move shows whether the program is where it should be.
		const spare = (last.broken ? findOtherMove(last) : path.at(-2)) ?? last.entry;
		const spares = formatInput([spare]).repeat(isTyped ? 0 : SPARE_ENTRIES);
		const usualBytes = 8192 + (entries.length + 1) * (256 + 32 * size ** 2);
		const outcome = await this.#run(formatInput(entries) + spares, {
			bytes: usualBytes * (this.#isVerbose ? VERBOSE_FACTOR : 1),
			isTyped,
		});
		const {output, ending} = outcome;

		const {boards, rest} = this.#read(output, path);
		// The output limit stopped the program while it was still printing new text.
		const isCutShort =
			ending.kind === 'flood' && ending.stream === 'stdout' && !endsInRepeats(output);
		if (isCutShort && boards.length <= path.length && !this.#isVerbose) {
			this.#isVerbose = true;
			return this.play(entries, isTyped);
		}
		const expected = formatExpectedOutput(size, ruled);
		const right = {
			output: expected,
			...(expected === output ? {boards, rest} : parseBoards(expected, size)),
		};
		const keepsReading =
			outcome.ending.kind === 'flood' ||
			hasAnsweredSpares({boards, rest}, outcome) ||
			boards.length > path.length;

		// However oddly they are drawn, a new board for each square means that each was accepted.
		const isAllLegal = path.length === entries.length;
		const hasAll = boards.length === path.length && !outcome.hasIgnoredInput;
		// The exception: it refused the start, started on the second square, and moved back to the first.
		const isBackwards =
			hasAll &&
			path.length === 2 &&
			this.shows(boards, 0, path[1]!) &&
			!this.shows(boards, 0, path[0]!);
		if (isAllLegal && hasAll && !isBackwards) this.#ownBoards.set(formatInput(path), boards);
		const own = this.#ownBoards.get(formatInput(path));
		const firstMissing = path.findIndex((square, step) => {
			const board = boards[step];
			return !board || !(this.shows(boards, step, square) || isSameBoard(board, own?.[step]));
		});
		const squaresShown = firstMissing < 0 ? path.length : firstMissing;
		if (isAllLegal && squaresShown > 1 && boards[0]!.grid.text) {
			this.#prompt ||= removeSpaces(boards[1]!.before.text);
		}
		const prompt = /\p{L}{3}/u.test(this.#prompt) ? this.#prompt : promptFor(last.walk).prompt;
		const asksAgain = removeSpaces(rest.text).includes(removeSpaces(prompt));
		return {
			entries,
			spare,
			ruled,
			last,
			outcome,
			output,
			boards,
			rest,
			right,
			squaresShown,
			keepsReading,
			asksAgain,
		};
	}

	/** Whether this step's board has something new on the square. */
	shows(boards: readonly PrintedBoard[], step: number, square: Square): boolean {
		const board = boards[step]!;
		const place = indexOfSquare(square, this.size);
		if (step > 0) return board.cells[place] !== boards[step - 1]!.cells[place];
		return this.size === 1 || board.grid.text === '' || findFilledCells(board).includes(place);
	}

	/** Parses the output so that board 0 is the start's, whatever the program shows first. */
	#read(output: string, path: readonly Square[]) {
		const parsed = parseBoards(output, this.size, Math.max(0, this.#extraBoards ?? 0));
		const [first, second] = parsed.boards;
		if (!first) return parsed;
		if (this.#extraBoards === undefined) {
			const filled = findFilledCells(first).length;
			const [next, ...others] = second ? findFilledCells(second) : [];
			const isMove = path[1] !== undefined && next === indexOfSquare(path[1], this.size);
			const isStartNext = next !== undefined && others.length === 0 && !isMove;
			// On a board of one square, no cell stands out from the others.
			const isOpening = filled === 0 && (isStartNext || (this.size === 1 && second !== undefined));
			this.#extraBoards = filled === 2 ? -1 : Number(isOpening);
			if (this.#extraBoards > 0) return parseBoards(output, this.size, 1);
		}
		if (this.#extraBoards >= 0) return parsed;
		const nothing = {text: '', at: 0};
		const unseen = {
			before: nothing,
			grid: nothing,
			steps: nothing,
			cells: first.cells.map(() => ''),
		};
		return {...parsed, boards: [unseen, ...parsed.boards]};
	}
}

/** Whether the program played the whole game, and then stopped reading, or said that it would. */
export const hasEnded = ({last: {walk}, squaresShown, keepsReading, rest}: KnightRun): boolean =>
	squaresShown === walk.path.length &&
	isFinished(walk) &&
	(!keepsReading || rest.text.includes('No more moves'));

/**
 * Whether the start has no move, and the program waits for one. The assignment's own steps do that,
 * since they check for moves only after a move. So it gets a remark, and costs nothing.
 */
export const asksAtDeadStart = (run: KnightRun): boolean =>
	run.last.walk.path.length === 1 &&
	run.boards.length === 1 &&
	isFinished(run.last.walk) &&
	(run.keepsReading ? !hasEnded(run) : run.asksAgain && run.outcome.ending.kind === 'exit');

export const describeDeadStart = ({last: {walk}, asksAgain}: KnightRun): string =>
	`On ${formatSize(walk.size)}, the start ${formatEntry(walk.path[0]!)} has no move, but your program ${asksAgain ? 'asks for one' : 'goes on'}. That costs nothing, since the assignment checks for moves only after a move. To end there too, check before the first prompt for a move.`;

/** The verdict is the second line after the last board. */
export const crashedBeforeVerdict = ({outcome, rest}: KnightRun): boolean =>
	outcome.ending.kind === 'crash' && !rest.text.trim().includes('\n');
