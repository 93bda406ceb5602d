/** All that the app knows of a puzzle. History, playback, saving and drawing are built on this. */
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {Algorithm} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import type {Coach} from './coach.ts';
import type {Game} from './game.ts';
import type {Mark} from './scene.ts';
import type {Solver} from './solver.ts';
import type {View} from './spans.ts';

/** The best scores from one start, with and without help. */
export interface PersonalBest {
	readonly unaided?: number | undefined;
	readonly assisted?: number | undefined;
}

export interface PlayContext {
	readonly cursor: Square;
	readonly coach: Coach;
	readonly showFigures: boolean;
	readonly showTip: boolean;
	readonly best: PersonalBest | undefined;
}

export interface Puzzle {
	readonly title: string;
	/** One line for the menu. */
	readonly blurb: string;
	readonly rules: readonly string[];
	readonly legend: ReadonlyArray<readonly [mark: Mark, meaning: string, label?: string]>;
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
	view(game: Game, context: PlayContext): View;
	/** The position in plain sentences, for a screen reader. */
	describe(game: Game): string[];
	/** The board as plain text. */
	print(game: Game): string;
	/** The flags that open this position again, apart from its size. */
	flags(game: Game): Record<string, string | undefined>;

	/** The square that the coach would play, once it knows. */
	tip(game: Game, coach: Coach): Square | undefined;
	/** What a finished game counts for in the personal bests. */
	score?(game: Game): number | undefined;
	/** The best game from this one's first move, once the coach knows it. */
	bestReplay?(game: Game, coach: Coach): Algorithm | undefined;
	/** A puzzle dealt from a seed, or why there is none for this size. */
	deal?(size: number, seed: string): Result<Game, string>;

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
	const played = {...game, moves};
	return accept(puzzle.abridge?.(played) ?? played);
}
