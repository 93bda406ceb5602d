/** Opens and closes the overlays: the menu, the help, the records, and the prompt for typing. */
import {goToTypedStep} from './watch-actions.ts';
import {currentActivity} from './active-keys.ts';
import {currentGameIndex} from './menu.ts';
import {answerText, quizOf, toggleQuiz} from './quiz.ts';
import {cycle, HELP_PAGES, showRefusal, tabOf, type Overlay, type State} from './state.ts';
import {readPastedBoard, MAX_TYPED, toPrintableAscii, playText, TOO_LONG} from './typing.ts';
import {pause, stopWatching} from './watching.ts';
import type {StepDirection} from './actions.ts';
import {closeScratchBoard} from './scratch.ts';

const open = (state: State, overlay: Overlay): State => ({...pause(state), overlay});

/** Closes whatever is on top: an overlay, then the quiz, then the search being watched. */
export function closeTopmost(state: State): State {
	const {overlay} = state;
	if (overlay) return {...state, overlay: 'over' in overlay ? overlay.over : undefined};
	const {watch} = tabOf(state);
	if (watch?.quiz && !state.lesson) return toggleQuiz(state, watch);
	if (state.setAside) return toggleMenu(state);
	return watch ? stopWatching(state) : state;
}

export function toggleMenu(state: State): State {
	if (state.overlay?.kind === 'menu') return {...state, overlay: undefined};
	const own = closeScratchBoard(state);
	return open(own, {kind: 'menu', index: currentGameIndex(own)});
}

export const openRecords = (state: State): State =>
	open(state, {kind: 'records', page: 0, scroll: 0, over: state.overlay});

export const toggleHelp = (state: State): State =>
	state.overlay?.kind === 'help'
		? closeTopmost(state)
		: open(state, {kind: 'help', page: 0, scroll: 0, over: state.overlay});

export function turnHelpPage(state: State, by: StepDirection): State {
	if (state.overlay?.kind !== 'help') return state;
	const page = cycle([...HELP_PAGES.keys()], state.overlay.page, by);
	return {...state, overlay: {...state.overlay, page, scroll: 0}};
}

const PROMPTS = {
	playing: {wanted: 'squares', example: 'D5 C3 A2', submit: playText},
	watching: {wanted: 'a step number', example: '139', submit: goToTypedStep},
	answering: {wanted: 'a square', example: 'C2', submit: answerText},
};

/** What the prompt asks for now, and the function that handles the typed text. */
export const promptOf = (state: State) => PROMPTS[currentActivity(state)];

export function erase(text: string, unit: 'character' | 'word' | 'line'): string {
	if (unit === 'word') return text.slice(0, text.trimEnd().lastIndexOf(' ') + 1);
	return unit === 'line' ? '' : text.slice(0, -1);
}

export function editPrompt(state: State, edit: (text: string) => string): State {
	if (state.overlay?.kind !== 'prompt') return state;
	const text = toPrintableAscii(edit(state.overlay.text));
	if (text.length > MAX_TYPED) return showRefusal(state, TOO_LONG);
	return {...state, overlay: {kind: 'prompt', text}};
}

/** Text that is refused stays in the prompt, so that the player can correct it. */
export function submitPrompt(state: State): State {
	if (state.overlay?.kind !== 'prompt') return state;
	const submitted = promptOf(state).submit(state, state.overlay.text);
	return submitted.notice?.tone === 'bad' ? submitted : closeTopmost(submitted);
}

/** Pasted text is read as squares or as a board. It is never treated as key presses. */
export function paste(state: State, text: string): State {
	if (state.overlay?.kind === 'prompt') {
		// The prompt has only one line, so a board of several lines is played at once.
		const isGrid = !state.overlay.text && !tabOf(state).watch && /\S\s*[\r\n]\s*\S/.test(text);
		const isBoard = isGrid && readPastedBoard(state, text)?.ok;
		return isBoard
			? playText(closeTopmost(state), text, true)
			: editPrompt(state, typed => typed + text);
	}
	if (!state.overlay && quizOf(state)) {
		return answerText(state, toPrintableAscii(text.slice(0, MAX_TYPED)));
	}
	if (state.overlay ?? tabOf(state).watch) {
		return showRefusal(state, 'Squares can be pasted only while playing');
	}
	return playText(state, text, true);
}
