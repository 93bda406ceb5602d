/** Offers the next piece to the reader of each kind of board, and passes it over if none takes it. */
import type {Line} from './line-splitter.ts';
import {damaged, KNIGHT, tooFew, Unreadable} from './errors.ts';
import {isNearlyDigits, readBinaryList, readColumns, readDigits} from './columns.ts';
import {areFigures, readCoordinates} from './squares.ts';
import {isKnightsBoard} from './damage.ts';
import {isFooting, readFlatGrid, readGrid} from './grid.ts';
import {isBit, isNumbering, isStacked, readOneALine, readSizeOne} from './single-values.ts';
import {Net} from './near-misses.ts';
import type {FoundBoard, Piece, Pieces, Waiting} from './tokens.ts';
import {FEWEST_CELLS} from './row.ts';
import {isPlacing, SearchSteps} from './search-steps.ts';

/** This many boards of each form and size show the net all their shapes. */
const SAMPLE = 100;

const wordingOf = (label: string) => label.slice(0, 99).replace(/[\d\s]/g, '');

export class BoardFinder {
	readonly boards: FoundBoard[] = [];
	/** The lines that hold no part of a board, other than empty ones. */
	readonly passed: Line[] = [];
	readonly #sizes: readonly number[];
	readonly #net = new Net();
	readonly #steps = new SearchSteps();
	readonly #counts = new Map<string, number>();
	#previous: Piece | undefined;
	#last: FoundBoard | undefined;
	#lastLineRead = 0;
	/** The words of the latest label that had a board after it. */
	#wording = '';
	/** Whether a lone `0` or `1` has numbered a board. */
	#isNumbered = false;

	constructor(sizes: readonly number[]) {
		this.#sizes = sizes;
	}

	*findAll(pieces: Pieces): Waiting<void> {
		for (let piece; (piece = pieces.peek(0) ?? (yield* pieces.at(0)));) {
			let board;
			try {
				board = yield* this.#boardAt(pieces, piece);
			} catch (fault) {
				const isKnights = fault instanceof Unreadable && (yield* isKnightsBoard(pieces));
				throw isKnights ? new Unreadable(piece.line, KNIGHT) : fault;
			}
			if (board) this.#keep(board, pieces.collect());
			else yield* this.#passOver(pieces, piece);
		}
	}

	/** The board that starts with this piece, or `undefined` if the piece is harmless by itself. */
	*#boardAt(pieces: Pieces, piece: Piece): Waiting<FoundBoard | undefined> {
		const {label, text, fen, value, otherwise} = piece.content;
		const [sizes, last] = [this.#sizes, this.#last];
		if (fen) {
			pieces.take(1);
			return {...fen, line: piece.line, form: 'FEN'};
		}
		if (text === '.') return undefined;
		if (isPlacing(piece) && (yield* this.#steps.include(pieces, piece))) return undefined;
		if (value !== undefined) {
			const list = yield* readOneALine(pieces, piece, sizes);
			if (list) return list;
			if (isBit(piece) && (yield* this.#isFigure(pieces, piece))) return undefined;
		}
		const board =
			readSizeOne(pieces, piece) ??
			(yield* readCoordinates(pieces, piece)) ??
			readFlatGrid(pieces, piece, sizes) ??
			(yield* readBinaryList(pieces, piece, sizes, last)) ??
			(yield* readGrid(pieces, piece, sizes, last));
		if (board || isFooting(piece, last)) return board;
		const list =
			readColumns(pieces, piece, sizes) ?? (yield* readDigits(pieces, piece, sizes, last));
		if (list) return list;

		if (otherwise === 'damaged') throw new Unreadable(piece.line, damaged(label, text));
		// `Solution 2: 2` is no figure, where `Solution 1:` had a board after it.
		if (this.#wording && wordingOf(label) === this.#wording && /^\W*\d[\d\W]*$/.test(text)) {
			throw new Unreadable(piece.line, tooFew(label + text));
		}
		return undefined;
	}

	/** Whether a lone `0` or `1` is a number, and not the solution of size 1. */
	*#isFigure(pieces: Pieces, piece: Piece): Waiting<boolean> {
		if (piece.depth === 0 && this.#sizes.length > 0 && !this.#sizes.includes(1)) return true;
		return (this.#isNumbered ||= yield* isNumbering(pieces, piece));
	}

	#keep(board: FoundBoard, taken: readonly Piece[]): void {
		const [{form, size}, first] = [board, taken[0]!];
		const count = this.#counts.get(form + size) ?? 0;
		if ((size >= FEWEST_CELLS || form === 'squares') && count < SAMPLE) {
			this.#counts.set(form + size, count + 1);
			taken.forEach((piece, at) => this.#show('read', piece, taken[at - 1]));
		}
		// `(0, )` is a list of one column, unless it stands among squares.
		if (size === 1 && form === 'columns') this.#show('passed', first);
		if (!this.#steps.areShownBy(board, first)) this.boards.push(board);
		[this.#last, this.#previous, this.#lastLineRead] = [board, taken.at(-1), taken.at(-1)!.line];
		this.#wording = (first.content.label && wordingOf(first.content.label)) || this.#wording;
	}

	*#passOver(pieces: Pieces, piece: Piece): Waiting<void> {
		const {content, line, source} = piece;
		const isStep = this.#steps.areShown && isPlacing(piece);
		if (isFooting(piece, this.#last)) this.#lastLineRead = line;
		else if (!isStep && !areFigures(content)) this.#show('passed', piece, this.#previous);
		this.#previous = piece;
		pieces.skip();
		const isWhole = line !== this.#lastLineRead && (yield* pieces.at(0))?.line !== line;
		if (isWhole && source !== '') this.passed.push({number: line, text: source});
	}

	/** Shows the net a piece's line, and what its brackets hold. */
	#show(kind: 'read' | 'passed', piece: Piece, previous?: Piece): void {
		const {content, source, depth} = piece;
		const {label, text} = content;
		if (label + text === '' || (content.otherwise === 'rule' && text.trim().length > 1)) return;
		const show = (shown: string) => this.#net.add(kind, shown, piece);
		// Beside brackets that are passed over, a line may hold a whole board.
		if (depth === 0 || kind === 'read') show(source);
		if (depth === 1) show(`(${text.slice(0, 999)})`);
		if (depth === 1) show(text.split('\n', 2)[1] ?? '');
		// With its numbers blanked, either of these lists would look like any total.
		if (isNearlyDigits(text, this.#last?.size)) show(`${wordingOf(label)} without spaces`);
		if (isStacked(previous, piece)) show('one a line');
	}
}
