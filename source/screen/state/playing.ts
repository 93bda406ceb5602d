/** What the keys do while a game is played. `reducePlaying`, at the end, has a case for each. */
import {hasHoles} from '../../engine/board.ts';
import {formatSquare} from '../../engine/notation.ts';
import {includesSquare, indexOfSquare, sameSquare, type Square} from '../../engine/square.ts';
import {joinWithOr} from '../../describe/words.ts';
import {clamp} from '../geometry.ts';
import {dealtMoves, hasPlayerMoves, newPosition, positionOn} from '../games/position.ts';
import type {StepDirection, PlayAction} from './actions.ts';
import {createCoach} from './answer-cache.ts';
import {toggleCross, crossClicked, dragTo} from './crosses.ts';
import {dealNext} from './dealing.ts';
import {startGame, goBack, play, withHistory} from './positions.ts';
import {currentPosition, toEnd, toStart, moveInHistory} from './history.ts';
import {askForLosingMove, askForReplay, askForTip, currentTip} from './pending.ts';
import {moveQuizCursor, quizOf} from './quiz.ts';
import {recordKey} from './records.ts';
import {askForHelp, getCoachOptions, computeGameStats} from './game-stats.ts';
import {
	showRefusal,
	positionOf,
	progressOf,
	gameOf,
	tabOf,
	showNotice,
	withSetting,
	withTab,
	type State,
} from './state.ts';
import {askToWatch} from './watching.ts';

function moveCursor(state: State, by: Square): State {
	const quiz = quizOf(state);
	const {row, col} = (quiz ?? tabOf(state)).cursor;
	const last = positionOf(state).size - 1;
	const cursor = {row: clamp(row + by.row, 0, last), col: clamp(col + by.col, 0, last)};
	return quiz ? moveQuizCursor(state, cursor) : withTab(state, {cursor});
}

function nextLegal(state: State, by: StepDirection): State {
	const position = positionOf(state);
	const place = (square: Square) => by * indexOfSquare(square, position.size);
	const legal = gameOf(state).rules.legalSquares(position);
	if (by < 0) legal.reverse();
	const cursor = legal.find(square => place(square) > place(tabOf(state).cursor)) ?? legal[0];
	return cursor ? withTab(state, {cursor}) : showRefusal(state, 'No square is left to play');
}

function undoOrRedo(state: State, by: StepDirection): State {
	const history = moveInHistory(progressOf(state).history, by);
	return history
		? withHistory(state, history, by < 0 ? 'undone' : 'redone')
		: showRefusal(state, `There is nothing to ${by < 0 ? 'undo' : 'redo'}`);
}

/** Undoes to the start of this game, or redoes to its end. */
function goToEnd(state: State, by: StepDirection): State {
	const {history} = progressOf(state);
	const end = (by < 0 ? toStart : toEnd)(history);
	if (currentPosition(end) === currentPosition(history)) {
		return showNotice(state, `This is the game's ${by < 0 ? 'start' : 'latest move'}.`);
	}
	return withHistory(state, end, by < 0 ? 'undone' : 'redone');
}

/** A game restarts with its holes and its dealt pieces. A second restart takes those away too. */
function restart(state: State): State {
	const position = positionOf(state);
	if (position.deal && !hasPlayerMoves(position)) {
		return showNotice(
			startGame(state, newPosition(position.size)),
			'An empty board: u goes back to the puzzle.',
		);
	}
	if (!hasPlayerMoves(position) && !position.assisted) {
		return hasHoles(position)
			? showNotice(
					startGame(state, newPosition(position.size)),
					'A plain board: u brings the holes back.',
				)
			: showNotice(state, 'The board is empty already.');
	}
	const next = position.deal
		? {...position, moves: dealtMoves(position), crosses: []}
		: positionOn(position);
	return showNotice(startGame(state, next), 'Restarted. u brings the game back.');
}

/** Handles Enter: follows the tip under the cursor, or plays the move that the cursor points to. */
function playCursor(state: State): State {
	const game = gameOf(state);
	const position = positionOf(state);
	const {cursor} = tabOf(state);
	// After the game ends, an extra Enter must not undo the last move or hide the result.
	const isExtraEnter = 'walking' in game || sameSquare(cursor, position.moves.at(-1) ?? cursor);
	if (isExtraEnter && game.rules.isOver(position)) return state;
	const step = currentTip(state, createCoach(state.answers))?.step;
	const does = step && sameSquare(step.square, cursor) ? step.does : 'play';
	if (does === 'cross') return toggleCross(state, cursor);
	if (does === 'next-tip') return askForTip(state);
	if (does === 'undo') {
		return goBack(
			state,
			position.moves.findLastIndex(move => sameSquare(move, cursor)),
		);
	}
	const moves = game.walking?.movesTowards(position, cursor) ?? [];
	if (moves.length < 2) return play(state, [moves[0] ?? cursor]);
	return showNotice(
		state,
		`Which one: ${joinWithOr(moves.map(formatSquare))}? Move the cursor towards it.`,
	);
}

/** A click plays that square. It clears a cross, and it goes back to a square already visited. */
function playClicked(state: State, square: Square): State {
	if (includesSquare(positionOf(state).crosses, square)) return toggleCross(state, square);
	const step = gameOf(state).walking
		? positionOf(state).moves.findIndex(move => sameSquare(move, square))
		: -1;
	return step >= 0 ? goBack(state, step + 1) : play(withTab(state, {cursor: square}), [square]);
}

/** Turns the live coach on or off. Free games share one setting; each dealt puzzle has its own. */
function toggleLive(state: State): State {
	const position = positionOf(state);
	const turn = (state: State, isOn: boolean) =>
		position.deal
			? withTab(state, {liveIn: isOn ? recordKey(position) : undefined})
			: withSetting(state, 'live', isOn);
	if (getCoachOptions(state).isLive || computeGameStats(state).awaitsLive) {
		return showNotice(turn(state, false), 'The live coach is off.');
	}
	return askForHelp(state, 'c', helped =>
		showNotice(turn(helped, true), 'The live coach is on: it says what is still possible.'),
	);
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
			return action.square
				? crossClicked(state, action.square)
				: toggleCross(state, tabOf(state).cursor);
		case 'drag':
			return dragTo(state, action.square);
		case 'go-to-end':
			return goToEnd(state, action.by);
		case 'undo-redo':
			return undoOrRedo(state, action.by);
		case 'go-back':
			return goBack(state, action.keep);
		case 'restart':
			return restart(state);
		case 'tip':
			return askForTip(state);
		case 'toggle-coach':
			return toggleLive(state);
		case 'replay-best':
			return askForReplay(state);
		case 'undo-to-mistake':
			return askForLosingMove(state);
		case 'deal':
			return dealNext(state);
		case 'watch':
			return askToWatch(state);
	}
}
