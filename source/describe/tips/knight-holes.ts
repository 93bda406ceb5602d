/** The tips of a knight's puzzle of holes. Each is a reason, in words and on the board. */
import {
	deduceMove,
	type Deduction,
	type FailedLine,
	type Flaw,
} from '../../engine/knight/deduction.ts';
import {afterMove, listLinks, listTurnsBack, type Walk} from '../../engine/knight/rules.ts';
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {Scene} from '../scenes/scene.ts';
import {joinWithAnd, joinWithOr} from '../words.ts';
import type {Explanation, KnightTip} from './explanation.ts';

/**
 * Why this walk can no longer visit every square, in words that follow a move: `leaves B4 no way
 * in`. A square with no way through is called a dead end. The drawing shows the links that are left.
 */
export function explainFlaw(walk: Walk, {kind, squares}: Flaw): Explanation {
	// A square with several links is a dead end only because of the rule against turning back.
	const sharp = squares.filter(square => listLinks(walk, square).length > 1).map(formatSquare);
	const aside = sharp.length > 0 ? ` (going on from ${joinWithOr(sharp)} would turn back)` : '';
	const names = joinWithAnd(squares.map(formatSquare));
	const turnsBack = kind === 'stuck' ? listTurnsBack(walk) : [];
	const why =
		turnsBack.length > 0 ? ` (${joinWithOr(turnsBack.map(formatSquare))} would turn back)` : '';
	return {
		words: {
			stuck: `leaves the knight stuck${why}`,
			'no-way-in': `leaves ${names} no way in`,
			'two-ends': `leaves two dead ends, ${names}, and only one can be last${aside}`,
		}[kind],
		draw(scene) {
			for (const square of turnsBack) scene.put(square, {mark: 'turn-back'});
			for (const square of squares) {
				scene.put(square, {mark: 'cut-off'});
				for (const link of listLinks(walk, square)) scene.connect('attack', [link, square]);
			}
		},
	};
}

/** Takes the legal moves and the turns back off the board: they do not hold after another leap. */
function clearMoves(scene: Scene): void {
	for (const mark of ['target', 'turn-back'] as const) {
		for (const square of scene.squaresWith(mark)) scene.put(square, undefined);
	}
}

/** One of the `count` lines that rule out a move. */
function explainLine(
	walk: Walk,
	{line, flaw}: FailedLine,
	index: number,
	count: number,
): KnightTip {
	const [move, ...onward] = line as [Square, ...Square[]];
	const reason = explainFlaw(line.reduce(afterMove, walk), flaw);
	const name = formatSquare(move);
	const lead =
		count > 1
			? `${name} has ${count} ways on: way ${index + 1}, ${formatSquares(onward)},`
			: onward.length > 0
				? `${name} forces ${formatSquares(onward)}, which`
				: name;
	return {
		square: move,
		does: index + 1 < count ? 'go-on' : 'rule-out',
		words: `${lead} ${reason.words}`,
		draw(scene) {
			clearMoves(scene);
			scene.connect('supposed', [walk.path.at(-1)!, ...line]);
			for (const [at, square] of line.entries()) {
				const mark = at === line.length - 1 ? 'supposed' : 'supposed-trail';
				scene.put(square, {mark, step: walk.path.length + at});
			}
			reason.draw(scene);
		},
	};
}

const RULE_OF_THUMB = 'go first to a square with few ways out, before it becomes a dead end';

/** The move that is left. It gives the rule of thumb where another move has just broken it. */
function explainRightMove(move: Square, wrong: Deduction['wrong']): KnightTip {
	const isUrgent = wrong
		.flat()
		.some(({line, flaw}) => line.length === 1 && includesSquare(flaw.squares, move));
	const verdict = wrong.length > 0 ? 'the one move left' : 'the only legal move';
	return {
		square: move,
		does: 'play',
		words: `${formatSquare(move)} is ${verdict}${isUrgent ? `: as a rule, ${RULE_OF_THUMB}` : ''}`,
		draw(scene) {
			for (const [failed] of wrong) scene.put(failed!.line[0]!, {mark: 'ruled-out'});
			scene.put(move, {mark: 'tip'});
		},
	};
}

/** A tip for each line that rules out a move, and then, if one move is left, a tip for that move. */
export function listHolesTips(walk: Walk): KnightTip[] {
	const {wrong, left} = deduceMove(walk);
	return [
		...wrong.flatMap(lines => lines.map((line, at) => explainLine(walk, line, at, lines.length))),
		...(left.length === 1 ? [explainRightMove(left[0]!, wrong)] : []),
	];
}
