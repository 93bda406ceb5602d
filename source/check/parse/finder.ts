/** Offers the next token to the parser of each form of board, and skips it if none takes it. */
import {isNearlyDigits, parseColumns, parseDigits, parseRowLikeList} from './columns.ts';
import {isKnightBoard} from './damage.ts';
import {ERRORS, explainDamage, ParseError} from './errors.ts';
import {isFooter, parseFlatGrid, parseGrid} from './grid.ts';
import type {Line} from './line-splitter.ts';
import {NearMissDetector} from './near-misses.ts';
import {FEWEST_CELLS} from './row.ts';
import {isPlacement, SearchSteps} from './search-steps.ts';
import {
	areStacked,
	isBoardNumber,
	isZeroOrOne,
	parseSizeOne,
	parseStackedList,
} from './single-values.ts';
import {areFigures, parseSquareList} from './squares.ts';
import type {BoardParser, ParsedBoard, Parser, Token, TokenQueue} from './tokens.ts';

/** This many boards of each form and size are enough to teach the near-miss detector. */
const SAMPLE = 100;
const DIGIT_OR_SPACE = /[\d\s]/g; // the ` 2` of `Solution 2:`
const ONLY_NUMBERS = /^\W*\d[\d\W]*$/; // ` 2, 0`

const removeNumbers = (label: string) => label.slice(0, 99).replace(DIGIT_OR_SPACE, '');

export class BoardFinder {
	readonly boards: ParsedBoard[] = [];
	readonly skipped: Line[] = [];
	readonly #sizes: readonly number[];
	readonly #nearMisses = new NearMissDetector();
	readonly #steps = new SearchSteps();
	readonly #sampled = new Map<string, number>();
	#lastToken: Token | undefined;
	#lastBoard: ParsedBoard | undefined;
	#lastLineRead = 0;
	/** The latest label that had a board after it, without its numbers. */
	#boardLabel = '';
	/** Whether a single `0` or `1` has been the number of a board. */
	#areBoardsNumbered = false;

	constructor(sizes: readonly number[]) {
		this.#sizes = sizes;
	}

	*findAll(tokens: TokenQueue): Parser<void> {
		for (let token; (token = tokens.peek(0) ?? (yield* tokens.at(0)));) {
			let board;
			try {
				board = yield* this.#parseBoard(tokens, token);
			} catch (error) {
				const isKnight = error instanceof ParseError && (yield* isKnightBoard(tokens));
				throw isKnight ? new ParseError(token.line, ERRORS.knightBoard) : error;
			}
			if (board) this.#keep(board, tokens.collectTaken());
			else yield* this.#skip(tokens, token);
		}
	}

	/** The board that starts with this token, or `undefined` if the token may be skipped. */
	*#parseBoard(tokens: TokenQueue, token: Token): BoardParser {
		const {label, text, fen, value, otherwise} = token.content;
		const sizes = this.#sizes;
		const last = this.#lastBoard;
		if (fen) {
			tokens.take(1);
			return {...fen, line: token.line, form: 'FEN'};
		}
		if (text === '.') return undefined;
		if (isPlacement(token) && (yield* this.#steps.isStep(tokens, token))) return undefined;
		if (value !== undefined) {
			const list = yield* parseStackedList(tokens, token, sizes);
			if (list) return list;
			if (isZeroOrOne(token) && (yield* this.#isFigure(tokens, token))) return undefined;
		}
		const board =
			parseSizeOne(tokens, token) ??
			(yield* parseSquareList(tokens, token)) ??
			parseFlatGrid(tokens, token, sizes) ??
			(yield* parseRowLikeList(tokens, token, sizes, last)) ??
			(yield* parseGrid(tokens, token, sizes, last));
		if (board || isFooter(token, last)) return board;
		const list =
			parseColumns(tokens, token, sizes) ?? (yield* parseDigits(tokens, token, sizes, last));
		if (list) return list;

		if (otherwise === 'damaged') throw new ParseError(token.line, explainDamage(label, text));
		// `Solution 2: 2` is a damaged board if `Solution 1:` had a board after it.
		if (this.#boardLabel && removeNumbers(label) === this.#boardLabel && ONLY_NUMBERS.test(text)) {
			throw new ParseError(token.line, ERRORS.tooFewValues(label + text));
		}
		return undefined;
	}

	/** Whether a single `0` or `1` is just a number, and not the solution of size 1. */
	*#isFigure(tokens: TokenQueue, token: Token): Parser<boolean> {
		if (token.depth === 0 && this.#sizes.length > 0 && !this.#sizes.includes(1)) return true;
		return (this.#areBoardsNumbered ||= yield* isBoardNumber(tokens, token));
	}

	#keep(board: ParsedBoard, taken: readonly Token[]): void {
		const {form, size} = board;
		const first = taken[0]!;
		const count = this.#sampled.get(form + size) ?? 0;
		if ((size >= FEWEST_CELLS || form === 'squares') && count < SAMPLE) {
			this.#sampled.set(form + size, count + 1);
			taken.forEach((token, at) => this.#detectNearMiss('read', token, taken[at - 1]));
		}
		// `(0, )` is a list of one column, unless it stands among squares.
		if (size === 1 && form === 'columns') this.#detectNearMiss('skipped', first);
		if (!this.#steps.repeatsPlacements(board, first)) this.boards.push(board);
		this.#lastBoard = board;
		this.#lastToken = taken.at(-1)!;
		this.#lastLineRead = this.#lastToken.line;
		this.#boardLabel = removeNumbers(first.content.label) || this.#boardLabel;
	}

	*#skip(tokens: TokenQueue, token: Token): Parser<void> {
		const {content, line, source} = token;
		const isStep = this.#steps.areFollowedByBoards && isPlacement(token);
		if (isFooter(token, this.#lastBoard)) this.#lastLineRead = line;
		else if (!isStep && !areFigures(content)) {
			this.#detectNearMiss('skipped', token, this.#lastToken);
		}
		this.#lastToken = token;
		tokens.skip();
		const isWholeLine = line !== this.#lastLineRead && (yield* tokens.at(0))?.line !== line;
		if (isWholeLine && source !== '') this.skipped.push({number: line, text: source});
	}

	/** Gives the detector a token's line, and what its brackets hold. */
	#detectNearMiss(kind: 'read' | 'skipped', token: Token, previous?: Token): void {
		const {content, source, depth} = token;
		const {label, text} = content;
		if (label + text === '' || (content.otherwise === 'divider' && text.trim().length > 1)) return;
		const add = (sample: string) => this.#nearMisses.add(kind, sample, token);
		// A line with skipped brackets may also hold a whole board, so it is left out.
		if (depth === 0 || kind === 'read') add(source);
		if (depth === 1) add(`(${text.slice(0, 999)})`);
		if (depth === 1) add(text.split('\n', 2)[1] ?? '');
		// Without its numbers, either of these lists would look like any total, so words stand for it.
		if (isNearlyDigits(text, this.#lastBoard?.size)) add(`${removeNumbers(label)} without spaces`);
		if (areStacked(previous, token)) add('one a line');
	}
}
