/** Says what `check` has read: in one line, and board by board for `--explain`. */
import {formatGrid} from '../../describe/grid.ts';
import {formatNumber, formatSize, joinWithAnd, plural, quote} from '../../describe/words.ts';
import {MAX_SIZE, squareAt} from '../../engine/square.ts';
import type {ParsedBatch} from '../parse/reader.ts';
import type {BoardForm, ParsedBoard} from '../parse/tokens.ts';
import {onLine} from './sentences.ts';

const FORM_NAMES: Record<BoardForm, {one: string; many: string}> = {
	grid: {one: 'a grid', many: 'grids'},
	FEN: {one: 'a FEN', many: 'FENs'},
	columns: {one: 'a list of columns', many: 'lists of columns'},
	digits: {one: 'a list of columns', many: 'lists of columns'},
	squares: {one: 'a list of squares', many: 'lists of squares'},
};
/** More sizes than this are given as a range. */
const LISTED_SIZES = 3;

function explainBoard({line, form, size, queens}: ParsedBoard): string {
	const text = `read ${FORM_NAMES[form].one} as ${formatSize(size)}, with ${plural(queens.length, 'queen')}`;
	if (size > MAX_SIZE) return `${onLine(line, text)}.\n`;
	const cells = Array.from(queens, place => [squareAt(place, size), 'Q'] as const);
	return `${onLine(line, text)}:\n${formatGrid({size}, cells)}\n`;
}

export class ReadingLog {
	boardCount = 0;
	skippedLineCount = 0;
	readonly #isExplaining: boolean;
	readonly #countsBySize = new Map<number, number>();
	readonly #forms = new Set<BoardForm>();
	/** The explanations that have not been taken yet, last line first. */
	#pending: Array<{line: number; explain: () => string}> = [];

	constructor(isExplaining: boolean) {
		this.#isExplaining = isExplaining;
	}

	add({boards, skipped}: ParsedBatch): void {
		for (const {size, form} of boards) {
			this.#countsBySize.set(size, (this.#countsBySize.get(size) ?? 0) + 1);
			this.#forms.add(form);
		}
		this.boardCount += boards.length;
		this.skippedLineCount += skipped.length;
		if (!this.#isExplaining) return;
		const entries = [
			...this.#pending.reverse(),
			...boards.map(board => ({line: board.line, explain: () => explainBoard(board)})),
			...skipped.map(({number, text}) => ({
				line: number,
				explain: () => `${onLine(number, `passed over ${quote(text.trim(), 56)}`)}.\n`,
			})),
		];
		this.#pending = entries.sort((a, b) => a.line - b.line).reverse();
	}

	/** Takes the pending explanations, as whole lines. It stops after the first one on `line`. */
	takeExplanations(line = Infinity): string {
		let text = '';
		for (let entry; (entry = this.#pending.pop());) {
			text += entry.explain();
			if (entry.line >= line) break;
		}
		return text;
	}

	/** `Read 92 boards of 8×8, as grids; passed over 93 lines`. */
	get summary(): string {
		const {boardCount, skippedLineCount} = this;
		const skipped = skippedLineCount > 0 ? `; passed over ${plural(skippedLineCount, 'line')}` : '';
		if (boardCount === 0) return `Read no board${skipped}`;
		const sizes = [...this.#countsBySize].sort(([a], [b]) => a - b);
		const counts = sizes.map(
			([size, count], at) =>
				`${at === 0 ? plural(count, 'board') : formatNumber(count)} of ${formatSize(size)}`,
		);
		const range = `${formatSize(sizes[0]![0])} to ${formatSize(sizes.at(-1)![0])}`;
		const boards =
			sizes.length > LISTED_SIZES
				? `${plural(boardCount, 'board')} of ${range}`
				: joinWithAnd(counts);
		const forms = [...this.#forms].map(form => FORM_NAMES[form][boardCount > 1 ? 'many' : 'one']);
		return `Read ${boards}, as ${joinWithAnd([...new Set(forms)])}${skipped}`;
	}
}
