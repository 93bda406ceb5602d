/** The key table. It binds the keys, and the help and the key bar are drawn from it. */
import type {Puzzle} from '../puzzles/puzzle.ts';
import type {Intent, Meaning, Scroll} from './actions.ts';
import {gameOf, puzzleOf, tabOf, type Overlay, type State} from './state.ts';
import {searchOnShow} from './watching.ts';

export type Activity = 'playing' | 'watching' | 'answering';
export type Context = Activity | Overlay['kind'];

/** An entry in the key bar (the screen's last line). If space is short, high ranks are left out. */
type Hint = readonly [key: string, action: string, rank: number];

export interface Binding {
	/** How the keys are written in the help. */
	readonly label: string;
	readonly help: string;
	readonly keys: Readonly<Record<string, Meaning>>;
	readonly hint?: Hint | ((state: State) => Hint | undefined);
	/** If this is false for the current puzzle, the help and the key bar leave the key out. */
	readonly needs?: (puzzle: Puzzle) => boolean;
}

const cursor = (row: number, col: number): Intent => ({type: 'move-cursor', by: {row, col}});
const scroll = (by: number, unit: 'line' | 'page'): Scroll => ({type: 'scroll', by, unit});
const goTo = (step: number): Intent => ({type: 'go-to-step', step});
const menuKey = (key: 'up' | 'down' | 'enter'): Intent => ({type: 'menu-key', key});
const pages = {pageup: scroll(-1, 'page'), pagedown: scroll(1, 'page')};

const both = <Type extends string>(type: Type, on: string, back: string) =>
	({[on]: {type, by: 1}, [back]: {type, by: -1}}) as const;

const isPaused = (state: State) => tabOf(state).watch?.pace.kind === 'paused';
const isFinished = (state: State) => tabOf(state).watch?.frame.finished;
const untilEnd = (hint: Hint) => (state: State) => (isFinished(state) ? undefined : hint);
const isOver = (state: State) => puzzleOf(state).rules.isOver(gameOf(state));
/** Hides the entry when the game is over. */
const inPlay = (hint: Hint) => (state: State) => (isOver(state) ? undefined : hint);
/** Makes an entry that is always shown if the window has at least 80 columns. */
const fromEighty = (key: string, action: string) => (state: State) =>
	[key, action, state.window.width >= 80 ? 0 : 8] as const;
/** Hides the entry during a replay. */
const inSearch = (hint: Hint) => (state: State) => searchOnShow(state) && hint;

export type KeyGroup =
	Exclude<Context, 'help' | 'records'> | 'sheet' | 'size' | 'general' | 'overlay' | 'always';

// prettier-ignore
const CURSOR: Binding = {label: '←↑↓→ hjkl', help: 'move the cursor', keys: {
	left: cursor(0, -1), down: cursor(1, 0), up: cursor(-1, 0), right: cursor(0, 1),
	h: cursor(0, -1), j: cursor(1, 0), k: cursor(-1, 0), l: cursor(0, 1),
}};
const SPEED: Binding = {label: '] [', help: 'faster, slower', keys: both('change-speed', ']', '[')};
// prettier-ignore
const VIEW: Binding = {label: 'v V', help: 'next, previous view', hint: inSearch(['v', 'view', 3]), keys: both('next-view', 'v', 'V')};
// prettier-ignore
const ALGORITHM: Binding = {label: 'a', help: 'next algorithm', hint: inSearch(['a', 'algorithm', 5]), keys: {a: {type: 'next-algorithm'}}};

// prettier-ignore
const KEY_GROUPS: Record<KeyGroup, Binding[]> = {
	playing: [
		{...CURSOR, hint: inPlay(['←↑↓→', 'move', 2])},
		{label: 'Enter Space', help: 'play (or click) a square', hint: inPlay(['enter', 'place', 1]),
			keys: {enter: {type: 'play'}, ' ': {type: 'play'}}},
		{label: 'n N', help: 'next, previous legal move', hint: inPlay(['n', 'next', 9]),
			keys: both('next-legal', 'n', 'N')},
		{label: 'x', help: 'cross out (right click, or drag)', needs: puzzle => 'placing' in puzzle,
			hint: state => inPlay(['x', 'cross', gameOf(state).deal ? 3 : 9])(state), keys: {x: {type: 'cross'}}},
		{label: ':', help: 'type or paste squares', keys: {':': {type: 'open-prompt'}}},
		{label: 'u U', help: 'undo, redo', hint: ['u', 'undo', 4],
			keys: {u: {type: 'travel', by: -1}, U: {type: 'travel', by: 1}}},
		{label: 'Home End', help: 'undo, redo the whole game', keys: both('go-to-end', 'end', 'home')},
		{label: 'w', help: 'back to the losing move', hint: ['w', 'went wrong', 11], keys: {w: {type: 'find-loss'}}},
		{label: 'r', help: 'restart', hint: state => ['r', 'restart', isOver(state) ? 2 : 9], keys: {r: {type: 'restart'}}},
		{label: 't', help: 'tip', hint: inPlay(['t', 'tip', 5]), keys: {t: {type: 'tip'}}},
		{label: 'c', help: 'live coach on, off', hint: inPlay(['c', 'coach', 8]), keys: {c: {type: 'toggle-live'}}},
		{label: 'b', help: 'replay the best walk', hint: ['b', 'best', 8],
			needs: puzzle => 'walking' in puzzle, keys: {b: {type: 'replay-best'}}},
		{label: 'p P', help: 'deal a puzzle; its level', hint: state => ['p', 'puzzle', isOver(state) ? 1 : 6],
			keys: {p: {type: 'deal'}, P: {type: 'change-setting', name: 'level', by: 1}}},
		{label: 's', help: 'watch the solver', hint: state => ['s', 'watch', gameOf(state).deal ? 7 : 3],
			keys: {s: {type: 'watch'}}},
		{label: 'PgUp PgDn', help: 'scroll the log (or wheel)', keys: pages},
	],
	watching: [
		{label: 'Space', help: 'pause, resume',
			hint: state => isFinished(state) ? undefined : ['space', isPaused(state) ? 'run' : 'pause', 1],
			keys: {' ': {type: 'toggle-pause'}}},
		{label: '→ ←', help: 'step forward, back', hint: ['←→', 'step', 2], keys: both('step', 'right', 'left')},
		{label: '↓ ↑', help: 'next, previous placement, backtrack or solution (PgDn, PgUp too)',
			hint: state => searchOnShow(state) && ['↑↓', 'node', isPaused(state) ? 4 : 7],
			keys: {...both('next-node', 'down', 'up'), ...both('next-node', 'pagedown', 'pageup')}},
		{label: 'o O', help: 'over this branch; back to its placement',
			hint: state => tabOf(state).watch?.frame.path && !isFinished(state) ? ['o', 'over', isPaused(state) ? 4 : 7] : undefined,
			keys: both('step-over', 'o', 'O')},
		{...SPEED, hint: state => ['[ ]', 'speed', isPaused(state) ? 5 : 3]},
		{label: 'n N', help: 'next, previous solution', hint: ['n', 'next', 5], keys: both('next-solution', 'n', 'N')},
		{label: 'g G', help: 'the start, the end (Home, End too)', hint: ['g/G', 'start/end', 8],
			keys: {g: goTo(0), G: goTo(Infinity), home: goTo(0), end: goTo(Infinity)}},
		{label: ':', help: 'go to a step (or click a node)', hint: [':', 'go to', 9], keys: {':': {type: 'open-prompt'}}},
		VIEW,
		{label: 'j k', help: 'scroll the view (or wheel)', keys: {j: scroll(1, 'line'), k: scroll(-1, 'line')}},
		ALGORITHM,
		{label: 'y', help: 'your turn: play the algorithm', keys: {y: {type: 'toggle-quiz'}},
			hint: state => searchOnShow(state)?.frame.path && ['y', 'your turn', isFinished(state) ? 3 : 2]},
		{label: 'Enter', help: 'take this position over',
			hint: state => ['enter', 'take over', isFinished(state) ? 1 : 6], keys: {enter: {type: 'take-over'}}},
		{label: 'Esc', help: 'return to your game', hint: ['esc', 'back', 2], keys: {escape: {type: 'close'}}},
	],
	answering: [
		{...CURSOR, hint: untilEnd(['←↑↓→', 'move', 2])},
		{label: 'Enter Space', help: 'place on (or click) an empty square, or lift the newest piece',
			hint: untilEnd(['enter', 'answer', 1]), keys: {enter: {type: 'answer'}, ' ': {type: 'answer'}}},
		{label: ':', help: 'type the square', hint: untilEnd([':', 'type', 6]), keys: {':': {type: 'open-prompt'}}},
		{label: 't', help: 'show the answer, for a miss', hint: untilEnd(['t', 'show', 2]), keys: {t: {type: 'show-answer'}}},
		{label: 'g Home', help: 'go to the start', hint: state => isFinished(state) ? ['g', 'again', 1] : undefined,
			keys: {g: goTo(0), home: goTo(0)}},
		SPEED, VIEW, ALGORITHM,
		{label: 'PgUp PgDn', help: 'scroll the view (or wheel)', keys: pages},
		{label: 'y Esc', help: 'only watch again', hint: ['y', 'stop', 1],
			keys: {y: {type: 'toggle-quiz'}, escape: {type: 'close'}}},
	],
	menu: [
		{label: '↑↓', help: 'choose', hint: ['↑↓', 'choose', 1],
			keys: {up: menuKey('up'), k: menuKey('up'), down: menuKey('down'), j: menuKey('down')}},
		{label: 'Enter', help: 'select', hint: ['enter', 'select', 1],
			keys: {enter: menuKey('enter'), ' ': menuKey('enter')}},
		{label: '←→', help: 'change a setting', hint: ['←→', 'change', 2],
			keys: {...both('adjust', 'right', 'left'), ...both('adjust', 'l', 'h')}},
	],
	sheet: [
		{label: '↑↓', help: 'scroll', hint: ['↑↓', 'scroll', 0], keys: {
			up: scroll(-1, 'line'), k: scroll(-1, 'line'), down: scroll(1, 'line'), j: scroll(1, 'line'),
			' ': scroll(1, 'page'), ...pages,
		}},
	],
	prompt: [
		{label: 'Enter', help: 'play', keys: {enter: {type: 'submit'}},
			hint: state => ['enter', {playing: 'play these squares', watching: 'go to this step', answering: 'answer'}[activityIn(state)], 0]},
		{label: 'Backspace', help: 'erase', hint: ['ctrl+u', 'clear', 2], keys: {
			'ctrl+u': {type: 'erase', unit: 'line'}, 'alt+backspace': {type: 'erase', unit: 'word'},
			backspace: {type: 'erase', unit: 'character'},
		}},
	],
	size: [
		{label: '+ -', help: 'larger, smaller board', hint: ['+/-', 'size', 6], keys: {
			'+': {type: 'change-size', by: 1}, '=': {type: 'change-size', by: 1}, '-': {type: 'change-size', by: -1},
		}},
		{label: '1 2 3', help: 'that size, in one digit or two; 0 is 10', keys: Object.fromEntries(
			[...Array(10).keys()].map((digit): [number, Intent] => [digit, {type: 'size-digit', digit}]),
		)},
	],
	general: [
		{label: 'Tab', help: 'the other game', hint: ['tab', 'game', 6], keys: {tab: {type: 'next-mode'}}},
		{label: 'm', help: 'the menu', hint: fromEighty('m', 'menu'), keys: {m: {type: 'toggle-menu'}}},
		{label: '?', help: 'this help', hint: ['?', 'help', 0], keys: {'?': {type: 'toggle-help'}}},
		{label: 'q', help: 'quit', hint: fromEighty('q', 'quit'), keys: {q: {type: 'quit'}}},
	],
	overlay: [
		{label: 'Esc', help: 'close help, menu, prompt', hint: ['esc', 'close', 0], keys: {escape: {type: 'close'}}},
	],
	always: [
		{label: 'Ctrl+C', help: 'quit', keys: {'ctrl+c': {type: 'quit'}}},
		{label: 'Ctrl+Z', help: 'suspend', keys: {'ctrl+z': {type: 'suspend'}}},
		{label: 'Ctrl+L', help: 'repaint', keys: {'ctrl+l': {type: 'repaint'}}},
	],
};

const GROUPS_IN: Record<Context, KeyGroup[]> = {
	playing: ['playing', 'size', 'general', 'always'],
	watching: ['watching', 'size', 'general', 'always'],
	answering: ['answering', 'size', 'general', 'always'],
	menu: ['menu', 'overlay', 'general', 'always'],
	help: ['sheet', 'overlay', 'size', 'general', 'always'],
	records: ['sheet', 'overlay', 'general', 'always'],
	prompt: ['prompt', 'overlay', 'always'],
};

/** What the player is doing on the board, even if the menu or the help covers it. */
export function activityIn(state: State): Activity {
	const {watch} = tabOf(state);
	return watch ? (watch.quiz ? 'answering' : 'watching') : 'playing';
}

export const contextOf = (state: State): Context => state.overlay?.kind ?? activityIn(state);

export const bindingsIn = (groups: readonly KeyGroup[]): Binding[] =>
	groups.flatMap(group => KEY_GROUPS[group]);

export const activeBindings = (state: State): Binding[] => bindingsIn(GROUPS_IN[contextOf(state)]);

/** Leaves out the keys of the other puzzle. If one is pressed, its action explains that. */
export const listed = (state: State, bindings: readonly Binding[]): Binding[] =>
	bindings.filter(({needs}) => !needs || needs(puzzleOf(state)));

export const boundTo = (state: State, key: string): Meaning | undefined =>
	activeBindings(state).find(({keys}) => Object.hasOwn(keys, key))?.keys[key];

/** Characters that are one column wide, and so are safe to show in a message. */
const NARROW = /^[!-~À-ſΑ-ωЀ-џ]$/;

export function explainStray(state: State, key: string): string {
	const cause = boundTo(state, key.toLowerCase()) ? ' (is Caps Lock on?)' : '';
	return `${NARROW.test(key) ? `The key ${key}` : 'That key'} does nothing here${cause}: ? lists the keys`;
}
