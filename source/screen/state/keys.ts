/**
 * The key table. The keyboard, the help and the key bar all read `KEY_GROUPS` below.
 *
 * To add a key:
 * 1. Add its action to `PlayAction`, `WatchAction` or `GeneralAction` in actions.ts.
 * 2. Handle the action in playing.ts (`PlayAction`), watch-actions.ts (`WatchAction`) or reducer.ts
 *    (`GeneralAction`). A `WatchAction` must also be listed in `reduceUserAction`, in reducer.ts.
 * 3. Add a row to a group in `KEY_GROUPS`, such as
 *    `{label: 'r', help: 'restart', keys: {r: {type: 'restart'}}}`.
 */
import type {Puzzle} from '../puzzles/puzzle.ts';
import type {Intent, InputIntent, ScrollRequest} from './actions.ts';
import {gameOf, puzzleOf, tabOf, type Overlay, type State} from './state.ts';
import {canStartAnotherRound, isRoundOver, quizOf} from './quiz.ts';
import {visibleSearch} from './watching.ts';

export type Activity = 'playing' | 'watching' | 'answering';
export type KeyContext = Activity | Overlay['kind'];

/** An entry in the key bar (the screen's last line). If space is short, high ranks are left out. */
type KeyBarEntry = readonly [key: string, action: string, rank: number];

export interface KeyBinding {
	/** How the keys are written in the help. */
	readonly label: string;
	readonly help: string;
	/** Each key's name, as the terminal's decoder gives it (`r`, `enter`, `ctrl+u`), and its action. */
	readonly keys: Readonly<Record<string, InputIntent>>;
	/** The key's entry in the key bar, if it has one. */
	readonly keyBar?: KeyBarEntry | ((state: State) => KeyBarEntry | undefined);
	/** If this is false for the current puzzle, the help and the key bar leave the key out. */
	readonly needs?: (puzzle: Puzzle) => boolean;
}

const cursor = (row: number, col: number): Intent => ({type: 'move-cursor', by: {row, col}});
const scroll = (by: number, unit: 'line' | 'page'): ScrollRequest => ({type: 'scroll', by, unit});
const goTo = (step: number): Intent => ({type: 'go-to-step', step});
const menuKey = (key: 'up' | 'down' | 'enter'): Intent => ({type: 'menu-key', key});
const pages = {pageup: scroll(-1, 'page'), pagedown: scroll(1, 'page')};

/** Binds two keys to one action: the first goes forward (`by: 1`), and the second back. */
const keyPair = <Type extends string>(type: Type, on: string, back: string) =>
	({[on]: {type, by: 1}, [back]: {type, by: -1}}) as const;

const isPaused = (state: State) => tabOf(state).watch?.pace.kind === 'paused';
const isFinished = (state: State) => tabOf(state).watch?.frame.finished;
const whileAsking = (entry: KeyBarEntry) => (state: State) =>
	isRoundOver(state) ? undefined : entry;
const isOver = (state: State) => puzzleOf(state).rules.isOver(gameOf(state));
/** Hides the entry when the game is over. */
const untilGameEnds = (entry: KeyBarEntry) => (state: State) => (isOver(state) ? undefined : entry);
/** Makes an entry that is always shown if the window has at least 80 columns. */
const alwaysFrom80Columns = (key: string, action: string) => (state: State) =>
	[key, action, state.window.width >= 80 ? 0 : 8] as const;
/** Hides the entry during a replay. */
const unlessReplay = (entry: KeyBarEntry) => (state: State) => visibleSearch(state) && entry;

export type KeyGroup =
	Exclude<KeyContext, 'help' | 'records'> | 'textPage' | 'size' | 'general' | 'overlay' | 'always';

// prettier-ignore
const CURSOR: KeyBinding = {label: '←↑↓→ hjkl', help: 'move the cursor', keys: {
	left: cursor(0, -1), down: cursor(1, 0), up: cursor(-1, 0), right: cursor(0, 1),
	h: cursor(0, -1), j: cursor(1, 0), k: cursor(-1, 0), l: cursor(0, 1),
}};
const SPEED: KeyBinding = {
	label: '] [',
	help: 'faster, slower',
	keys: keyPair('change-speed', ']', '['),
};
// prettier-ignore
const VIEW: KeyBinding = {label: 'v V', help: 'next, previous view', keyBar: unlessReplay(['v', 'view', 3]), keys: keyPair('next-view', 'v', 'V')};
// prettier-ignore
const ALGORITHM: KeyBinding = {label: 'a', help: 'next algorithm', keyBar: unlessReplay(['a', 'algorithm', 5]), keys: {a: {type: 'next-algorithm'}}};

// prettier-ignore
const KEY_GROUPS: Record<KeyGroup, KeyBinding[]> = {
	playing: [
		{...CURSOR, keyBar: untilGameEnds(['←↑↓→', 'move', 2])},
		{label: 'Enter Space', help: 'play (or click) a square', keyBar: untilGameEnds(['enter', 'place', 1]),
			keys: {enter: {type: 'play'}, ' ': {type: 'play'}}},
		{label: 'n N', help: 'next, previous legal move', keyBar: untilGameEnds(['n', 'next', 9]),
			keys: keyPair('next-legal', 'n', 'N')},
		{label: 'x', help: 'cross out (right click, or drag)', needs: puzzle => 'placing' in puzzle,
			keyBar: state => untilGameEnds(['x', 'cross', gameOf(state).deal ? 3 : 9])(state), keys: {x: {type: 'cross'}}},
		{label: ':', help: 'type or paste squares', keys: {':': {type: 'open-prompt'}}},
		{label: 'u U', help: 'undo, redo', keyBar: ['u', 'undo', 4],
			keys: {u: {type: 'travel', by: -1}, U: {type: 'travel', by: 1}}},
		{label: 'Home End', help: 'undo, redo the whole game', keys: keyPair('go-to-end', 'end', 'home')},
		{label: 'w', help: 'back to the losing move', keyBar: ['w', 'went wrong', 11], keys: {w: {type: 'find-loss'}}},
		{label: 'r', help: 'restart', keyBar: state => ['r', 'restart', isOver(state) ? 2 : 9], keys: {r: {type: 'restart'}}},
		{label: 't', help: 'tip', keyBar: untilGameEnds(['t', 'tip', 5]), keys: {t: {type: 'tip'}}},
		{label: 'c', help: 'live coach on, off', keyBar: untilGameEnds(['c', 'coach', 8]), keys: {c: {type: 'toggle-live'}}},
		{label: 'b', help: 'replay the best walk', keyBar: ['b', 'best', 8],
			needs: puzzle => 'walking' in puzzle, keys: {b: {type: 'replay-best'}}},
		{label: 'p P', help: 'deal a puzzle; its level', keyBar: state => ['p', 'puzzle', isOver(state) ? 1 : 6],
			keys: {p: {type: 'deal'}, P: {type: 'change-setting', name: 'level', by: 1}}},
		{label: 's', help: 'watch the solver', keyBar: state => ['s', 'watch', gameOf(state).deal ? 7 : 3],
			keys: {s: {type: 'watch'}}},
		{label: 'PgUp PgDn', help: 'scroll the log (or wheel)', keys: pages},
	],
	watching: [
		{label: 'Space', help: 'pause, resume',
			keyBar: state => isFinished(state) ? undefined : ['space', isPaused(state) ? 'run' : 'pause', 1],
			keys: {' ': {type: 'toggle-pause'}}},
		{label: '→ ←', help: 'step forward, back', keyBar: ['←→', 'step', 2], keys: keyPair('step', 'right', 'left')},
		{label: '↓ ↑', help: 'next, previous placement, backtrack or solution (PgDn, PgUp too)',
			keyBar: state => visibleSearch(state) && ['↑↓', 'node', isPaused(state) ? 4 : 7],
			keys: {...keyPair('next-node', 'down', 'up'), ...keyPair('next-node', 'pagedown', 'pageup')}},
		{label: 'o O', help: 'over this branch; back to its placement',
			keyBar: state => tabOf(state).watch?.frame.path && !isFinished(state) ? ['o', 'over', isPaused(state) ? 4 : 7] : undefined,
			keys: keyPair('step-over', 'o', 'O')},
		{...SPEED, keyBar: state => ['[ ]', 'speed', isPaused(state) ? 5 : 3]},
		{label: 'n N', help: 'next, previous solution', keyBar: ['n', 'next', 5], keys: keyPair('next-solution', 'n', 'N')},
		{label: 'g G', help: 'the start, the end (Home, End too)', keyBar: ['g/G', 'start/end', 8],
			keys: {g: goTo(0), G: goTo(Infinity), home: goTo(0), end: goTo(Infinity)}},
		{label: ':', help: 'go to a step (or click a node)', keyBar: [':', 'go to', 9], keys: {':': {type: 'open-prompt'}}},
		VIEW,
		{label: 'j k', help: 'scroll the view (or wheel)', keys: {j: scroll(1, 'line'), k: scroll(-1, 'line')}},
		ALGORITHM,
		{label: 'y', help: 'your turn: play the algorithm', keys: {y: {type: 'toggle-quiz'}},
			keyBar: state => visibleSearch(state)?.frame.path && ['y', 'your turn', isFinished(state) ? 3 : 2]},
		{label: 'Enter', help: 'take this position over',
			keyBar: state => ['enter', 'take over', isFinished(state) ? 1 : 6], keys: {enter: {type: 'take-over'}}},
		{label: 'Esc', help: 'return to your game', keyBar: ['esc', 'back', 2], keys: {escape: {type: 'close'}}},
	],
	answering: [
		{...CURSOR, keyBar: whileAsking(['←↑↓→', 'move', 2])},
		{label: 'Enter Space', help: 'choose (or click) a square: an empty one to place, the newest piece to lift',
			keyBar: state => canStartAnotherRound(state) ? ['enter', 'another round', 1] : whileAsking(['enter', 'choose', 1])(state),
			keys: {enter: {type: 'answer'}, ' ': {type: 'answer'}}},
		{label: ':', help: 'type the square', keyBar: whileAsking([':', 'type', 6]), keys: {':': {type: 'open-prompt'}}},
		{label: 't', help: 'give up and see the answer, for a miss', keys: {t: {type: 'show-answer'}},
			keyBar: state => quizOf(state)?.reply === 'shown' ? undefined : whileAsking(['t', 'give up', 2])(state)},
		{label: 'g Home', help: 'back to the first question; the score stays', keys: {g: goTo(0), home: goTo(0)}},
		VIEW, ALGORITHM,
		{label: 'PgUp PgDn', help: 'scroll the view (or wheel)', keys: pages},
		{label: 'y Esc', help: 'only watch again', keyBar: ['y', 'stop', 1],
			keys: {y: {type: 'toggle-quiz'}, escape: {type: 'close'}}},
	],
	menu: [
		{label: '↑↓', help: 'choose', keyBar: ['↑↓', 'choose', 1],
			keys: {up: menuKey('up'), k: menuKey('up'), down: menuKey('down'), j: menuKey('down')}},
		{label: 'Enter', help: 'select', keyBar: ['enter', 'select', 1],
			keys: {enter: menuKey('enter'), ' ': menuKey('enter')}},
		{label: '←→', help: 'change a setting', keyBar: ['←→', 'change', 2],
			keys: {...keyPair('adjust', 'right', 'left'), ...keyPair('adjust', 'l', 'h')}},
	],
	textPage: [
		{label: '↑↓', help: 'scroll', keyBar: ['↑↓', 'scroll', 0], keys: {
			up: scroll(-1, 'line'), k: scroll(-1, 'line'), down: scroll(1, 'line'), j: scroll(1, 'line'),
			' ': scroll(1, 'page'), ...pages,
		}},
	],
	prompt: [
		{label: 'Enter', help: 'play', keys: {enter: {type: 'submit'}},
			keyBar: state => ['enter', {playing: 'play these squares', watching: 'go to this step', answering: 'answer'}[currentActivity(state)], 0]},
		{label: 'Backspace', help: 'erase', keyBar: ['ctrl+u', 'clear', 2], keys: {
			'ctrl+u': {type: 'erase', unit: 'line'}, 'alt+backspace': {type: 'erase', unit: 'word'},
			backspace: {type: 'erase', unit: 'character'},
		}},
	],
	size: [
		{label: '+ -', help: 'larger, smaller board', keyBar: ['+/-', 'size', 6], keys: {
			'+': {type: 'change-size', by: 1}, '=': {type: 'change-size', by: 1}, '-': {type: 'change-size', by: -1},
		}},
		{label: '1 2 3', help: 'that size, in one digit or two; 0 is 10', keys: Object.fromEntries(
			[...Array(10).keys()].map((digit): [number, Intent] => [digit, {type: 'size-digit', digit}]),
		)},
	],
	general: [
		{label: 'Tab', help: 'the other game', keyBar: ['tab', 'game', 6], keys: {tab: {type: 'next-mode'}}},
		{label: 'm', help: 'the menu', keyBar: alwaysFrom80Columns('m', 'menu'), keys: {m: {type: 'toggle-menu'}}},
		{label: '?', help: 'this help', keyBar: ['?', 'help', 0], keys: {'?': {type: 'toggle-help'}}},
		{label: 'q', help: 'quit', keyBar: alwaysFrom80Columns('q', 'quit'), keys: {q: {type: 'quit'}}},
	],
	overlay: [
		{label: 'Esc', help: 'close help, menu, prompt', keyBar: ['esc', 'close', 0], keys: {escape: {type: 'close'}}},
	],
	always: [
		{label: 'Ctrl+C', help: 'quit', keys: {'ctrl+c': {type: 'quit'}}},
		{label: 'Ctrl+Z', help: 'suspend', keys: {'ctrl+z': {type: 'suspend'}}},
		{label: 'Ctrl+L', help: 'repaint', keys: {'ctrl+l': {type: 'repaint'}}},
	],
};

const GROUPS_IN: Record<KeyContext, KeyGroup[]> = {
	playing: ['playing', 'size', 'general', 'always'],
	watching: ['watching', 'size', 'general', 'always'],
	answering: ['answering', 'size', 'general', 'always'],
	menu: ['menu', 'overlay', 'general', 'always'],
	help: ['textPage', 'overlay', 'size', 'general', 'always'],
	records: ['textPage', 'overlay', 'general', 'always'],
	prompt: ['prompt', 'overlay', 'always'],
};

/** What the player is doing on the board, even if the menu or the help covers it. */
export function currentActivity(state: State): Activity {
	const {watch} = tabOf(state);
	return watch ? (watch.quiz ? 'answering' : 'watching') : 'playing';
}

export const contextOf = (state: State): KeyContext =>
	state.overlay?.kind ?? currentActivity(state);

export const bindingsIn = (groups: readonly KeyGroup[]): KeyBinding[] =>
	groups.flatMap(group => KEY_GROUPS[group]);

export const activeBindings = (state: State): KeyBinding[] =>
	bindingsIn(GROUPS_IN[contextOf(state)]);

/** Leaves out the keys of the other puzzle. If one is pressed, its action explains that. */
export const filterForPuzzle = (state: State, bindings: readonly KeyBinding[]): KeyBinding[] =>
	bindings.filter(({needs}) => !needs || needs(puzzleOf(state)));

export const findBoundIntent = (state: State, key: string): InputIntent | undefined =>
	activeBindings(state).find(({keys}) => Object.hasOwn(keys, key))?.keys[key];

/** Characters that are one column wide, and so are safe to show in a message. */
const NARROW = /^[!-~À-ſΑ-ωЀ-џ]$/;

export function explainUnboundKey(state: State, key: string): string {
	const cause = findBoundIntent(state, key.toLowerCase()) ? ' (is Caps Lock on?)' : '';
	return `${NARROW.test(key) ? `The key ${key}` : 'That key'} does nothing here${cause}: ? lists the keys`;
}
