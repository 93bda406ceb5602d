/**
 * The knight's tips. In a dealt puzzle a tip rules out a move. Otherwise it shows the best move.
 */
import {hasHoles} from '../../../engine/board.ts';
import {findFlaw} from '../../../engine/knight/deduction.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {commonPrefixLength, type Square} from '../../../engine/square.ts';
import type {Explanation, KnightTip} from '../../../describe/tips/explanation.ts';
import {explainFlaw, listHolesTips} from '../../../describe/tips/knight-holes.ts';
import {listKnightTips} from '../../../describe/tips/knight.ts';
import type {Coach} from '../coach.ts';
import {cachePerPosition, type Position} from '../position.ts';
import type {Tip} from '../game.ts';
import {span} from '../content.ts';
import {solveDealtWalk, toWalk} from './goal.ts';
import {bestMove, formatTotal, estimateMoves} from './estimate.ts';

const listTipsOnce = cachePerPosition(position =>
	(hasHoles(position) ? listHolesTips : listKnightTips)(toWalk(position)),
);

const ENTER_DOES: Record<KnightTip['does'], string> = {
	play: 'Enter plays it.',
	'rule-out': 'Enter rules it out.',
	'go-on': 'Enter tries the next way.',
};

const toTip = ({words, draw, square, does}: KnightTip): Tip => ({
	sentences: [span(`Tip: ${words}.`, 'accent')],
	prompt: ENTER_DOES[does],
	draw,
	step: {square, does: does === 'play' ? 'play' : 'next-tip'},
});

/** `reason` is what shows that the goal is lost, if the player could see that. */
function tipToGoBack(square: Square, step: number, reason?: Explanation): Tip {
	const move = `step ${step}, to ${formatSquare(square)}`;
	return {
		sentences: [span(`Tip: ${reason?.words ?? `${move}, lost the goal`}.`, 'accent')],
		prompt: reason ? `Enter undoes the mistake: ${move}.` : 'Enter goes back to before it.',
		draw(scene) {
			reason?.draw(scene);
			scene.changeMark(square, scene.at(square)?.mark === 'piece' ? 'tip-lift' : 'fork');
		},
		step: {square, does: 'undo'},
	};
}

/**
 * Each further tip in the same position rules out one more move. The search is small enough to run
 * on the main thread.
 */
function tipInPuzzle(position: Position, answer: readonly Square[], asked: number): Tip {
	const step = commonPrefixLength(position.moves, answer);
	const mistake = position.moves[step];
	if (mistake && !hasHoles(position)) return tipToGoBack(mistake, step);
	const walk = toWalk(position);
	const flaw = mistake && findFlaw(walk);
	if (flaw) {
		const {words, draw} = explainFlaw(walk, flaw);
		return tipToGoBack(mistake, step, {words: `your walk ${words}`, draw});
	}
	const tips = listTipsOnce(position);
	// A mistake that has left no flaw yet is seen by ruling out every move after it.
	if (mistake && asked > tips.length) {
		return tipToGoBack(mistake, step, {words: 'every move from here fails', draw() {}});
	}
	return toTip(tips[asked - 1] ?? tips.at(-1)!);
}

function tipInFreeWalk(position: Position, coach: Coach): Tip {
	const walk = toWalk(position);
	const square = bestMove(walk, coach);
	if (!square) return {sentences: [span('Looking for the best move…', 'muted')]};
	const step = {square, does: 'play'} as const;
	if (walk.path.length === 0) {
		const sentences = [span(`Tip: start on ${formatSquare(square)}.`, 'accent')];
		return {sentences, step, draw: scene => scene.put(square, {mark: 'tip'})};
	}
	const moves = estimateMoves(walk, coach);
	const totals = moves.map(
		({square, estimate}) => `${formatSquare(square)} ${formatTotal(estimate)}`,
	);
	return {
		step,
		sentences: [
			span(`Tip: ${formatSquare(square)}.`, 'accent'),
			span(`Longest walk after each move: ${totals.join(', ')}.`),
		],
		draw(scene) {
			for (const {square, estimate} of moves) {
				scene.put(square, {mark: 'target', caption: formatTotal(estimate)});
			}
			scene.changeMark(square, 'tip');
		},
	};
}

export function tipForWalk(position: Position, coach: Coach, asked: number): Tip {
	const answer = solveDealtWalk(position);
	return answer ? tipInPuzzle(position, answer, asked) : tipInFreeWalk(position, coach);
}
