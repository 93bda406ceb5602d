/** The menu, the help and the prompt for typed squares. */
import {PUZZLE_IDS} from '../puzzles/index.ts';
import {printable} from '../../text/words.ts';
import {MAX_TYPED, playText, TOO_LONG} from './games.ts';
import {decline, seatOf, type Overlay, type State} from './state.ts';
import {pause, stopWatching} from './watching.ts';

const open = (state: State, overlay: Overlay): State => ({...pause(state), overlay});

/** Closes whatever is on top: an overlay, or else the search being watched. */
export function close(state: State): State {
	const {overlay} = state;
	if (!overlay) return seatOf(state).watch ? stopWatching(state) : state;
	return {...state, overlay: overlay.kind === 'help' ? overlay.over : undefined};
}

export const toggleMenu = (state: State): State =>
	state.overlay?.kind === 'menu'
		? close(state)
		: open(state, {kind: 'menu', index: PUZZLE_IDS.indexOf(state.mode)});

export const toggleHelp = (state: State): State =>
	state.overlay?.kind === 'help'
		? close(state)
		: open(state, {kind: 'help', scroll: 0, over: state.overlay});

/** The screen is laid out in characters one column wide, so any other is shown as `?`. */
const plain = (text: string) => printable(text.replace(/\s/g, ' ')).replace(/[^ -~]/gu, '?');

export function editPrompt(state: State, edit: (text: string) => string): State {
	if (state.overlay?.kind !== 'prompt') return state;
	const text = plain(edit(state.overlay.text));
	if (text.length > MAX_TYPED) return decline(state, TOO_LONG);
	return {...state, overlay: {kind: 'prompt', text}};
}

/** A refused list stays in the prompt, to be put right. */
export function submitPrompt(state: State): State {
	if (state.overlay?.kind !== 'prompt') return state;
	const played = playText(state, state.overlay.text);
	return played.notice ? played : close(played);
}

/** Pasted text is only ever squares, never keys. */
export function paste(state: State, text: string): State {
	if (state.overlay?.kind === 'prompt') return editPrompt(state, typed => typed + text);
	if (state.overlay ?? seatOf(state).watch) {
		return decline(state, 'Squares can be pasted only while playing');
	}
	return playText(state, plain(text));
}
