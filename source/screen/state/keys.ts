/**
 * The key table. The keyboard, the help and the key bar all read `KEY_GROUPS` below.
 *
 * To add a key:
 * 1. Add its action to `PlayAction`, `WatchAction`, `LessonAction` or `GeneralAction` in actions.ts.
 * 2. Handle the action in playing.ts, watch-actions.ts, lesson.ts or reducer.ts, in the same order.
 *    A `WatchAction` or a `LessonAction` must also be listed in `reduceUserAction`, in reducer.ts.
 * 3. Add a row to a group in `KEY_GROUPS`, or to `LESSON_KEYS`. `GROUPS_IN`, at the end, says when
 *    each group works: choose a key that is free there. `keyBar` shows the key on the last line.
 *    `{label: 'f', help: 'flip the board', keys: {f: {type: 'flip'}}, keyBar: ['f', 'flip', 9]}`
 * 4. Add the key to docs/reference.md. Try it with `npm run build && npm start`, and run `npm test`.
 */
import {requestFor} from './dealing.ts';
import {canDeal} from '../../engine/puzzles.ts';
import type {Game} from '../games/game.ts';
import type {Intent, InputIntent, ScrollRequest} from './actions.ts';
import {highlightedItem} from './menu.ts';
import {positionOf, progressOf, gameOf, tabOf, type Overlay, type State} from './state.ts';
import {canStartAnotherRound, isRoundOver, quizOf} from './quiz.ts';
import {canStartSolver, visibleSearch} from './watching.ts';
import type {LessonEvent} from '../lesson/cards.ts';
import {isSolvedBoard} from './pending.ts';

/** `answering` is the quiz, which the screen calls Your turn. */
export type Activity = 'playing' | 'watching' | 'answering';
export type KeyContext = Activity | Overlay['kind'];

/** An entry in the key bar. If space is short, the largest `dropOrder` is left out first. */
type KeyBarEntry = readonly [key: string, action: string, dropOrder: number];

export interface KeyBinding {
	/** How the keys are written in the help. */
	readonly label: string;
	readonly help: string;
	/** Each key's name, as the terminal's decoder gives it (`r`, `enter`, `ctrl+u`), and its action. */
	readonly keys: Readonly<Record<string, InputIntent>>;
	/** The key's entry in the key bar, if it has one. */
	readonly keyBar?: KeyBarEntry | ((state: State) => KeyBarEntry | undefined);
	/** The key bar leaves the key out while this is false, as the key would do nothing. */
	readonly isUseful?: (state: State) => boolean;
	/** Whether the key is one of the few on the first page of the help. */
	readonly isBasic?: true | undefined;
	/** If this is false for the game on show, the help and the key bar leave the key out. */
	readonly needs?: (game: Game) => boolean;
}

const cursor = (row: number, col: number): Intent => ({type: 'move-cursor', by: {row, col}});
const scroll = (by: number, unit: 'line' | 'page'): ScrollRequest => ({type: 'scroll', by, unit});
const goTo = (step: number): Intent => ({type: 'go-to-step', step});
const menuKey = (key: 'up' | 'down' | 'enter'): Intent => ({type: 'menu-key', key});
const pages = {pageup: scroll(-1, 'page'), pagedown: scroll(1, 'page')};

/** Binds two keys to one action: the first goes forward (`by: 1`), and the second back. */
const keyPair = <Type extends string>(type: Type, forwardKey: string, backKey: string) =>
	({[forwardKey]: {type, by: 1}, [backKey]: {type, by: -1}}) as const;

const isPaused = (state: State) => tabOf(state).watch?.pace.kind === 'paused';
const isFinished = (state: State) => tabOf(state).watch?.frame.finished;
const whileAsking = (entry: KeyBarEntry) => (state: State) =>
	isRoundOver(state) ? undefined : entry;
const isOver = (state: State) => gameOf(state).rules.isOver(positionOf(state));
const isInPlay = (state: State) => !isOver(state);
const hasMoved = (state: State) =>
	positionOf(state).moves.length > (positionOf(state).deal?.count ?? 0);
const canStartPuzzle = (state: State) =>
	canDeal(state.game, requestFor(state, state.game, positionOf(state).size));
const hasSearch = (state: State) => visibleSearch(state) !== undefined;
const isSearching = (state: State) => visibleSearch(state)?.frame.finished === false;
const isOverlay = (state: State, kind: Overlay['kind']) => state.overlay?.kind === kind;
/** Makes an entry that is always shown if the window has at least 80 columns. */
const alwaysFrom80Columns = (key: string, action: string) => (state: State) =>
	[key, action, state.window.width >= 80 ? 0 : 8] as const;

export type KeyGroup =
	| Exclude<KeyContext, 'records'>
	| 'textPage'
	| 'lesson'
	| 'program'
	| 'board'
	| 'general'
	| 'overlay'
	| 'always';

// prettier-ignore
const CURSOR: KeyBinding = {label: '←↑↓→ hjkl', help: 'move the cursor', isBasic: true, keys: {
	left: cursor(0, -1), down: cursor(1, 0), up: cursor(-1, 0), right: cursor(0, 1),
	h: cursor(0, -1), j: cursor(1, 0), k: cursor(-1, 0), l: cursor(0, 1),
}};
const SPEED: KeyBinding = {
	label: '] [',
	help: 'faster, slower',
	isBasic: true,
	keys: keyPair('change-speed', ']', '['),
};
// prettier-ignore
const VIEW: KeyBinding = {label: 'v V', help: 'next, previous view', isBasic: true,
	keyBar: ['v', 'view', 4], isUseful: hasSearch, keys: keyPair('next-view', 'v', 'V')};
// prettier-ignore
const ALGORITHM: KeyBinding = {label: 'a', help: 'next algorithm', isBasic: true,
	keyBar: ['a', 'algorithm', 5], isUseful: hasSearch, keys: {a: {type: 'next-algorithm'}}};

// prettier-ignore
const CHOOSE: KeyBinding = {label: 'Enter Space', help: 'choose (or click) a square', isBasic: true, keyBar: ['enter', 'choose', 1],
	keys: {enter: {type: 'play'}, ' ': {type: 'play'}}};
// prettier-ignore
const GO_ON: KeyBinding = {label: 'Enter Space', help: 'go on', isBasic: true, keys: {enter: {type: 'go-on'}, ' ': {type: 'go-on'}}};
/** The key bar names Backspace, because ← in ASCII is `<`, the key of the previous chapter. */
// prettier-ignore
const BACK: KeyBinding = {label: '← Backspace', help: 'back one caption', isBasic: true, keyBar: ['backspace', 'back', 3],
	isUseful: ({lesson}) => lesson!.chapter + lesson!.index > 0, keys: {left: {type: 'previous-card'}, backspace: {type: 'previous-card'}}};
/** For a card on which ← moves the cursor. */
// prettier-ignore
const BACKSPACE: KeyBinding = {...BACK, label: 'Backspace', keys: {backspace: {type: 'previous-card'}}};
const CHOICE_KEYS = Object.fromEntries(
	[0, 1, 2].map((choice): [number, Intent] => [choice + 1, {type: 'guess', choice}]),
);
const MOVE: KeyBinding = {...CURSOR, keyBar: ['←↑↓→', 'move', 2]};

/** The keys that work while the lesson waits for each kind of event. */
// prettier-ignore
export const LESSON_KEYS: Record<LessonEvent['kind'], KeyBinding[]> = {
	enter: [{...GO_ON, keyBar: ['enter', 'go on', 1]}, BACK],
	square: [MOVE, CHOOSE, BACKSPACE],
	row: [MOVE, CHOOSE, BACKSPACE],
	search: [{...GO_ON, label: 'Enter', keys: {enter: {type: 'go-on'}}, keyBar: ['enter', 'skip ahead', 1]},
		{label: 'Space', help: 'pause, run', isBasic: true, keys: {' ': {type: 'toggle-pause'}},
			keyBar: ({lesson}) => ['space', lesson!.isPaused ? 'run' : 'pause', 1]}, SPEED, BACK],
	round: [MOVE, {...CHOOSE, keys: {enter: {type: 'answer'}, ' ': {type: 'answer'}}},
		{label: 't', help: 'see the answer (counts as wrong)', isBasic: true, keyBar: ['t', 'show answer', 2], keys: {t: {type: 'show-answer'}}}, BACKSPACE],
	guess: [{...GO_ON, isBasic: undefined}, {label: '1 2 3', help: 'guess', isBasic: true, keyBar: ['1-3', 'guess', 1], keys: CHOICE_KEYS}, BACK],
	function: [
		{...CURSOR, label: '↑ ↓  ← →', help: 'another gap, another choice', keyBar: ['↑↓', 'gap', 1]},
		{label: '1 2 3', help: 'fill the gap', isBasic: true, keyBar: ['1-3', 'fill', 1], keys: CHOICE_KEYS},
		{...GO_ON, help: 'run the function', keyBar: ['enter', 'run', 1]},
		{label: 't', help: 'a hint', isBasic: true, keyBar: ['t', 'hint', 1], keys: {t: {type: 'tip'}}},
		BACKSPACE,
	],
};

// prettier-ignore
export const KEY_GROUPS: Record<KeyGroup, KeyBinding[]> = {
	playing: [
		{...CURSOR, keyBar: ['←↑↓→', 'move', 2], isUseful: isInPlay},
		{label: 'Enter Space', help: 'play (or click) a square', isBasic: true, keys: {enter: {type: 'play'}, ' ': {type: 'play'}},
			keyBar: ['enter', 'play', 1], isUseful: isInPlay},
		{label: 'n N', help: 'next, previous legal move', keys: keyPair('next-legal', 'n', 'N'),
			keyBar: ['n', 'next move', 9], isUseful: state => gameOf(state).rules.legalSquares(positionOf(state)).length > 0},
		{label: 'x', help: 'cross out (right click, or drag)', needs: game => 'placing' in game, keys: {x: {type: 'cross'}},
			keyBar: state => ['x', 'cross out', positionOf(state).deal ? 3 : 9], isUseful: isInPlay},
		{label: ':', help: 'type or paste squares', keys: {':': {type: 'open-prompt'}}},
		{label: 'u U', help: 'undo, redo', isBasic: true, keys: {u: {type: 'undo-redo', by: -1}, U: {type: 'undo-redo', by: 1}},
			keyBar: ['u', 'undo', 2], isUseful: state => progressOf(state).history.index > 0},
		{label: 'Home End', help: 'undo, redo the whole game', keys: keyPair('go-to-end', 'end', 'home')},
		{label: 'w', help: 'undo to the first mistake', keys: {w: {type: 'undo-to-mistake'}},
			keyBar: ['w', 'first mistake', 11], isUseful: state => hasMoved(state) && !isSolvedBoard(state)},
		{label: 'r', help: 'restart', isBasic: true, keys: {r: {type: 'restart'}},
			keyBar: state => ['r', 'restart', isOver(state) ? 1 : 7], isUseful: hasMoved},
		{label: 't', help: 'a tip for the next move', isBasic: true, keys: {t: {type: 'tip'}}, keyBar: ['t', 'tip', 4], isUseful: isInPlay},
		{label: 'c', help: 'coach: always show what is still possible', keys: {c: {type: 'toggle-coach'}}},
		{label: 'b', help: 'show the best walk', needs: game => 'walking' in game, keys: {b: {type: 'replay-best'}},
			keyBar: ['b', 'best walk', 8], isUseful: hasMoved},
		{label: 'p P', help: 'a new puzzle; its level', keys: {p: {type: 'deal'}, P: {type: 'change-setting', name: 'level', by: 1}},
			keyBar: state => ['p', 'new puzzle', isOver(state) ? 2 : 6], isUseful: canStartPuzzle},
		{label: 's', help: 'watch the solver', isBasic: true, keys: {s: {type: 'watch'}},
			keyBar: state => ['s', 'solver', positionOf(state).deal ? 7 : 3], isUseful: canStartSolver},
		{label: 'PgUp PgDn', help: 'scroll the log (or wheel)', keys: pages},
	],
	watching: [
		{label: 'Space', help: 'pause, run', isBasic: true, keys: {' ': {type: 'toggle-pause'}},
			keyBar: state => ['space', isPaused(state) ? 'run' : 'pause', 1], isUseful: state => !isFinished(state)},
		{label: '→ ←', help: 'step forward, back', isBasic: true, keys: keyPair('step', 'right', 'left'), keyBar: ['←→', 'step', 2]},
		{label: '↓ ↑', help: 'next, previous change on the board (or PgDn, PgUp)',
			keys: {...keyPair('next-node', 'down', 'up'), ...keyPair('next-node', 'pagedown', 'pageup')},
			keyBar: ['↑↓', 'next move', 7], isUseful: hasSearch},
		{label: 'o O', help: 'end, start of this branch', keys: keyPair('step-over', 'o', 'O')},
		SPEED,
		{label: 'n N', help: 'next, previous solution', keys: keyPair('next-solution', 'n', 'N'),
			keyBar: ['n', 'next solution', 5], isUseful: isSearching},
		{label: 'g G', help: 'start, end (or Home, End)', keys: {g: goTo(0), G: goTo(Infinity), home: goTo(0), end: goTo(Infinity)},
			keyBar: state => isFinished(state) ? ['g', 'start', 1] : ['G', 'end', 8]},
		{label: ':', help: 'go to a step (or click a node)', keys: {':': {type: 'open-prompt'}}},
		VIEW,
		{label: 'j k', help: 'scroll (or wheel)', keys: {j: scroll(1, 'line'), k: scroll(-1, 'line')}},
		ALGORITHM,
		{label: 'y', help: 'your turn: be the solver', isBasic: true, keys: {y: {type: 'toggle-quiz'}},
			keyBar: ['y', 'your turn', 3], isUseful: state => Boolean(visibleSearch(state)?.search.algorithm.quiz)},
		{label: 'Enter', help: 'play on from here', keys: {enter: {type: 'take-over'}}, keyBar: ['enter', 'play from here', 6]},
		{label: 'Esc', help: 'stop watching', isBasic: true, keys: {escape: {type: 'close'}}, keyBar: state => ['esc', 'back', tabOf(state).program ? 9 : 2]},
	],
	program: [
		{label: 'r', help: 'record your program again', isBasic: true, keyBar: ['r', 'record again', 2], keys: {r: {type: 'record-again'}}},
		{label: 'f', help: 'go to its fault', isBasic: true, keyBar: ['f', 'fault', 2], keys: {f: {type: 'go-to-finding'}},
			isUseful: state => Boolean(tabOf(state).program?.review?.finding)},
	],
	answering: [
		{...CURSOR, keyBar: whileAsking(['←↑↓→', 'move', 2])},
		{label: 'Enter Space', help: 'choose (or click) a square: an empty one to place, the newest piece to lift',
			keyBar: state => canStartAnotherRound(state) ? ['enter', 'another round', 1] : whileAsking(['enter', 'choose', 1])(state),
			keys: {enter: {type: 'answer'}, ' ': {type: 'answer'}}},
		{label: ':', help: 'type the square', keyBar: whileAsking([':', 'type', 6]), keys: {':': {type: 'open-prompt'}}},
		{label: 't', help: 'see the answer (counts as wrong)', keys: {t: {type: 'show-answer'}},
			keyBar: state => quizOf(state)?.reply === 'shown' ? undefined : whileAsking(['t', 'show answer', 2])(state)},
		{label: 'g Home', help: 'back to the first question; the score stays', keys: {g: goTo(0), home: goTo(0)}},
		VIEW, ALGORITHM,
		{label: 'PgUp PgDn', help: 'scroll the view (or wheel)', keys: pages},
		{label: 'y Esc', help: 'only watch again', keyBar: ['y', 'stop', 1],
			keys: {y: {type: 'toggle-quiz'}, escape: {type: 'close'}}},
	],
	menu: [
		{label: '↑↓', help: 'choose', keyBar: ['↑↓', 'choose', 1],
			keys: {up: menuKey('up'), k: menuKey('up'), down: menuKey('down'), j: menuKey('down')}},
		{label: 'Enter', help: 'select', keyBar: ['enter', 'select', 1], isUseful: state => !highlightedItem(state)?.value,
			keys: {enter: menuKey('enter'), ' ': menuKey('enter')}},
		{label: '←→', help: 'change a setting', keyBar: ['←→', 'change', 1], isUseful: state => Boolean(highlightedItem(state)?.value),
			keys: {...keyPair('adjust', 'right', 'left'), ...keyPair('adjust', 'l', 'h')}},
	],
	help: [
		{label: '→ ←', help: 'next, previous page', keyBar: ['←→', 'page', 0], keys: keyPair('turn-page', 'right', 'left')},
	],
	textPage: [
		{label: '↑↓', help: 'scroll', keys: {
			up: scroll(-1, 'line'), k: scroll(-1, 'line'), down: scroll(1, 'line'), j: scroll(1, 'line'),
			' ': scroll(1, 'page'), ...pages,
		}},
	],
	prompt: [
		{label: 'Enter', help: 'play', keys: {enter: {type: 'submit'}},
			keyBar: state => ['enter', quizOf(state) ? 'answer' : tabOf(state).watch ? 'go to this step' : 'play these squares', 0]},
		{label: 'Backspace', help: 'erase', keyBar: ['ctrl+u', 'clear', 2], keys: {
			'ctrl+u': {type: 'erase', unit: 'line'}, 'alt+backspace': {type: 'erase', unit: 'word'},
			backspace: {type: 'erase', unit: 'character'},
		}},
	],
	lesson: [
		{label: '> <', help: 'next, previous chapter', isBasic: true, keys: keyPair('change-chapter', '>', '<')},
		{label: 'Esc', help: 'leave the lesson', isBasic: true, keyBar: ['esc', 'leave', 2], keys: {escape: {type: 'close'}}},
	],
	board: [
		{label: 'Tab', help: 'the other game', isBasic: true, keys: {tab: {type: 'next-game'}}},
		{label: '+ -', help: 'larger, smaller board', isBasic: true, keys: {
			'+': {type: 'change-size', by: 1}, '=': {type: 'change-size', by: 1}, '-': {type: 'change-size', by: -1},
		}},
		{label: '1 2 3', help: 'that size; 0 is 10', keys: Object.fromEntries(
			[...Array(10).keys()].map((digit): [number, Intent] => [digit, {type: 'size-digit', digit}]),
		)},
	],
	general: [
		{label: 'm', help: 'the menu', isBasic: true, keys: {m: {type: 'toggle-menu'}},
			keyBar: alwaysFrom80Columns('m', 'menu'), isUseful: state => !isOverlay(state, 'menu')},
		{label: '?', help: 'this help', keys: {'?': {type: 'toggle-help'}},
			keyBar: ['?', 'help', 0], isUseful: state => !isOverlay(state, 'help')},
		{label: 'q', help: 'quit', isBasic: true, keyBar: alwaysFrom80Columns('q', 'quit'), keys: {q: {type: 'quit'}}},
	],
	overlay: [
		{label: 'Esc', help: 'close help, menu, prompt', keys: {escape: {type: 'close'}},
			keyBar: ['esc', 'back', 0], isUseful: ({overlay}) => !(overlay?.kind === 'menu' && overlay.isFirst)},
	],
	always: [
		{label: 'Ctrl+C', help: 'quit', keys: {'ctrl+c': {type: 'quit'}}},
		{label: 'Ctrl+Z', help: 'suspend', keys: {'ctrl+z': {type: 'suspend'}}},
		{label: 'Ctrl+L', help: 'repaint', keys: {'ctrl+l': {type: 'repaint'}}},
	],
};

/** The groups that work in each situation. If two rows have the same key, the first wins. */
export const GROUPS_IN: Record<KeyContext, KeyGroup[]> = {
	playing: ['playing', 'board', 'general', 'always'],
	watching: ['watching', 'board', 'general', 'always'],
	answering: ['answering', 'board', 'general', 'always'],
	menu: ['menu', 'overlay', 'board', 'general', 'always'],
	help: ['help', 'textPage', 'overlay', 'board', 'general', 'always'],
	records: ['textPage', 'overlay', 'board', 'general', 'always'],
	prompt: ['prompt', 'overlay', 'always'],
};
