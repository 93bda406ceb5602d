/** What the player asks of the coach. Each is done as soon as the coach's answer is in. */
import type {Coach} from '../puzzles/coach.ts';
import {markAssisted} from './assistance.ts';
import {receiveDeal} from './dealing.ts';
import {goBack} from './games.ts';
import {attemptOf} from './records.ts';
import {decline, gameOf, puzzleOf, seatOf, tell, withSeat, type State} from './state.ts';
import {startWatching, withWatch} from './watching.ts';

export function askForTip(state: State): State {
	const [puzzle, game] = [puzzleOf(state), gameOf(state)];
	if (puzzle.isOver(game)) {
		return decline(state, 'No move is left to tip: u takes one back');
	}
	const helped = markAssisted(state);
	return {...helped, tipFor: gameOf(helped), waitingTo: {kind: 'go-to-tip'}};
}

export function askForReplay(state: State): State {
	const puzzle = puzzleOf(state);
	if (!puzzle.bestReplay) {
		return decline(state, `${puzzle.title} has no best game to replay: s shows the solver`);
	}
	if (gameOf(state).moves.length === 0) {
		return decline(state, `Put the ${puzzle.piece} on its start first`);
	}
	return tell(
		{...state, waitingTo: {kind: 'replay'}},
		'Looking for the best walk from this start…',
	);
}

export function askForLoss(state: State): State {
	const {moves, deal} = gameOf(state);
	if (moves.length === (deal?.count ?? 0)) return decline(state, 'There is no move to go back on');
	return tell({...state, waitingTo: {kind: 'find-loss'}}, 'Looking for the move that went wrong…');
}

function replay(state: State, coach: Coach): State {
	const game = gameOf(state);
	const best = puzzleOf(state).bestReplay!(game, coach);
	if (!best) return state;
	const seen = withSeat(markAssisted(state), {
		replayed: [...seatOf(state).replayed, attemptOf(game)!],
	});
	const ready = {...seen, waitingTo: undefined, notice: undefined};
	const watching = startWatching(ready, best.algorithm, {size: game.size, fixed: best.fixed});
	return withWatch(watching, {fork: best.fork});
}

/** To hear that nothing is lost is help too, unless the game is won. */
function goToLoss(state: State, coach: Coach): State {
	const [puzzle, game] = [puzzleOf(state), gameOf(state)];
	const loss = puzzle.loss(game, coach);
	if (!loss) return state;
	const done = {...state, waitingTo: undefined};
	if (loss.keep !== undefined) {
		const back = goBack(markAssisted(done), loss.keep);
		return tell(back, `${loss.sentence} ${back.notice!.text}`);
	}
	return tell(puzzle.isOver(game) ? done : markAssisted(done), loss.sentence);
}

/** Does what was waiting for the coach, if the coach is ready. */
export function runErrand(state: State, coach: Coach): State {
	const errand = state.waitingTo;
	switch (errand?.kind) {
		case undefined:
			return state;
		case 'go-to-tip': {
			// It goes on waiting, so that the cursor follows if a longer search changes the tip.
			const tip = puzzleOf(state).tip(gameOf(state), coach);
			return tip ? withSeat(state, {cursor: tip.square}) : state;
		}
		case 'replay':
			return replay(state, coach);
		case 'find-loss':
			return goToLoss(state, coach);
		case 'deal': {
			const {size, seed, level} = errand;
			const moves = coach.ask('deal', {puzzle: state.mode, size, seed, level});
			return moves ? receiveDeal(state, errand, moves) : state;
		}
	}
}
