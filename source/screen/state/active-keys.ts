/** Looks keys up in the key table (keys.ts): which keys work now, and what each one does. */
import type {InputIntent} from './actions.ts';
import {
	GROUPS_IN,
	KEY_GROUPS,
	LESSON_KEYS,
	type Activity,
	type KeyBinding,
	type KeyContext,
	type KeyGroup,
} from './keys.ts';
import {awaitedEvent, type State, tabOf, gameOf} from './state.ts';

/** What the player is doing on the board, even if the menu or the help covers it. */
export function currentActivity(state: State): Activity {
	const {watch} = tabOf(state);
	return watch ? (watch.quiz ? 'answering' : 'watching') : 'playing';
}

export const contextOf = (state: State): KeyContext =>
	state.overlay?.kind ?? currentActivity(state);

export const bindingsIn = (groups: readonly KeyGroup[]): KeyBinding[] =>
	groups.flatMap(group => KEY_GROUPS[group]);

/** The keys that work now. In the lesson, the cards choose the game and the size. */
export function activeBindings(state: State): KeyBinding[] {
	const groups = GROUPS_IN[contextOf(state)];
	if (tabOf(state).program && contextOf(state) === 'watching') {
		return bindingsIn(groups.toSpliced(1, 0, 'program'));
	}
	if (!state.lesson) return bindingsIn(groups);
	if (state.overlay) return bindingsIn(groups.filter(group => group !== 'board'));
	return [
		...LESSON_KEYS[awaitedEvent(state.lesson)],
		...bindingsIn(['lesson', 'general', 'always']),
	];
}

/** Leaves out the keys of the other game. If one is pressed, its action explains that. */
export const filterForGame = (state: State, bindings: readonly KeyBinding[]): KeyBinding[] =>
	bindings.filter(({needs}) => !needs || needs(gameOf(state)));

export const findBoundIntent = (state: State, key: string): InputIntent | undefined =>
	activeBindings(state).find(({keys}) => Object.hasOwn(keys, key))?.keys[key];

/** Characters that are one column wide, and so are safe to show in a message. */
const NARROW = /^[!-~À-ſΑ-ωЀ-џ]$/;

export function explainUnboundKey(state: State, key: string): string {
	const cause = findBoundIntent(state, key.toLowerCase()) ? ' (is Caps Lock on?)' : '';
	return `${NARROW.test(key) ? `The key ${key}` : 'That key'} does nothing here${cause}: ? lists the keys`;
}
