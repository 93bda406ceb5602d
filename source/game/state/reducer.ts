/** The one function from a state and an action to the next state. */
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import type {Action, UserAction} from './actions.ts';
import {coachFrom, remember} from './answers.ts';
import {noteHelpOnShow} from './assistance.ts';
import {dealDaily, dealFromMenu, nextLevel} from './dealing.ts';
import {reduceWatching} from './debugger.ts';
import {runPending} from './pending.ts';
import {explainStray} from './keys.ts';
import {
	close,
	editPrompt,
	erase,
	openRecords,
	paste,
	submitPrompt,
	toggleHelp,
	toggleMenu,
} from './overlays.ts';
import {reducePlaying} from './playing.ts';
import {setSize, typeDigit} from './sizing.ts';
import {cycle, decline, gameOf, tabOf, THEME_NAMES, type State} from './state.ts';
import {isJumping, pause, PAUSED, withWatch} from './watching.ts';

const KEYS_PER_WARNING = 12;

const setMode = (state: State, mode: PuzzleId): State => ({
	...(mode === state.mode ? state : pause(state)),
	mode,
	overlay: undefined,
	scroll: undefined,
});

function obey(state: State, action: UserAction): State {
	const {watch} = tabOf(state);
	switch (action.type) {
		case 'nothing':
			return state;
		case 'next-mode':
			return setMode(state, cycle(PUZZLE_IDS, state.mode));
		case 'set-mode':
			return setMode(state, action.mode);
		case 'next-theme':
			return {
				...state,
				settings: {...state.settings, theme: cycle(THEME_NAMES, state.settings.theme)},
			};
		case 'next-level':
			return nextLevel(state);
		case 'deal-in':
			return dealFromMenu(setMode(state, action.mode));
		case 'deal-daily':
			return dealDaily(setMode(state, state.mode));
		case 'size-digit':
			return typeDigit(state, action.digit);
		case 'change-size':
			return setSize(state, gameOf(state).size + action.by);
		case 'stray':
			return decline(state, explainStray(state, action.key));
		case 'scroll-to':
			return state.overlay && 'scroll' in state.overlay
				? {...state, overlay: {...state.overlay, scroll: action.line}}
				: {...state, scroll: action};
		case 'toggle-menu':
			return toggleMenu(state);
		case 'highlight':
			return {...state, overlay: {kind: 'menu', index: action.index}};
		case 'toggle-help':
			return toggleHelp(state);
		case 'open-records':
			return openRecords(state);
		case 'close':
			return close(state);
		case 'open-prompt':
			return {...pause(state), overlay: {kind: 'prompt', text: ''}};
		case 'type':
			return editPrompt(state, text => text + action.text);
		case 'erase':
			return editPrompt(state, text => erase(text, action.unit));
		case 'submit':
			return submitPrompt(state);
		case 'paste':
			return paste(state, action.text);
		case 'toggle-pause':
		case 'step':
		case 'go-to-step':
		case 'next-node':
		case 'step-over':
		case 'next-view':
		case 'set-view':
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
	const {watch} = tabOf(state);
	const isDealing = state.pending?.kind === 'deal';
	const interrupts = watch && isJumping(watch) && action.type !== 'toggle-pause';
	return {
		...(interrupts ? pause(state) : state),
		notice: undefined,
		isLiveHeld: false,
		pending: isDealing && action.type === 'move-cursor' ? state.pending : undefined,
		firstDigit: action.type === 'size-digit' ? state.firstDigit : undefined,
		warning:
			warning && warning.keysLeft > 0 ? {...warning, keysLeft: warning.keysLeft - 1} : undefined,
	};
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
		case 'ticked':
			return {...state, clock: action.clock};
		case 'live-released':
			return {...state, isLiveHeld: false};
		case 'warned':
			return {...state, warning: {text: action.text, keysLeft: KEYS_PER_WARNING}};
		default:
			return obey(beforeKey(state, action), action);
	}
}

export function reduce(state: State, action: Action): State {
	const next = apply(state, action);
	const coach = coachFrom(next.answers);
	return noteHelpOnShow(runPending(next, coach), coach);
}
