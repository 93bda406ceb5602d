/** Text that is typed or pasted into a game: a list of squares, or a whole board. */
import {hasHoles, isHole} from '../../engine/board.ts';
import {parseSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {includesSquare, MAX_SIZE} from '../../engine/square.ts';
import {readBoard} from '../../check/parse/reader.ts';
import {explainNoSquare} from '../../describe/reasons.ts';
import {formatSize, plural, printable} from '../../describe/words.ts';
import {dealtMoves, newPosition, type Position} from '../games/position.ts';
import {startGame, continueGame, play} from './positions.ts';
import {showRefusal, positionOf, gameOf, showNotice, type State} from './state.ts';

/** Enough characters for any walk, and few enough to play without a delay. */
export const MAX_TYPED = 4000;
export const TOO_LONG = 'That is too long for a list of squares';

/**
 * Turns full-width letters into ASCII. Other characters might not fit one column, and become `?`.
 */
export const toPrintableAscii = (text: string): string =>
	printable(text.normalize('NFKC').replace(/\s/g, ' ')).replace(/[^ -~]/gu, '?');

function playSquares(state: State, text: string): State {
	if (text.length > MAX_TYPED) return showRefusal(state, TOO_LONG);
	const squares = parseSquares(text);
	return squares.ok
		? play(state, squares.value)
		: showRefusal(state, explainNoSquare(squares.reason.word));
}

/** Reads the text as a whole board. Returns `undefined` if this game does not accept boards. */
export function readPastedBoard(state: State, text: string): Result<Position, string> | undefined {
	if (!gameOf(state).placing) return undefined;
	const board = readBoard(text);
	if (!board.ok) return refuse(`That is not a list of squares, and ${board.reason}`);
	const {size, queens} = board.value;
	return size > MAX_SIZE
		? refuse(`That board is ${formatSize(size)}, and the largest here is ${formatSize(MAX_SIZE)}`)
		: accept(newPosition(size, queens));
}

/**
 * A board that has all the dealt pieces, and none on a hole, continues the dealt puzzle or the
 * board with holes. Any other starts a new game.
 */
function putBoard(state: State, board: Position): State {
	const position = positionOf(state);
	const dealt = dealtMoves(position);
	if (
		(position.deal ?? hasHoles(position)) &&
		!board.moves.some(square => isHole(position, square)) &&
		board.size === position.size &&
		dealt.every(pin => includesSquare(board.moves, pin))
	) {
		const moves = [...dealt, ...board.moves.filter(square => !includesSquare(dealt, square))];
		return continueGame(state, {...position, moves, crosses: []});
	}
	const pieces = plural(board.moves.length, gameOf(state).solver.piece);
	return showNotice(
		startGame(state, board),
		`Pasted: ${pieces} on ${formatSize(board.size)}. u brings your game back.`,
	);
}

/** Plays a list of squares. Text that cannot be played as one may still be a whole board. */
export function playText(state: State, text: string, isPasted = false): State {
	const played = playSquares(state, toPrintableAscii(text));
	const board = played.notice && readPastedBoard(state, text);
	if (!board) return played;
	// Text that starts with a square is a mistyped list, unless it was pasted and fills a board.
	const isList = /^\s*[a-z] ?\d+\b/i.test(text) || !/[\d\n\r]/.test(text);
	if (!board.ok) {
		return isList ? played : showRefusal(state, board.reason.replace(/[^ -~×…]/gu, '?'));
	}
	const {size, moves} = board.value;
	const isWhole = isPasted && size >= 4 && moves.length === size;
	return isList && !isWhole ? played : putBoard(state, board.value);
}
