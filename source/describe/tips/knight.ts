/** The knight's tips in words and on the board, and a whole chain of them as an answer key. */
import {hasHoles} from '../../engine/board.ts';
import {deduceWalk} from '../../engine/knight/deduction.ts';
import {afterMove, isFinished, type Walk} from '../../engine/knight/rules.ts';
import {analyseMoves, type MoveAnalysis, type WrongMove} from '../../engine/knight/tip.ts';
import {formatSquare} from '../../engine/notation.ts';
import type {Problem} from '../../engine/search/search.ts';
import {movesScene} from '../scenes/knight.ts';
import type {Scene} from '../scenes/scene.ts';
import {joinWithAnd, plural} from '../words.ts';
import {toAnswerLine, type AnswerLine, type KnightTip} from './explanation.ts';
import {listHolesTips} from './knight-holes.ts';

/** A line with more leaps than this is summarised in words, and shown in full only on the board. */
const MOST_LEAPS_NAMED = 3;

function describeWrongMove({line, isForced, shortfall}: WrongMove): string {
	const [move, ...onward] = line.map(formatSquare);
	const tooShort = `${plural(shortfall, 'square')} short`;
	if (onward.length > MOST_LEAPS_NAMED) {
		return `${move} falls ${tooShort}: its longest walk ends on ${onward.at(-1)}, after ${onward.length} more leaps`;
	}
	const when = onward.length > 0 ? `after ${joinWithAnd(onward)}` : 'at once';
	return `${move} is stuck ${when}${isForced ? '' : ' at best'}, ${tooShort}`;
}

function drawLine(scene: Scene, {path}: Walk, {line}: WrongMove): void {
	scene.connect('supposed', [path.at(-1)!, ...line]);
	for (const [index, square] of line.entries()) {
		const mark = index === line.length - 1 ? 'supposed' : 'supposed-trail';
		scene.put(square, {mark, step: path.length + index});
	}
}

/** A tip for each move that falls short, and then, if one move is left, a tip for that move. */
function listEndingTips(walk: Walk, {wrong, best}: MoveAnalysis): KnightTip[] {
	const crossOut = (scene: Scene, count: number) => {
		for (const {line} of wrong.slice(0, count)) scene.put(line[0]!, {mark: 'ruled-out'});
	};
	const tips = wrong.map((move, done): KnightTip => ({
		square: move.line[0]!,
		does: 'rule-out',
		words: describeWrongMove(move),
		draw(scene) {
			crossOut(scene, done);
			drawLine(scene, walk, move);
		},
	}));
	const [square, rival] = best;
	if (!square || rival) return tips;
	const verdict = wrong.length > 0 ? 'the one move left' : 'the only legal move';
	const draw = (scene: Scene) => {
		crossOut(scene, wrong.length);
		scene.put(square, {mark: 'tip'});
	};
	return [...tips, {square, does: 'play', words: `${formatSquare(square)} is ${verdict}`, draw}];
}

/**
 * The tips for the next move. If reasoning finds a walk over every open square, they give those
 * reasons. Otherwise they compare the longest endings, unless there are too many.
 */
export function listKnightTips(walk: Walk): KnightTip[] {
	if (walk.path.length === 0) return [];
	if (hasHoles(walk) && deduceWalk(walk, 'hard')) return listHolesTips(walk);
	const choice = analyseMoves(walk);
	return choice ? listEndingTips(walk, choice) : [];
}

/** The last line of an answer key: the walk is finished, or no single move is best. */
function describeOutcome(walk: Walk): string {
	const {length} = walk.path;
	if (length === 0) return 'the rules run out here: they need a square to start from';
	if (isFinished(walk)) return `finished: ${plural(length, 'square')}`;
	const choice = analyseMoves(walk);
	const cause = choice
		? `${joinWithAnd(choice.best.map(formatSquare))} lead to walks of the same length`
		: 'there are too many ways on to try them all';
	return `the rules run out here: ${cause}`;
}

export function* knightAnswerKey(
	{fixed, ...board}: Problem,
	dealt: number,
): Generator<AnswerLine, void> {
	for (let walk: Walk = {...board, path: fixed}; ;) {
		const tips = listKnightTips(walk);
		for (const tip of tips) yield toAnswerLine(movesScene(walk, dealt), walk.path, tip);
		const last = tips.at(-1);
		if (last?.does !== 'play') {
			const scene = movesScene(walk, dealt, isFinished(walk));
			yield {words: describeOutcome(walk), scene, pieces: walk.path};
			return;
		}
		walk = afterMove(walk, last.square);
	}
}
