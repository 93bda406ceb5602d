/** All that the app knows of a puzzle. History, playback, saving and drawing are built on this. */
import type {GradedSizes, Level} from '../../engine/levels.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {Algorithm} from '../../engine/search/search.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {SquareMark, Scene} from '../../describe/scenes/scene.ts';
import type {Solver} from '../../describe/solvers.ts';
import type {Coach} from './coach.ts';
import type {Game} from './game.ts';
import type {Span, View} from './spans.ts';
import type {Watcher} from './watcher.ts';

/** The best scores from one start, with and without help. */
export interface PersonalBest {
	readonly unaided?: number | undefined;
	readonly assisted?: number | undefined;
}

/** What the coach says without a key being pressed: the goal, and what is still possible. */
export interface Coaching {
	readonly hasGoal: boolean;
	readonly isLive: boolean;
}

/** What is on record of the game on the board. */
export interface Standing {
	readonly assisted: boolean;
	/** Of a free game: the best from its start, and whether the live coach joins its first move. */
	readonly best?: PersonalBest | undefined;
	readonly awaitsLive?: boolean;
	/** Of a dealt puzzle. */
	readonly puzzle?: {
		readonly solved: boolean;
		readonly ms: number;
		readonly helps: number;
		readonly runOfDays: number;
	};
}

/** The next thing that the coach would do, and why. */
export interface Tip {
	readonly sentences: readonly Span[];
	/** Marks the tip, and its reason, on the board. */
	draw?(scene: Scene): void;
	/** Where the cursor goes, and what Enter does there. There is none while the coach is thinking. */
	readonly step?: {readonly square: Square; readonly does: 'play' | 'cross' | 'next-tip' | 'undo'};
}

export interface PlayContext<Figures> {
	readonly cursor: Square;
	readonly coaching: Coaching;
	readonly figures: Figures;
	readonly tip: Tip | undefined;
	readonly standing: Standing;
}

/** Whether a game has gone wrong, and if so how many of its moves came before that. */
export interface Loss {
	readonly keep: number | undefined;
	readonly sentence: string;
}

export interface Replay {
	readonly algorithm: Algorithm;
	readonly fixed: readonly Square[];
	/** How many squares it has in common with the player's game, if the two part. */
	readonly fork: number | undefined;
}

export interface Dealer {
	/** One line for the menu. */
	readonly blurb: string;
	readonly sizes: GradedSizes;
	/** Whether a deal could hold a key up, and so is left to the coach's thread. */
	readonly isSlow: boolean;
	deal(size: number, seed: string, level: Level): Square[];
	/** What a puzzle asks of the player. */
	task(game: Game): string;
}

/** For the tabs, the menu and the help. */
export interface Guide {
	readonly title: string;
	/** One line for the menu. */
	readonly blurb: string;
	readonly rules: readonly string[];
	readonly legend: ReadonlyArray<readonly [mark: SquareMark, meaning: string, label?: string]>;
	/** A small board that shows the rules. */
	readonly diagram?: {readonly scene: Scene; readonly caption: string};
}

/** For the keys that play, and for a save's moves as they are read. */
export interface Referee {
	/** Why `square` cannot be played, or `undefined` if it can. */
	refusal(game: Game, square: Square): string | undefined;
	/** Why the player may not play a square that the rules allow, once the game is over. */
	surplus?(game: Game, square: Square): string | undefined;
	/** For a game that need never end: the same position, in a bounded number of moves. */
	abridge?(game: Game): Game;
	/** The squares worth playing, in reading order. */
	legalSquares(game: Game): Square[];
	/** For a game with one moving piece: the moves that the cursor points to, and where it rests. */
	aim?(game: Game, cursor: Square): Square[];
	restingPlace?(game: Game): Square | undefined;
	/** The game with a cross put on a square or taken off it, if this puzzle has crosses. */
	cross?(game: Game, square: Square): Result<Game, string>;
	/** Whether a pasted board, in a form that `check` reads, is a position of this puzzle. */
	readonly takesBoards?: boolean;
	isOver(game: Game): boolean;
	/** Whether a dealt puzzle has been solved, which is more than being over. */
	isSolved(game: Game): boolean;
	/** For a puzzle with personal bests: what a game that is over counts for. */
	score?(game: Game): number;
}

/** For whatever needs the coach. Only these may ask it anything, so they say what it has to do. */
export interface Adviser<Figures> {
	/** What the coach says unasked. */
	figures(game: Game, coach: Coach, coaching: Coaching): Figures;
	/** The tip after so many have been asked for in this position, from 1. */
	tip(game: Game, coach: Coach, asked: number): Tip;
	/** Where the game went wrong, once the coach knows. */
	loss(game: Game, coach: Coach): Loss | undefined;
	/** For a puzzle with personal bests: the goal from a start. */
	goalFrom?(size: number, start: Square, coach: Coach): string;
	/** The best game from this one's start, once the coach knows it. */
	bestReplay?(game: Game, coach: Coach): Replay | undefined;
}

/** For the screen, a screen reader, and what is left in the terminal after quitting. */
export interface Reporter<Figures> {
	/** How many characters the longest label on a board of this size has. */
	labelWidth(size: number): number;
	view(game: Game, context: PlayContext<Figures>): View;
	/** For a screen reader: the last move, and the position as a clause and further sentences. */
	describe(game: Game): {lastMove: string | undefined; position: string; more: string[]};
	/** The board as plain text. */
	print(game: Game): string;
	/** The flags that open this position again, apart from its size. */
	flags(game: Game): Record<string, string | undefined>;
}

/** `Figures` is what its adviser hands its reporter. */
export interface Puzzle<Figures = unknown> {
	readonly guide: Guide;
	readonly referee: Referee;
	readonly adviser: Adviser<Figures>;
	readonly reporter: Reporter<Figures>;
	readonly dealer: Dealer;
	readonly solver: Solver;
	readonly watcher: Watcher;
}

/** The game after these moves, or the reason why one of them is refused. */
export function playMoves(
	{referee}: Puzzle,
	game: Game,
	squares: readonly Square[],
): Result<Game, string> {
	const moves = [...game.moves];
	for (const square of squares) {
		const reason = referee.refusal({...game, moves}, square);
		if (reason) return refuse(reason);
		moves.push(square);
	}
	const crosses = game.crosses.filter(cross => !includesSquare(squares, cross));
	const played = {...game, moves, crosses};
	return accept(referee.abridge?.(played) ?? played);
}

/** Why no puzzle of this level is dealt on this size, if none is. */
export function dealRefusal({dealer}: Puzzle, size: number, level: Level): string | undefined {
	const {min, max} = dealer.sizes[level];
	if (size >= min && size <= max) return undefined;
	return `The ${level} puzzles are dealt for sizes ${min} to ${max}, not ${size}`;
}
