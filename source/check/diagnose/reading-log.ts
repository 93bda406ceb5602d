/** Says what `check` has read: in one line, and for `--explain` board by board. */
import {MAX_SIZE, squareAt} from '../../engine/square.ts';
import type {Form, FoundBoard} from '../parse/tokens.ts';
import type {Reading} from '../parse/reader.ts';
import {onLine} from './sentences.ts';
import {formatGrid} from '../../describe/grid.ts';
import {joinWithAnd, formatNumber, formatSize, plural, quote} from '../../describe/words.ts';

/** What one board of each form is called, and several. */
const FORMS: Record<Form, readonly [string, string]> = {
	grid: ['a grid', 'grids'],
	FEN: ['a FEN', 'FENs'],
	columns: ['a list of columns', 'lists of columns'],
	digits: ['a list of columns', 'lists of columns'],
	squares: ['a list of squares', 'lists of squares'],
};
/** More sizes than this are given as a range. */
const LISTED_SIZES = 3;

function explainBoard({line, form, size, queens}: FoundBoard): string {
	const clause = `read ${FORMS[form][0]} as ${formatSize(size)}, with ${plural(queens.length, 'queen')}`;
	if (size > MAX_SIZE) return `${onLine(line, clause)}.\n`;
	const pieces = Array.from(queens, place => [squareAt(place, size), 'Q'] as const);
	return `${onLine(line, clause)}:\n${formatGrid(size, pieces)}\n`;
}

export class Transcript {
	readonly #isExplaining: boolean;
	readonly #counts = new Map<number, number>();
	readonly #forms = new Set<Form>();
	#boards = 0;
	#passed = 0;
	/** What has not been told yet, last line first. */
	#untold: Array<{line: number; tell: () => string}> = [];

	constructor(isExplaining: boolean) {
		this.#isExplaining = isExplaining;
	}

	get hasBoards(): boolean {
		return this.#boards > 0;
	}

	get hasPassedLines(): boolean {
		return this.#passed > 0;
	}

	add({boards, passed}: Reading): void {
		for (const {size, form} of boards) {
			this.#counts.set(size, (this.#counts.get(size) ?? 0) + 1);
			this.#forms.add(form);
		}
		this.#boards += boards.length;
		this.#passed += passed.length;
		if (!this.#isExplaining) return;
		const entries = [
			...this.#untold.reverse(),
			...boards.map(board => ({line: board.line, tell: () => explainBoard(board)})),
			...passed.map(({number, text}) => ({
				line: number,
				tell: () => `${onLine(number, `passed over ${quote(text.trim(), 56)}`)}.\n`,
			})),
		];
		this.#untold = entries.sort((a, b) => a.line - b.line).reverse();
	}

	/** The explanations that are due, in whole lines: all of them, or those up to the next on a line. */
	tell(line = Infinity): string {
		let text = '';
		for (let entry; (entry = this.#untold.pop());) {
			text += entry.tell();
			if (entry.line >= line) break;
		}
		return text;
	}

	/** `Read 92 boards of 8×8, as grids; passed over 93 lines`. */
	get summary(): string {
		const passed = this.#passed > 0 ? `; passed over ${plural(this.#passed, 'line')}` : '';
		if (!this.hasBoards) return `Read no board${passed}`;
		const sizes = [...this.#counts].sort(([a], [b]) => a - b);
		const counts = sizes.map(
			([size, count], at) =>
				`${at === 0 ? plural(count, 'board') : formatNumber(count)} of ${formatSize(size)}`,
		);
		const range = `${formatSize(sizes[0]![0])} to ${formatSize(sizes.at(-1)![0])}`;
		const boards =
			sizes.length > LISTED_SIZES
				? `${plural(this.#boards, 'board')} of ${range}`
				: joinWithAnd(counts);
		const forms = new Set([...this.#forms].map(form => FORMS[form][this.#boards > 1 ? 1 : 0]));
		return `Read ${boards}, as ${joinWithAnd([...forms])}${passed}`;
	}
}
