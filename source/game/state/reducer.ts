/** The one function from a state and an action to the next state. */
import {MAX_SIZE, sameSquare} from '../../engine/square.ts';
import {follow} from '../view/board-fit.ts';
import {clamp} from '../geometry.ts';
import {isTooSmall} from '../view/window.ts';
import {newGame} from '../puzzles/game.ts';
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import {formatSize} from '../../text/words.ts';
import type {Action, UserAction} from './actions.ts';
import {coachFrom, remember} from './answers.ts';
import {commit} from './games.ts';
import {close, editPrompt, paste, submitPrompt, toggleHelp, toggleMenu} from './overlays.ts';
import {reducePlaying, stopWaiting} from './playing.ts';
import {decline, gameOf, seatOf, tell, THEME_NAMES, withSeat, type State} from './state.ts';
import {helpLayout} from '../view/help.ts';
import {layoutOf, panelsOf} from '../view/layout.ts';
import {logLines} from '../view/log.ts';
import {viewOf} from '../view/current.ts';
import {
	algorithmIndex,
	isJumping,
	pause,
	PAUSED,
	reduceWatching,
	startSolver,
	stopWatching,
	withWatch,
} from './watching.ts';

const KEYS_PER_WARNING = 12;

const after = <Item>(items: readonly Item[], item: Item) =>
	items[(items.indexOf(item) + 1) % items.length]!;

const setMode = (state: State, mode: PuzzleId): State => ({
	...(mode === state.mode ? state : pause(state)),
	mode,
	overlay: undefined,
	logScroll: 0,
});

function setSize(state: State, size: number): State {
	if (size < 1 || size > MAX_SIZE) {
		return decline(state, `Boards go from ${formatSize(1)} to ${formatSize(MAX_SIZE)}`);
	}
	if (size === gameOf(state).size) return tell(state, `The board is ${formatSize(size)} already.`);
	const resized = commit(state, newGame(size));
	const {watch} = seatOf(state);
	const index = watch ? algorithmIndex(state, watch) : -1;
	return index < 0 ? stopWatching(resized) : startSolver(resized, index);
}

function scroll(state: State, by: number, unit: 'line' | 'page'): State {
	const lines = (height: number) => by * (unit === 'page' ? Math.max(1, height - 1) : 1);
	const {overlay} = state;
	if (overlay?.kind === 'help') {
		const {rect, maxScroll} = helpLayout(state);
		const scroll = clamp(Math.min(overlay.scroll, maxScroll) + lines(rect.height), 0, maxScroll);
		return {...state, overlay: {...overlay, scroll}};
	}
	const {log} = panelsOf(state);
	if (!log) return state;
	const hidden = logLines(viewOf(state).log, log.width).length - (log.height - 1);
	return {
		...state,
		logScroll: clamp(state.logScroll - lines(log.height - 1), 0, Math.max(0, hidden)),
	};
}

function obey(state: State, action: UserAction): State {
	const {watch} = seatOf(state);
	switch (action.type) {
		case 'nothing':
			return state;
		case 'next-mode':
			return setMode(state, after(PUZZLE_IDS, state.mode));
		case 'set-mode':
			return setMode(state, action.mode);
		case 'next-theme':
			return {
				...state,
				settings: {...state.settings, theme: after(THEME_NAMES, state.settings.theme)},
			};
		case 'set-size':
			return setSize(state, action.size);
		case 'change-size':
			return setSize(state, gameOf(state).size + action.by);
		case 'scroll':
			return scroll(state, action.by, action.unit);
		case 'toggle-menu':
			return toggleMenu(state);
		case 'highlight':
			return {...state, overlay: {kind: 'menu', index: action.index}};
		case 'toggle-help':
			return toggleHelp(state);
		case 'close':
			return close(state);
		case 'open-prompt':
			return {...state, overlay: {kind: 'prompt', text: ''}};
		case 'type':
			return editPrompt(state, text => text + action.text);
		case 'erase':
			return editPrompt(state, text => (action.all ? '' : text.slice(0, -1)));
		case 'submit':
			return submitPrompt(state);
		case 'paste':
			return paste(state, action.text);
		case 'toggle-pause':
		case 'step':
		case 'go-to-step':
		case 'change-speed':
		case 'next-solution':
		case 'next-algorithm':
		case 'take-over':
			return watch ? reduceWatching(state, watch, action) : state;
		default:
			return reducePlaying(state, action);
	}
}

/** Any key clears the last reply, and stops a jump before it does its own work. */
function beforeKey(state: State, action: UserAction): State {
	const {warning} = state;
	const {watch} = seatOf(state);
	const interrupts = watch && isJumping(watch) && action.type !== 'toggle-pause';
	return {
		...(interrupts ? pause(state) : state),
		notice: undefined,
		waitingTo: undefined,
		warning:
			warning && warning.keysLeft > 0 ? {...warning, keysLeft: warning.keysLeft - 1} : undefined,
	};
}

/** Scrolls a board that does not fit, to keep the cursor or the search in view. */
export function keepInView(state: State): State {
	if (isTooSmall(state.window)) return state;
	const {watch, cursor, corner} = seatOf(state);
	const focus = watch
		? (watch.frame.events.at(-1)?.square ?? watch.frame.pieces.at(-1) ?? corner)
		: cursor;
	const moved = follow(corner, focus, gameOf(state).size, layoutOf(state).board);
	return sameSquare(moved, corner) ? state : withSeat(state, {corner: moved});
}

function apply(state: State, action: Action): State {
	switch (action.type) {
		case 'resized':
			return {...state, window: action.window};
		case 'advanced': {
			const {frame, rate, arrived} = action;
			return withWatch(state, {frame, rate, ...(arrived && {pace: PAUSED})});
		}
		case 'answered':
			return {...state, answers: remember(state.answers, action.question, action.answer)};
		case 'warned':
			return {...state, warning: {text: action.text, keysLeft: KEYS_PER_WARNING}};
		default:
			return obey(beforeKey(state, action), action);
	}
}

export function reduce(state: State, action: Action): State {
	const next = apply(state, action);
	return keepInView(stopWaiting(next, coachFrom(next.answers)));
}
