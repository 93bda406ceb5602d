/** All that the app knows of a puzzle. History, playback, saving and drawing are built on this. */
import type {GradedSizes, Level} from '../../engine/levels.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {Algorithm} from '../../engine/search/search.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {Coach} from './coach.ts';
import type {Game} from './game.ts';
import type {Mark, Scene} from './scene.ts';
import type {Solver} from './solver.ts';
import type {View} from './spans.ts';

/** The best scores from one start, with and without help. */
export interface PersonalBest {
	readonly unaided?: number | undefined;
	readonly assisted?: number | undefined;
}

/** How much the coach says unasked. */
export const COACH_LEVELS = ['goal', 'live', 'off'] as const;
export type CoachLevel = (typeof COACH_LEVELS)[number];

export interface PlayContext {
	readonly cursor: Square;
	readonly coach: Coach;
	readonly coachLevel: CoachLevel;
	readonly showTip: boolean;
	readonly best: PersonalBest | undefined;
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

export interface Puzzle {
	readonly title: string;
	/** One line for the menu. */
	readonly blurb: string;
	readonly rules: readonly string[];
	readonly legend: ReadonlyArray<readonly [mark: Mark, meaning: string, label?: string]>;
	/** A small board that shows the rules. */
	readonly diagram?: {readonly scene: Scene; readonly caption: string};
	readonly piece: 'knight' | 'queen';
	readonly defaultSize: number;
	/** How many characters the longest label on a board of this size has. */
	labelWidth(size: number): number;

	/** Why `square` cannot be played, or `undefined` if it can. */
	refusal(game: Game, square: Square): string | undefined;
	/** For a game that need never end: the same position, in a bounded number of moves. */
	abridge?(game: Game): Game;
	/** The squares worth playing, in reading order. */
	legalSquares(game: Game): Square[];
	/** For a game with one moving piece: the moves that the cursor points to, and where it rests. */
	aim?(game: Game, cursor: Square): Square[];
	restingPlace?(game: Game): Square | undefined;
	/** The game with a cross put on a square or taken off it, if this puzzle has crosses. */
	cross?(game: Game, square: Square): Result<Game, string>;
	/** A whole position from pasted text, if this puzzle reads any. */
	readPosition?(text: string): Result<Game, string>;
	view(game: Game, context: PlayContext): View;
	/** For a screen reader: the last move, and the position as a clause and further sentences. */
	describe(game: Game): {lastMove: string | undefined; position: string; more: string[]};
	/** The board as plain text. */
	print(game: Game): string;
	/** The flags that open this position again, apart from its size. */
	flags(game: Game): Record<string, string | undefined>;

	/** The square that the coach would play or cross out, once it knows. */
	tip(game: Game, coach: Coach): {square: Square; isCross?: boolean} | undefined;
	/** Whether the `live` coach is now showing a figure that the goal alone would not tell. */
	hasLiveFigure(game: Game, coach: Coach): boolean;
	/** The losing move that the coach points out unasked, once a game is over. */
	namedLoss?(game: Game, coach: Coach): number | undefined;
	/** Where the game went wrong, once the coach knows. */
	loss(game: Game, coach: Coach): Loss | undefined;
	isOver(game: Game): boolean;
	/** For a puzzle with personal bests: what a game that is over counts for, and the goal from a start. */
	score?(game: Game): number;
	goalFrom?(size: number, start: Square, coach: Coach): string;
	/** Whether a dealt puzzle has been solved, which is more than being over. */
	isSolved(game: Game): boolean;
	/** The best game from this one's start, once the coach knows it. */
	bestReplay?(game: Game, coach: Coach): Replay | undefined;

	readonly dealer: Dealer;
	readonly solver: Solver;
}

/** The game after these moves, or the reason why one of them is refused. */
export function playMoves(
	puzzle: Puzzle,
	game: Game,
	squares: readonly Square[],
): Result<Game, string> {
	const moves = [...game.moves];
	for (const square of squares) {
		const reason = puzzle.refusal({...game, moves}, square);
		if (reason) return refuse(reason);
		moves.push(square);
	}
	const crosses = game.crosses.filter(cross => !includesSquare(squares, cross));
	const played = {...game, moves, crosses};
	return accept(puzzle.abridge?.(played) ?? played);
}

/** Why no puzzle of this level is dealt on this size, if none is. */
export function dealRefusal({dealer}: Puzzle, size: number, level: Level): string | undefined {
	const {min, max} = dealer.sizes[level];
	if (size >= min && size <= max) return undefined;
	return `The ${level} puzzles are dealt for sizes ${min} to ${max}, not ${size}`;
}
