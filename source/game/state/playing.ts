/** What the playing keys do. */
import {formatSquare} from '../../engine/notation.ts';
import {indexOfSquare, sameSquare, type Square} from '../../engine/square.ts';
import {oneOf} from '../../text/words.ts';
import {clamp} from '../geometry.ts';
import {dealtMoves, newGame} from '../puzzles/game.ts';
import {COACH_LEVELS, type CoachLevel} from '../puzzles/puzzle.ts';
import type {Direction, PlayAction} from './actions.ts';
import {coachFrom} from './answers.ts';
import {dealNext} from './dealing.ts';
import {commit, goBack, play, withHistory} from './games.ts';
import {travel} from './history.ts';
import {askForLoss, askForReplay, askForTip, tipOnShow} from './pending.ts';
import {
	cycle,
	decline,
	gameOf,
	progressOf,
	puzzleOf,
	tabOf,
	tell,
	withTab,
	type State,
} from './state.ts';
import {startSolver} from './watching.ts';

function moveCursor(state: State, by: Square): State {
	const {row, col} = tabOf(state).cursor;
	const last = gameOf(state).size - 1;
	return withTab(state, {
		cursor: {row: clamp(row + by.row, 0, last), col: clamp(col + by.col, 0, last)},
	});
}

function nextLegal(state: State, by: Direction): State {
	const game = gameOf(state);
	const place = (square: Square) => by * indexOfSquare(square, game.size);
	const legal = puzzleOf(state).referee.legalSquares(game);
	if (by < 0) legal.reverse();
	const cursor = legal.find(square => place(square) > place(tabOf(state).cursor)) ?? legal[0];
	return cursor ? withTab(state, {cursor}) : decline(state, 'No square is left to play');
}

function undoOrRedo(state: State, by: Direction): State {
	const history = travel(progressOf(state).history, by);
	return history
		? withHistory(state, history, by < 0 ? 'undone' : 'redone')
		: decline(state, `There is nothing to ${by < 0 ? 'undo' : 'redo'}`);
}

/** A dealt puzzle goes back to how it was dealt, help and all, and from there to an empty board. */
function restart(state: State): State {
	const game = gameOf(state);
	const {size, moves, crosses, deal} = game;
	const dealt = dealtMoves(game);
	if (moves.length + crosses.length === 0) return tell(state, 'The board is empty already.');
	const isBegun = deal && moves.length + crosses.length > dealt.length;
	const next = isBegun ? {...game, moves: dealt, crosses: []} : newGame(size);
	return tell(commit(state, next), 'Restarted. u brings the game back.');
}

function cross(state: State, cursor: Square): State {
	const puzzle = puzzleOf(state);
	const game = puzzle.referee.cross?.(gameOf(state), cursor);
	if (!game) return decline(state, `${puzzle.guide.title} has no crosses: ? lists the keys`);
	return withTab(game.ok ? commit(state, game.value) : decline(state, game.reason), {cursor});
}

/** Follows the tip under the cursor, or else plays the one move that the cursor points to. */
function playCursor(state: State): State {
	const [puzzle, game, {cursor}] = [puzzleOf(state), gameOf(state), tabOf(state)];
	const step = tipOnShow(state, coachFrom(state.answers))?.step;
	const does = step && sameSquare(step.square, cursor) ? step.does : 'play';
	if (does === 'cross') return cross(state, cursor);
	if (does === 'next-tip') return askForTip(state);
	if (does === 'undo') {
		return goBack(
			state,
			game.moves.findLastIndex(move => sameSquare(move, cursor)),
		);
	}
	const moves = puzzle.referee.aim?.(game, cursor) ?? [];
	if (moves.length < 2) return play(state, [moves[0] ?? cursor]);
	return tell(state, `Which one: ${oneOf(moves.map(formatSquare))}? Move the cursor towards it.`);
}

/** A click plays just the square clicked. On the trail of a moving piece, it goes back there. */
function playClicked(state: State, square: Square): State {
	const step = puzzleOf(state).referee.aim
		? gameOf(state).moves.findIndex(move => sameSquare(move, square))
		: -1;
	return step >= 0 ? goBack(state, step + 1) : play(withTab(state, {cursor: square}), [square]);
}

const COACHING: Record<CoachLevel, string> = {
	goal: 'it names the goal, and spoils nothing',
	live: 'it says what is still possible, which counts as help',
	off: 'it says nothing unless you ask',
};

function nextCoach(state: State): State {
	const coach = cycle(COACH_LEVELS, state.settings.coach);
	const next = {
		...state,
		settings: {...state.settings, coach},
		tips: undefined,
		isLiveHeld: coach === 'live',
	};
	return tell(next, `Coach: ${coach}; ${COACHING[coach]}.`);
}

export function reducePlaying(state: State, action: PlayAction): State {
	switch (action.type) {
		case 'move-cursor':
			return moveCursor(state, action.by);
		case 'next-legal':
			return nextLegal(state, action.by);
		case 'play':
			return action.square ? playClicked(state, action.square) : playCursor(state);
		case 'cross':
			return cross(state, action.square ?? tabOf(state).cursor);
		case 'travel':
			return undoOrRedo(state, action.by);
		case 'go-back':
			return goBack(state, action.keep);
		case 'restart':
			return restart(state);
		case 'tip':
			return askForTip(state);
		case 'next-coach':
			return nextCoach(state);
		case 'replay-best':
			return askForReplay(state);
		case 'find-loss':
			return askForLoss(state);
		case 'deal':
			return dealNext(state);
		case 'watch':
			return startSolver(state);
	}
}
