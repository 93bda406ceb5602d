/**
 * The knight's tips. In a dealt puzzle a tip rules out a move. Otherwise it shows the best move.
 */
import {analyseMoves} from '../../../engine/knight/tip.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {commonPrefixLength, type Square} from '../../../engine/square.ts';
import {explainKnightTip} from '../../../describe/tips/knight.ts';
import type {Coach} from '../coach.ts';
import {cachePerPosition, type Position} from '../position.ts';
import type {Tip} from '../game.ts';
import {span} from '../content.ts';
import {solveDealtWalk, toWalk} from './goal.ts';
import {bestMove, formatTotal, estimateMoves} from './estimate.ts';

const analyseMovesOnce = cachePerPosition(position => analyseMoves(toWalk(position)));

function tipToGoBack(square: Square, step: number): Tip {
	const words = `step ${step}, to ${formatSquare(square)}, lost the goal`;
	return {
		sentences: [span(`Tip: ${words}.`, 'accent'), span('Enter goes back to before it.')],
		draw: scene =>
			scene.changeMark(square, scene.at(square)?.mark === 'piece' ? 'tip-lift' : 'fork'),
		step: {square, does: 'undo'},
	};
}

/**
 * Each further tip in the same position rules out one more move. The search is small enough to run
 * on the main thread.
 */
function tipInPuzzle(position: Position, answer: readonly Square[], asked: number): Tip {
	const step = commonPrefixLength(position.moves, answer);
	if (step < position.moves.length) return tipToGoBack(position.moves[step]!, step);
	const walk = toWalk(position);
	const analysis = analyseMovesOnce(position)!;
	const {words, draw} = explainKnightTip(walk, analysis, asked - 1);
	const wrong = analysis.wrong[asked - 1]?.line[0];
	return {
		sentences: [
			span(`Tip: ${words}.`, 'accent'),
			span(wrong ? 'Enter rules it out.' : 'Enter plays it.'),
		],
		draw,
		step: wrong ? {square: wrong, does: 'next-tip'} : {square: answer[step]!, does: 'play'},
	};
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
