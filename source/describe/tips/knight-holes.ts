/** The tips of a knight's puzzle of holes. Each is a reason, in words and on the board. */
import {deduceMove, type FailedLine, type Flaw} from '../../engine/knight/deduction.ts';
import {
	afterMove,
	countMovesOnward,
	legalMoves,
	listLinks,
	type Walk,
} from '../../engine/knight/rules.ts';
import {formatSquare} from '../../engine/notation.ts';
import type {Square} from '../../engine/square.ts';
import type {Scene} from '../scenes/scene.ts';
import {joinWithAnd} from '../words.ts';
import type {Explanation, KnightTip} from './explanation.ts';

const nameAll = (squares: readonly Square[]) => joinWithAnd(squares.map(formatSquare));

/** Why this walk can no longer visit every square. It draws the links that are left. */
export function explainFlaw(walk: Walk, {kind, squares}: Flaw): Explanation {
	// A square with two links has no way through only because of the rule against turning back.
	const sharp = squares.filter(square => listLinks(walk, square).length > 1);
	const aside =
		sharp.length > 0 ? ` (leaving ${sharp.map(formatSquare).join(' or ')} would turn back)` : '';
	return {
		words: {
			stuck: 'the knight is stuck',
			'no-way-in': `${nameAll(squares)} has no way in`,
			'two-ends': `${nameAll(squares)} have no way out${aside}, and only one can be last`,
		}[kind],
		draw(scene) {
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
			? `${name} has ${count} ways on, and way ${index + 1} fails: after ${nameAll(onward)},`
			: onward.length > 0
				? `${name} fails: it forces ${nameAll(onward)}, and then`
				: `after ${name},`;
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

/** The move that is left. It gives the rule of thumb only where that rule would have found it. */
function explainRightMove(walk: Walk, move: Square, wrong: readonly Square[]): KnightTip {
	const exits = legalMoves(afterMove(walk, move));
	const isTightest =
		wrong.length > 0 && wrong.every(other => countMovesOnward(walk, other) > exits.length);
	const verdict = wrong.length > 0 ? 'the one move left' : 'the only legal move';
	const lesson = isTightest ? ': as a rule, go first to the square with the fewest ways out' : '';
	return {
		square: move,
		does: 'play',
		words: `${formatSquare(move)} is ${verdict}${lesson}`,
		draw(scene) {
			for (const square of wrong) scene.put(square, {mark: 'ruled-out'});
			scene.put(move, {mark: 'tip'});
			for (const exit of isTightest ? exits : []) scene.connect('supposed', [move, exit]);
		},
	};
}

/** A tip for each line that rules out a move, and then, if one move is left, a tip for that move. */
export function listHolesTips(walk: Walk): KnightTip[] {
	const {wrong, left} = deduceMove(walk);
	const ruledOut = wrong.map(lines => lines[0]!.line[0]!);
	return [
		...wrong.flatMap(lines => lines.map((line, at) => explainLine(walk, line, at, lines.length))),
		...(left.length === 1 ? [explainRightMove(walk, left[0]!, ruledOut)] : []),
	];
}
