/** Judges a program's whole output: is every solution there exactly once, and if not, why not? */
import {formatSize, plural} from '../../describe/words.ts';
import {constructSolution} from '../../engine/queens/construct.ts';
import type {Line} from '../parse/line-splitter.ts';
import {BoardReader, type ParsedBatch} from '../parse/reader.ts';
import type {BoardForm, ParsedBoard} from '../parse/tokens.ts';
import {CommonFlaws} from './common-flaws.ts';
import {BoardCounter, isExact, MAX_DIAGNOSED_SIZE, type BoardCounts} from './counter.ts';
import {explainOmission, explainProblem, explainUnlisted, onLine} from './sentences.ts';

/** One bug can spoil thousands of boards, so only this many get a reason of their own. */
const LISTED_PROBLEMS = 5;

export interface SizeReport {
	readonly counts: BoardCounts;
	/** `8×8: 90 right, 1 wrong, 0 repeated, 2 missing`. */
	readonly summary: string;
	/** Sentences on the missing solutions. There are none if the reading stopped early. */
	readonly notes: readonly string[];
}

/** Its sentences have no full stops. */
export interface Diagnosis {
	/** Sentences on the boards that are wrong or repeated. */
	readonly reasons: readonly string[];
	/** A report for each size that was named or found, smallest first. */
	readonly totals: readonly SizeReport[];
	/** Why the reading stopped, if it did. The totals then cover only the boards before that. */
	readonly refusal: string | undefined;
	/** Whether everything was read, and nothing is wrong, repeated or missing. */
	readonly isExact: boolean;
}

/** Give it lines with `read`, until they end or it `isStopped`, and then call `finish`. */
export class Diagnoser {
	readonly #sizes: readonly number[];
	readonly #reader: BoardReader;
	readonly #onBatch: ((batch: ParsedBatch) => void) | undefined;
	readonly #counters: Map<number, BoardCounter>;
	/** The empty boards of each size. Some programs print one to say that there is no solution. */
	readonly #empty = new Map<number, {line: number; count: number}>();
	readonly #flaws = new CommonFlaws();
	readonly #unlisted = {wrong: 0, repeated: 0};
	readonly #reasons: string[] = [];
	/** The latest board, and each form that it has been printed in. */
	#latest: {board: ParsedBoard; forms: BoardForm[]} | undefined;
	#refusal: string | undefined;

	/** A named size is counted even if it has no boards. None may pass `MAX_DIAGNOSED_SIZE`. */
	constructor(sizes: readonly number[], onBatch?: (batch: ParsedBatch) => void) {
		this.#sizes = sizes;
		this.#reader = new BoardReader({sizes});
		this.#onBatch = onBatch;
		this.#counters = new Map(sizes.map(size => [size, new BoardCounter(size)]));
	}

	/** Whether the reading has stopped, so that more lines would change nothing. */
	get isStopped(): boolean {
		return this.#refusal !== undefined;
	}

	/** The reasons so far. The reasons of the diagnosis will start with them. */
	get reasons(): readonly string[] {
		return this.#reasons;
	}

	read(lines: readonly Line[], isLast = false): void {
		if (this.isStopped) return;
		const batch = this.#reader.read(lines, isLast);
		this.#onBatch?.(batch);
		for (const board of batch.boards) if (!this.isStopped) this.#add(board);
		if (batch.fault) this.#refusal ??= onLine(batch.fault.line, batch.fault.message);
	}

	finish(): Diagnosis {
		this.read([], true);
		const reasons = [...this.#reasons];
		const {wrong, repeated} = this.#unlisted;
		if (wrong + repeated > 0) reasons.push(explainUnlisted(wrong, repeated, this.#flaws));
		for (const [size, {line}] of this.#empty) {
			if (this.#counters.has(size) || size > MAX_DIAGNOSED_SIZE || !constructSolution(size)) {
				continue;
			}
			const reason = `this ${formatSize(size)} board is empty, and no other of its size has queens: to count the missing solutions, add --size ${size}`;
			reasons.push(onLine(line, reason));
		}
		const totals = [...this.#counters.values()]
			.map(counter => this.#report(counter.finish()))
			.sort((a, b) => a.counts.size - b.counts.size);
		if (totals.length === 0 && this.#empty.size > 0) {
			this.#refusal ??=
				'Every board is empty, so --all has none to mark: name the sizes to expect with --size';
		}
		const areExact = totals.length > 0 && totals.every(({counts}) => isExact(counts));
		return {reasons, totals, refusal: this.#refusal, isExact: areExact && !this.isStopped};
	}

	#add(board: ParsedBoard): void {
		const {line, queens} = board;
		if (queens.length === 0) {
			const empty = this.#empty.get(board.size) ?? {line, count: 0};
			this.#empty.set(board.size, {...empty, count: empty.count + 1});
			return;
		}
		if (this.#isShownAgain(board)) return;
		// A board of a size that was not named is a wrong board of the nearest size that was.
		const distance = (size: number) => Math.abs(size - board.size);
		const [size = board.size] = this.#sizes.toSorted((a, b) => distance(a) - distance(b) || b - a);
		if (size > MAX_DIAGNOSED_SIZE) {
			const reason = `this board is ${formatSize(size)}, and --all marks sizes to ${MAX_DIAGNOSED_SIZE}: leave out --all to check each board`;
			this.#refusal = onLine(line, reason);
			return;
		}
		if (!this.#counters.has(size)) this.#counters.set(size, new BoardCounter(size));
		const problem = this.#counters.get(size)!.add(board, line, this.#sizes);
		if (!problem) return;
		if (problem.kind === 'size') this.#flaws.addOtherSize();
		else if (problem.kind !== 'repeat') this.#flaws.add(board);
		if (this.#reasons.length < LISTED_PROBLEMS) {
			this.#reasons.push(onLine(line, explainProblem(problem, board.advice)));
		} else this.#unlisted[problem.kind === 'repeat' ? 'repeated' : 'wrong']++;
	}

	/** Whether this is the latest board in another form, as when a grid is followed by its list. */
	#isShownAgain(board: ParsedBoard): boolean {
		const latest = this.#latest;
		const isAgain =
			board.size > 1 &&
			latest?.board.size === board.size &&
			!latest.forms.includes(board.form) &&
			latest.board.queens.join() === board.queens.join();
		if (isAgain) latest.forms.push(board.form);
		else this.#latest = {board, forms: [board.form]};
		return isAgain;
	}

	#report(counts: BoardCounts): SizeReport {
		const {size, right, wrong, repeated, missing, omission, firstMissing} = counts;
		const summary = `${formatSize(size)}: ${right} right, ${wrong} wrong, ${repeated} repeated, ${missing} missing`;
		if (this.isStopped || !firstMissing) return {counts, summary, notes: []};
		const notes = [];
		const empty = this.#empty.get(size)?.count ?? 0;
		// Many right programs print one empty board before they search.
		if (empty > (right + wrong > 0 ? 1 : 0)) {
			const verb = empty === 1 ? 'was' : 'were';
			notes.push(`${plural(empty, 'board')} ${verb} empty, and --all skips empty boards`);
		}
		if (omission) notes.push(explainOmission(omission, size));
		notes.push(`The first missing solution is ${firstMissing.join(' ')}`);
		return {counts, summary, notes};
	}
}
