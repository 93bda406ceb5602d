/** The knight's tips in words and on the board, and a whole chain of them as an answer key. */
import type {Walk} from '../../engine/knight/rules.ts';
import {analyseMoves, type MoveAnalysis, type WrongMove} from '../../engine/knight/tip.ts';
import {formatSquare} from '../../engine/notation.ts';
import type {Problem} from '../../engine/search/search.ts';
import {movesScene} from '../scenes/knight.ts';
import type {Scene} from '../scenes/scene.ts';
import {joinWithAnd, plural} from '../words.ts';
import {toAnswerLine, type AnswerLine, type Explanation} from './explanation.ts';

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

/** Explains the wrong move after the first `done`. When none is left, names the right move. */
export function explainKnightTip(
	walk: Walk,
	{wrong, best}: MoveAnalysis,
	done: number,
): Explanation {
	const move = wrong[done];
	const left = best[0]!;
	const verdict = wrong.length > 0 ? 'the one move left' : 'the only legal move';
	return {
		words: move ? describeWrongMove(move) : `${formatSquare(left)} is ${verdict}`,
		draw(scene) {
			for (const {line} of wrong.slice(0, done)) scene.put(line[0]!, {mark: 'ruled-out'});
			if (move) drawLine(scene, walk, move);
			else scene.put(left, {mark: 'tip'});
		},
	};
}

/** The last line of an answer key: the walk is finished, or no single move is best. */
function describeOutcome({path}: Walk, choice: MoveAnalysis | undefined): string {
	if (path.length === 0) return 'the rules run out here: they need a square to start from';
	if (choice?.best.length === 0) return `finished: ${plural(path.length, 'square')}`;
	const cause = choice
		? `${joinWithAnd(choice.best.map(formatSquare))} lead to walks of the same length`
		: 'there are too many ways on to try them all';
	return `the rules run out here: ${cause}`;
}

export function* knightAnswerKey(
	{fixed, ...board}: Problem,
	dealt: number,
): Generator<AnswerLine, void> {
	for (let walk = {...board, path: fixed}; ;) {
		const choice = walk.path.length > 0 ? analyseMoves(walk) : undefined;
		const isSettled = choice?.best.length === 1;
		for (let done = 0; choice && done < choice.wrong.length + Number(isSettled); done++) {
			yield toAnswerLine(movesScene(walk, dealt), walk.path, explainKnightTip(walk, choice, done));
		}
		if (!isSettled) {
			const scene = movesScene(walk, dealt, choice?.best.length === 0);
			yield {words: describeOutcome(walk, choice), scene, pieces: walk.path};
			return;
		}
		walk = {...board, path: [...walk.path, ...choice.best]};
	}
}
