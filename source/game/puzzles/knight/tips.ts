/** The knight's tips: the best move, with what each move leaves. */
import {formatSquare} from '../../../engine/notation.ts';
import type {Coach} from '../coach.ts';
import type {Game} from '../game.ts';
import type {Tip} from '../puzzle.ts';
import {span} from '../spans.ts';
import {walkOf} from './goal.ts';
import {bestMove, formatTotal, moveOutlooks} from './outlook.ts';

export function tipForWalk(game: Game, coach: Coach): Tip {
	const walk = walkOf(game);
	const square = bestMove(walk, coach);
	if (!square) return {sentences: [span('Looking for the best move…', 'muted')]};
	const step = {square, does: 'play'} as const;
	if (walk.path.length === 0) {
		const sentences = [span(`Tip: start on ${formatSquare(square)}.`, 'accent')];
		return {sentences, step, draw: scene => scene.put(square, {mark: 'tip'})};
	}
	const moves = moveOutlooks(walk, coach);
	const totals = moves.map(
		({square, outlook}) => `${formatSquare(square)} ${formatTotal(outlook)}`,
	);
	return {
		step,
		sentences: [
			span(`Tip: ${formatSquare(square)}.`, 'accent'),
			span(`Best total by move: ${totals.join(', ')}.`),
		],
		draw(scene) {
			for (const {square, outlook} of moves) {
				scene.put(square, {mark: 'target', caption: formatTotal(outlook)});
			}
			scene.remark(square, 'tip');
		},
	};
}
