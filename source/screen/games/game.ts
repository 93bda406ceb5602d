/** What the screen needs from a game. Undo, playback, saving and drawing use only this. */
import type {Level} from '../../engine/levels.ts';
import type {GameName} from '../../engine/games.ts';
import {canDeal, DEALERS, type DealRequest} from '../../engine/puzzles.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {Algorithm, Problem, SearchEvent} from '../../engine/search/search.ts';
import type {SearchStats} from '../../engine/search/stats.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {SquareMark, Scene} from '../../describe/scenes/scene.ts';
import type {Solver} from '../../describe/solvers.ts';
import type {Coach} from './coach.ts';
import type {Position} from './position.ts';
import type {Span, ScreenContent} from './content.ts';
import type {SolutionList, Comparison} from './search-views.ts';

/** The best scores from one start, with and without help. */
export interface PersonalBest {
	readonly unaided?: number | undefined;
	readonly assisted?: number | undefined;
}

/**
 * What the coach shows without being asked: the goal, and what is still possible (the live coach).
 */
export interface CoachOptions {
	readonly hasGoal: boolean;
	readonly isLive: boolean;
}

/** The help, time and personal best of the game on the board. */
/** The next level, which a run of so many solves without help has earned. */
export interface LevelOffer {
	readonly run: number;
	readonly level: Level;
}

export interface GameStats {
	readonly assisted: boolean;
	/**
	 * For a free game: the best from its start, and whether its first move turns the live coach on.
	 */
	readonly best?: PersonalBest | undefined;
	readonly awaitsLive?: boolean;
	/** For a dealt puzzle: its record. */
	readonly puzzle?: {
		readonly solved: boolean;
		readonly ms: number;
		readonly helps: number;
		readonly streak: number;
		readonly offer?: LevelOffer | undefined;
	};
}

/** The next thing that the coach would do, and why. */
export interface Tip {
	readonly sentences: readonly Span[];
	/** What Enter does, which is true only while the cursor is on the step's square. */
	readonly prompt?: string;
	/** Marks the tip, and its reason, on the board. */
	draw?(scene: Scene): void;
	/** Where the cursor goes, and what Enter does there. It is missing while the coach searches. */
	readonly step?: {readonly square: Square; readonly does: 'play' | 'cross' | 'next-tip' | 'undo'};
}

export interface PlayContext<Analysis> {
	readonly cursor: Square;
	readonly coaching: CoachOptions;
	readonly analysis: Analysis;
	readonly tip: Tip | undefined;
	readonly stats: GameStats;
}

/** Where a game went wrong. `keep` counts the moves before that, if it did go wrong. */
export interface LosingMove {
	readonly keep: number | undefined;
	readonly sentence: string;
}

export interface BestReplay {
	readonly algorithm: Algorithm;
	readonly fixed: readonly Square[];
	/** How many squares it shares with the player's game, if the two differ. */
	readonly fork: number | undefined;
}

/** How a game is played. */
export interface GameRules {
	/** Why `square` cannot be played, or `undefined` if it can. */
	refusal(position: Position, square: Square): string | undefined;
	/** The squares worth playing, row by row. */
	legalSquares(position: Position): Square[];
	isOver(position: Position): boolean;
	/** Whether a dealt puzzle is solved. A game can be over without being solved. */
	isSolved(position: Position): boolean;
	/** What the solver should search from this game, or the reason why it cannot. */
	searchProblem(position: Position, cursor: Square): Result<Problem, string>;
}

/** The help that a player can get. A hint that needs a search asks the coach for it. */
export interface GameHints<Analysis> {
	/** What is shown without the player asking, such as the goal. */
	analyse(position: Position, coach: Coach, coaching: CoachOptions): Analysis;
	/** `asked` counts the tips asked for in this position, starting at 1. */
	tip(position: Position, coach: Coach, asked: number): Tip;
	/** Where the game went wrong. Returns `undefined` while the coach is searching. */
	findLosingMove(position: Position, coach: Coach): LosingMove | undefined;
}

/** Everything that is shown or said about a game. */
export interface GameDisplay<Analysis = unknown, Event extends SearchEvent = SearchEvent> {
	// The tabs, the menu and the help.
	readonly title: string;
	/** The heading of a free game. */
	readonly fullTitle: string;
	/** One line for the menu about a free game, and one about a dealt puzzle. */
	readonly blurb: string;
	readonly dealBlurb: string;
	/** The rule in two sentences, and then more about goals and puzzles. */
	readonly rules: readonly string[];
	readonly legend: ReadonlyArray<readonly [mark: SquareMark, meaning: string, label?: string]>;
	/** A small board that shows the rules. */
	readonly diagram: {readonly scene: Scene; readonly caption: string} | undefined;

	// A game.
	/** What a dealt puzzle asks the player to do. */
	task(position: Position): string;
	/** The length of the longest label on a board of this size. */
	labelWidth(size: number): number;
	showPosition(position: Position, context: PlayContext<Analysis>): ScreenContent;
	/** For a screen reader: the last move, the position as a clause, and any further sentences. */
	describe(position: Position): {lastMove: string | undefined; clause: string; more: string[]};
	/** The board as plain text. */
	print(position: Position): string;
	/** The flags that open this position again, apart from its size. */
	flags(position: Position): Record<string, string | undefined>;

	// A search.
	/** What the search has found so far, such as `Solutions: 4`. */
	headline(frame: SearchFrame<Event>): string;
	/** How many complete walks or boards it has tried, unless the headline already says so. */
	describeLeafCount(frame: SearchFrame<Event>): string | undefined;
	listSolutions(frame: SearchFrame<Event>): SolutionList;
	/** Explains a word that is used of a plain board's solutions, if one needs it. */
	readonly solutionsRemark: string | undefined;
	/** The result of a finished search. */
	conclusion(problem: Problem, frame: SearchFrame<Event>): Span[];
	compare(problem: Problem, allStats: readonly SearchStats[], coach: Coach): Comparison;
}

/** `Analysis` is the data that the hints compute and the display shows. */
export interface Game<Analysis = unknown> {
	readonly rules: GameRules;
	readonly hints: GameHints<Analysis>;
	readonly display: GameDisplay<Analysis>;
	readonly solver: Solver;

	/** Only for a game in which one piece walks, as the knight does. It has personal bests. */
	readonly walking?: {
		/** The legal moves that the cursor points to. */
		movesTowards(position: Position, cursor: Square): Square[];
		pieceSquare(position: Position): Square | undefined;
		/** The score of a finished game. */
		score(position: Position): number;
		/** The goal from a start, such as `32` or `32+`. */
		describeGoal(size: number, start: Square, coach: Coach): string;
		/** The best walk from this game's start. Returns `undefined` while the coach is searching. */
		bestReplay(position: Position, coach: Coach): BestReplay | undefined;
	};

	/** Only for a game in which pieces are placed freely, as queens are. It accepts pasted boards. */
	readonly placing?: {
		toggleCross(position: Position, square: Square): Result<Position, string>;
		/** Why a square that the rules allow cannot be played once the game is over. */
		refusalWhenOver(position: Position, square: Square): string | undefined;
		/** The same position with a limited number of moves, because such a game has no last move. */
		shorten(position: Position): Position;
	};
}

/** The game after these moves, or the reason why one of them is refused. */
export function playMoves(
	{rules, placing}: Game,
	position: Position,
	squares: readonly Square[],
): Result<Position, string> {
	const moves = [...position.moves];
	for (const square of squares) {
		const reason = rules.refusal({...position, moves}, square);
		if (reason) return refuse(reason);
		moves.push(square);
	}
	const crosses = position.crosses.filter(cross => !includesSquare(squares, cross));
	const played = {...position, moves, crosses};
	return accept(placing?.shorten(played) ?? played);
}

/** Why no puzzle of this level and kind is dealt on this size, if none is. */
export function explainDealRefusal(
	game: GameName,
	request: Omit<DealRequest, 'seed'>,
): string | undefined {
	if (canDeal(game, request)) return undefined;
	const {size, level, kind} = request;
	const {min, max} = DEALERS[game][kind].sizes[level];
	return `The ${kind === 'holes' ? 'puzzles of holes' : `${level} puzzles`} come in sizes ${min} to ${max}, not ${size}`;
}
