/** The queens' tips: the next deduction and its reason in a graded puzzle, or else a good move. */
import {findGradedTip, type GradedTip, type MoveTip} from '../../../engine/queens/tip.ts';
import {explainQueensTip} from '../../../describe/tips/queens.ts';
import type {Coach} from '../coach.ts';
import {dealtMoves, type Game} from '../game.ts';
import type {Tip} from '../puzzle.ts';
import {span} from '../spans.ts';
import {queensOf} from './position.ts';

/** A deduction takes no search, so only the other kind of tip waits for the coach. */
function askForTip(game: Game, coach: Coach): {tip: GradedTip | MoveTip | undefined} | undefined {
	const queens = queensOf(game);
	const pinned = dealtMoves(game);
	const tip = game.deal?.level && findGradedTip(game.size, queens, pinned, game.crosses);
	return tip ? {tip} : coach.ask('queensTip', {size: game.size, queens, pinned});
}

export function tipForQueens(game: Game, coach: Coach): Tip {
	const answer = askForTip(game, coach);
	if (!answer) return {sentences: [span('Looking for a good move…', 'muted')]};
	const {tip} = answer;
	if (!tip) {
		return {
			sentences: [span('No tip: the search found no completion in the time it has.', 'warn')],
		};
	}
	const {words, draw} = explainQueensTip(tip);
	const does = tip.kind === 'cross' || tip.kind === 'uncross' ? 'cross' : 'play';
	return {
		sentences: [span(`Tip: ${words}${does === 'cross' ? ' with x' : ''}.`, 'accent')],
		draw,
		step: {square: tip.square, does},
	};
}
