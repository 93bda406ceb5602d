/** Marks a program's whole output: is every solution there, exactly once, and if not, why not? */
import {CommonFlaws} from './common-flaws.ts';
import {constructSolution} from '../../engine/queens/construct.ts';
import {isExact, Marker, MAX_MARKED_SIZE, type Marks} from './tally.ts';
import type {Form, FoundBoard} from '../parse/tokens.ts';
import {BoardReader, type Reading} from '../parse/reader.ts';
import {
	explainEmpty,
	explainOmission,
	explainOnlyEmpty,
	explainRemark,
	explainUnlisted,
	formatMarks,
	onLine,
} from './sentences.ts';
import type {Line} from '../parse/line-splitter.ts';
import {formatSize} from '../../describe/words.ts';

/** One bug can spoil thousands of boards, so only this many get a reason of their own. */
const LISTED_REMARKS = 5;

/** How one size fared. */
export interface Total {
	readonly marks: Marks;
	/** `8×8: 90 right, 1 wrong, 0 repeated, 2 missing`. */
	readonly summary: string;
	/** Sentences on what is missing. There are none if the reading stopped, as it may come later. */
	readonly notes: readonly string[];
}

/** Each sentence lacks only its full stop. */
export interface Diagnosis {
	/** Sentences on the boards that are wrong or repeated. */
	readonly reasons: readonly string[];
	/** For each size that was expected or found, smallest first. */
	readonly totals: readonly Total[];
	/** Why the reading stopped, if it did. The totals are then those of the boards before. */
	readonly refusal: string | undefined;
	/** Whether all was read, and nothing is wrong, repeated or missing. */
	readonly isExact: boolean;
}

/** Feed it lines with `read`, until they end or it `isStopped`, and then call `finish`. */
export class Diagnoser {
	readonly #reader: BoardReader;
	readonly #onReading: ((reading: Reading) => void) | undefined;
	readonly #markers: Map<number, Marker>;
	readonly #sizes: readonly number[];
	/** The empty boards of each size, which are how some programs say "none". */
	readonly #empty = new Map<number, {line: number; count: number}>();
	/** The latest board, and each form that it has been printed in. */
	#latest: {board: FoundBoard; forms: Form[]} | undefined;
	readonly #flaws = new CommonFlaws();
	readonly #unlisted = {wrong: 0, repeated: 0};
	readonly #reasons: string[] = [];
	#refusal: string | undefined;

	/** A size that is expected counts as missing if it has no boards. None may pass `MAX_MARKED_SIZE`. */
	constructor(sizes: readonly number[], onReading?: (reading: Reading) => void) {
		this.#reader = new BoardReader({sizes});
		this.#sizes = sizes;
		this.#onReading = onReading;
		this.#markers = new Map(sizes.map(size => [size, new Marker(size)]));
	}

	/** Whether the reading has stopped, so that more lines would change nothing. */
	get isStopped(): boolean {
		return this.#refusal !== undefined;
	}

	/** The reasons so far, with which those of the diagnosis will start. */
	get reasons(): readonly string[] {
		return this.#reasons;
	}

	read(lines: readonly Line[]): void {
		if (!this.isStopped) this.#markAll(this.#reader.read(lines));
	}

	finish(): Diagnosis {
		if (!this.isStopped) this.#markAll(this.#reader.read([], true));
		const reasons = [...this.#reasons];
		const {wrong, repeated} = this.#unlisted;
		if (wrong + repeated > 0) reasons.push(explainUnlisted(wrong, repeated, this.#flaws));
		for (const [size, {line}] of this.#empty) {
			const isDue = size <= MAX_MARKED_SIZE && constructSolution(size) !== undefined;
			if (isDue && !this.#markers.has(size)) reasons.push(onLine(line, explainOnlyEmpty(size)));
		}
		const totals = [...this.#markers]
			.map(([size, marker]) =>
				totalOf(marker.total(), this.#empty.get(size)?.count ?? 0, this.isStopped),
			)
			.sort((a, b) => a.marks.size - b.marks.size);
		if (totals.length === 0 && this.#empty.size > 0) {
			this.#refusal ??=
				'Every board is empty, so --all has none to mark: name the sizes to expect with --size';
		}
		const refusal = this.#refusal;
		const isWhole = refusal === undefined && totals.length > 0;
		return {
			reasons,
			totals,
			refusal,
			isExact: isWhole && totals.every(({marks}) => isExact(marks)),
		};
	}

	#markAll(reading: Reading): void {
		const {boards, fault} = reading;
		this.#onReading?.(reading);
		for (const board of boards) if (!this.isStopped) this.#mark(board);
		if (fault) this.#refusal ??= onLine(fault.line, fault.message);
	}

	/** Whether this is the latest board in another form, as when a grid is followed by its list. */
	#isShownAgain(board: FoundBoard): boolean {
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

	#mark(board: FoundBoard): void {
		const {line, queens} = board;
		if (queens.length === 0) {
			const empty = this.#empty.get(board.size) ?? {line, count: 0};
			this.#empty.set(board.size, {...empty, count: empty.count + 1});
			return;
		}
		if (this.#isShownAgain(board)) return;
		// A board of a size that was not named is a wrong board of the nearest size that was.
		const distance = (size: number) => Math.abs(size - board.size);
		const size =
			this.#sizes.toSorted((a, b) => distance(a) - distance(b) || b - a)[0] ?? board.size;
		if (size > MAX_MARKED_SIZE) {
			const clause = `this board is ${formatSize(size)}, and --all marks sizes to ${MAX_MARKED_SIZE}: leave out --all to check each board`;
			this.#refusal = onLine(line, clause);
			return;
		}
		if (!this.#markers.has(size)) this.#markers.set(size, new Marker(size));
		const remark = this.#markers.get(size)!.mark(board, line, this.#sizes);
		if (!remark) return;
		if (remark.kind === 'size') this.#flaws.addOtherSize();
		else if (remark.kind !== 'repeat') this.#flaws.add(board);
		if (this.#reasons.length < LISTED_REMARKS) {
			this.#reasons.push(onLine(line, explainRemark(remark, board.remedy)));
		} else this.#unlisted[remark.kind === 'repeat' ? 'repeated' : 'wrong']++;
	}
}

function totalOf(marks: Marks, emptyBoards: number, isStopped: boolean): Total {
	const {size, omission, firstMissing} = marks;
	const notes = [];
	// Many right programs print one empty board before they search.
	const usual = marks.right + marks.wrong > 0 ? 1 : 0;
	if (firstMissing && emptyBoards > usual) notes.push(explainEmpty(emptyBoards));
	if (omission) notes.push(explainOmission(omission, size));
	if (firstMissing) notes.push(`The first missing solution is ${firstMissing.join(' ')}`);
	return {marks, summary: formatMarks(marks), notes: isStopped ? [] : notes};
}
