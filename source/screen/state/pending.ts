/** Requests that wait for the coach: a tip, a replay, the losing move, or a new puzzle. */
import {boardOf} from '../../engine/board.ts';
import type {Coach} from '../games/coach.ts';
import type {Tip} from '../games/game.ts';
import {receiveDeal} from './dealing.ts';
import {goBack} from './positions.ts';
import {askForHelp} from './game-stats.ts';
import {showRefusal, positionOf, gameOf, showNotice, withTab, type State} from './state.ts';
import {startWatching, withWatch} from './watching.ts';

export function askForTip(state: State): State {
	const game = gameOf(state);
	const position = positionOf(state);
	if (game.rules.isOver(position)) {
		return showRefusal(state, 'No move is left to tip: u takes one back');
	}
	const asked = state.tips?.position === position ? state.tips.asked + 1 : 1;
	return askForHelp(state, 't', helped => ({
		...helped,
		tips: {position: positionOf(helped), asked},
		pending: {kind: 'go-to-tip'},
	}));
}

export function currentTip(state: State, coach: Coach): Tip | undefined {
	const position = positionOf(state);
	const {tips} = state;
	return tips?.position === position
		? gameOf(state).hints.tip(position, coach, tips.asked)
		: undefined;
}

export function askForReplay(state: State): State {
	const game = gameOf(state);
	if (!game.walking) {
		return showRefusal(
			state,
			`${game.display.title} has no best game to replay: s shows the solver`,
		);
	}
	if (positionOf(state).moves.length === 0) {
		return showRefusal(state, `Put the ${game.solver.piece} on its start first`);
	}
	return askForHelp(state, 'b', helped =>
		showNotice(
			{...helped, pending: {kind: 'replay'}},
			'Looking for the best walk from this start…',
		),
	);
}

/** Whether the game is won in a way that needs no search to see. */
export function isSolvedBoard(state: State): boolean {
	const {rules} = gameOf(state);
	return rules.isOver(positionOf(state)) && rules.isSolved(positionOf(state));
}

export function askForLosingMove(state: State): State {
	const {moves, deal} = positionOf(state);
	if (moves.length === (deal?.count ?? 0)) {
		return showRefusal(state, 'You have not made a move yet');
	}
	if (isSolvedBoard(state)) {
		return showNotice(state, 'The board is solved, so you made no mistake.');
	}
	return askForHelp(state, 'w', helped =>
		showNotice(
			{...helped, pending: {kind: 'undo-to-mistake'}},
			'Looking for the move that went wrong…',
		),
	);
}

function replay(state: State, coach: Coach): State {
	const position = positionOf(state);
	const best = gameOf(state).walking!.bestReplay(position, coach);
	if (!best) return state;
	const ready = {...state, pending: undefined, notice: undefined};
	const watching = startWatching(ready, best.algorithm, {...boardOf(position), fixed: best.fixed});
	return withWatch(watching, {fork: best.fork});
}

function goToLosingMove(state: State, coach: Coach): State {
	const loss = gameOf(state).hints.findLosingMove(positionOf(state), coach);
	if (!loss) return state;
	const done = {...state, pending: undefined};
	if (loss.keep === undefined) return showNotice(done, loss.sentence);
	const back = goBack(done, loss.keep);
	return showNotice(back, `${loss.sentence} ${back.notice!.text}`);
}

/** Carries out the pending request, if the coach has its answer. */
export function runPending(state: State, coach: Coach): State {
	const pending = state.pending;
	switch (pending?.kind) {
		case undefined:
			return state;
		case 'go-to-tip': {
			// The request stays pending, so that the cursor follows if a longer search changes the tip.
			const step = currentTip(state, coach)?.step;
			return step ? withTab(state, {cursor: step.square}) : state;
		}
		case 'replay':
			return replay(state, coach);
		case 'undo-to-mistake':
			return goToLosingMove(state, coach);
		case 'deal': {
			const puzzle = coach.ask('deal', {game: state.game, ...pending.request});
			return puzzle ? receiveDeal(state, pending.request, puzzle) : state;
		}
	}
}
