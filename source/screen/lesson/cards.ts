/**
 * The lesson is data. A chapter is a list of cards, and a card is a caption with the event that moves
 * the lesson on. chapters.ts has the cards, and state/lesson.ts is the reducer that reads them.
 */
import {findAlgorithm} from '../../engine/algorithms.ts';
import {
	advance,
	captureFrame,
	startRun,
	type Breakpoint,
	type SearchFrame,
} from '../../engine/search/run.ts';
import type {Search} from '../../engine/search/search.ts';
import {GAMES, type GameName} from '../games/index.ts';
import type {Draft} from './gaps.ts';

/** A search of an empty board. The knight starts on A0. */
export interface LessonSearch {
	readonly game: GameName;
	readonly size: number;
	readonly algorithm: string;
}

export type LessonPosition =
	| {readonly game: GameName; readonly size: number; readonly queens: string}
	/** The search is shown at its start, or at the first event that `at` accepts. */
	| (LessonSearch & {readonly at?: Breakpoint});

/** What the lesson waits for. */
export type LessonEvent =
	| {readonly kind: 'enter'}
	/** The learner puts a queen on this square, or lifts her from it. */
	| {readonly kind: 'square'; readonly square: string}
	/** The learner tries any square of this row, though all of them are attacked. */
	| {readonly kind: 'row'; readonly row: number}
	/** The search runs, at so many steps a second, to the next event that `until` accepts. */
	| {readonly kind: 'search'; readonly until: Breakpoint; readonly speed: number}
	/** The learner fills the function's gaps, and mends them until it runs rightly. */
	| {readonly kind: 'function'}
	/** The learner finishes a round of Your turn. */
	| {readonly kind: 'round'}
	/** The learner guesses how many placements the whole search makes. The nearest choice is right. */
	| {readonly kind: 'guess'; readonly search: LessonSearch; readonly choices: readonly number[]};

export type LessonPanel =
	| 'facts'
	| 'log'
	| 'legend'
	| 'tree'
	| 'code'
	| 'stack'
	| 'quizRule'
	| 'compare'
	| 'cells'
	| 'function';

/** One of the three tests in `safe`, by its name in the code, and a square that fails it. */
export interface AttackTest {
	readonly name: 'column' | 'left' | 'right';
	readonly square: string;
}

export interface Card {
	/**
	 * What to put on the board, and beside it. If they are left out, they stay as they were. A
	 * chapter's first card has both.
	 */
	readonly position?: LessonPosition;
	readonly panels?: readonly LessonPanel[];
	/** The algorithms whose bars the Compare panel shows. */
	readonly compared?: readonly string[];
	/** Whether to show how many safe squares each row has. */
	readonly hasRowCounts?: true;
	/** The test to draw on the board. */
	readonly test?: AttackTest;
	/** What has just happened, in two lines of 78 characters, or three beside code. A function works out figures. */
	readonly story: string | ((draft: Draft) => string);
	/** What to do next, in one line. A search, a guess and a gap have lines of their own. */
	readonly task?: string;
	/** Commands to show in place of a task, each with what it does. */
	readonly commands?: ReadonlyArray<readonly [command: string, purpose: string]>;
	readonly waitsFor: LessonEvent;
}

export interface Chapter {
	readonly title: string;
	readonly cards: readonly Card[];
}

export function toSearch({game, size, algorithm}: LessonSearch): Search {
	const {solver} = GAMES[game];
	const problem = solver.problem({size, fixed: []});
	if (!problem.ok) throw new Error(problem.reason);
	return {algorithm: findAlgorithm(solver.algorithms, algorithm)!, problem: problem.value};
}

/** Runs a search to the first event after step `from` that `until` accepts, or else to its end. */
export function runSearch({algorithm, problem}: Search, until?: Breakpoint, from = 0): SearchFrame {
	const run = startRun(algorithm, problem);
	advance(algorithm, run, from);
	advance(algorithm, run, Infinity, until);
	return captureFrame(algorithm, run);
}

/** What a card begins with. `moves` or `step` says how far the position has come since it was set up. */
export interface CardStart {
	readonly position: LessonPosition;
	readonly panels: readonly LessonPanel[];
	readonly moves: string;
	readonly step: number;
}

/** Works out a card's start from the cards before it, so that any card can be opened directly. */
export function findStart(cards: readonly Card[], index: number): CardStart {
	const {position, panels} = cards[index]!;
	const shown = panels ?? cards.findLast((card, at) => at < index && card.panels)!.panels!;
	if (position) {
		if ('queens' in position) return {position, panels: shown, moves: position.queens, step: 0};
		const step = position.at ? runSearch(toSearch(position), position.at).step : 0;
		return {position, panels: shown, moves: '', step};
	}
	const start = {...findStart(cards, index - 1), panels: shown};
	const {waitsFor} = cards[index - 1]!;
	if (waitsFor.kind === 'square') return {...start, moves: `${start.moves} ${waitsFor.square}`};
	if (waitsFor.kind !== 'search' || 'queens' in start.position) return start;
	return {...start, step: runSearch(toSearch(start.position), waitsFor.until, start.step).step};
}
