/** What the playing keys do. */
import {randomBelow} from '../../engine/random.ts';
import {indexOfSquare, type Square} from '../../engine/square.ts';
import {clamp} from '../geometry.ts';
import type {Coach} from '../puzzles/coach.ts';
import {dealtMoves, newGame} from '../puzzles/game.ts';
import {formatSize, plural} from '../../text/words.ts';
import type {Direction, PlayAction} from './actions.ts';
import {startOf} from './bests.ts';
import {commit, markAssisted, play, withHistory} from './games.ts';
import {travel} from './history.ts';
import {decline, gameOf, puzzleOf, seatOf, tell, withSeat, type State} from './state.ts';
import {startSolver, startWatching} from './watching.ts';

function moveCursor(state: State, by: Square): State {
	const {row, col} = seatOf(state).cursor;
	const last = gameOf(state).size - 1;
	return withSeat(state, {
		cursor: {row: clamp(row + by.row, 0, last), col: clamp(col + by.col, 0, last)},
	});
}

function nextLegal(state: State, by: Direction): State {
	const game = gameOf(state);
	const place = (square: Square) => by * indexOfSquare(square, game.size);
	const legal = puzzleOf(state).legalSquares(game);
	if (by < 0) legal.reverse();
	const cursor = legal.find(square => place(square) > place(seatOf(state).cursor)) ?? legal[0];
	return cursor ? withSeat(state, {cursor}) : decline(state, 'No square is left to play');
}

function undoOrRedo(state: State, by: Direction): State {
	const history = travel(seatOf(state).history, by);
	return history
		? withHistory(state, history)
		: decline(state, `There is nothing to ${by < 0 ? 'undo' : 'redo'}`);
}

/** A dealt puzzle goes back to how it was dealt, and from there to an empty board. */
function restart(state: State): State {
	const game = gameOf(state);
	const dealt = dealtMoves(game);
	if (game.moves.length === 0) return tell(state, 'The board is empty already.');
	const next =
		dealt.length < game.moves.length
			? {...newGame(game.size, dealt), deal: game.deal}
			: newGame(game.size);
	return tell(commit(state, next), 'Restarted. u brings the game back.');
}

function deal(state: State): State {
	const puzzle = puzzleOf(state);
	const {size} = gameOf(state);
	const random = {seed: state.seed};
	const seed = String(randomBelow(random, 1_000_000));
	const dealt = puzzle.deal?.(size, seed);
	if (!dealt) {
		return decline(state, `${puzzle.title} has no dealt puzzles: Tab goes to the other mode`);
	}
	if (!dealt.ok) return decline(state, dealt.reason);
	const pinned = plural(dealt.value.moves.length, `pinned ${puzzle.piece}`);
	const next = commit({...state, seed: random.seed}, dealt.value);
	return tell(
		next,
		`Puzzle ${seed}: ${pinned}, and exactly one way to complete the ${formatSize(size)} board.`,
	);
}

function askForTip(state: State): State {
	if (puzzleOf(state).score?.(gameOf(state)) !== undefined) {
		return decline(state, 'No move is left to tip: u takes one back');
	}
	const helped = markAssisted(state);
	return {...helped, tipFor: gameOf(helped), waitingTo: 'go-to-tip'};
}

function askForReplay(state: State): State {
	const puzzle = puzzleOf(state);
	if (!puzzle.bestReplay) {
		return decline(state, `${puzzle.title} has no best game to replay: s shows the solver`);
	}
	if (gameOf(state).moves.length === 0) {
		return decline(state, `Put the ${puzzle.piece} on its start first`);
	}
	return tell({...state, waitingTo: 'replay'}, 'Looking for the best walk from this start…');
}

/** Does what was waiting for the coach, if the coach is ready. */
export function stopWaiting(state: State, coach: Coach): State {
	const [puzzle, game, seat] = [puzzleOf(state), gameOf(state), seatOf(state)];
	if (state.waitingTo === 'go-to-tip') {
		// It goes on waiting, so that the cursor follows if a longer search changes the tip.
		return withSeat(state, {cursor: puzzle.tip(game, coach) ?? seat.cursor});
	}
	const algorithm = state.waitingTo === 'replay' && puzzle.bestReplay?.(game, coach);
	if (!algorithm) return state;
	const seen = withSeat(markAssisted(state), {replayed: [...seat.replayed, startOf(game)!]});
	const problem = {size: game.size, fixed: game.moves.slice(0, 1)};
	return startWatching({...seen, waitingTo: undefined, notice: undefined}, algorithm, problem);
}

export function reducePlaying(state: State, action: PlayAction): State {
	switch (action.type) {
		case 'move-cursor':
			return moveCursor(state, action.by);
		case 'next-legal':
			return nextLegal(state, action.by);
		case 'play': {
			const cursor = action.square ?? seatOf(state).cursor;
			return play(withSeat(state, {cursor}), [cursor]);
		}
		case 'travel':
			return undoOrRedo(state, action.by);
		case 'restart':
			return restart(state);
		case 'tip':
			return askForTip(state);
		case 'toggle-figures': {
			const showFigures = !state.settings.showFigures;
			const next = {...state, settings: {...state.settings, showFigures}, tipFor: undefined};
			return tell(next, `The coach's figures are ${showFigures ? 'shown' : 'hidden'}.`);
		}
		case 'replay-best':
			return askForReplay(state);
		case 'deal':
			return deal(state);
		case 'watch':
			return startSolver(state);
	}
}
