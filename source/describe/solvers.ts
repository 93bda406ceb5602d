/** Each game's algorithms, and how to describe and draw them, for the screen and the commands. */
import {countOpenSquares, openSquares, hasHoles, type Board} from '../engine/board.ts';
import {ALGORITHMS} from '../engine/algorithms.ts';
import type {GameName} from '../engine/games.ts';
import {DEFAULT_KNIGHT_SIZE, extendWalk} from '../engine/knight/rules.ts';
import {attackingPairs, DEFAULT_QUEENS_SIZE} from '../engine/queens/rules.ts';
import {accept, refuse, type Result} from '../engine/result.ts';
import type {SearchFrame} from '../engine/search/run.ts';
import type {Algorithm, Problem, Search, SearchEvent} from '../engine/search/search.ts';
import type {Square} from '../engine/square.ts';
import {explainAttack, explainRefusal} from './reasons.ts';
import {knightSearchScene, movesScene} from './scenes/knight.ts';
import {queensScene, queensSearchScene} from './scenes/queens.ts';
import type {Scene} from './scenes/scene.ts';
import {describeKnightEvent, describeQueensEvent} from './steps.ts';
import {knightAnswerKey} from './tips/knight.ts';
import {queensAnswerKey} from './tips/queens.ts';
import type {AnswerLine} from './tips/explanation.ts';
import {formatSize, plural} from './words.ts';

export interface Solver {
	readonly name: GameName;
	readonly piece: 'knight' | 'queen';
	readonly algorithms: readonly Algorithm[];
	readonly defaultSize: number;
	/** The flag, or the option, that gives its position. */
	readonly positionName: 'place' | 'moves';
	/** Turns a position into a problem to search, or says why it cannot be searched. */
	problem(position: Problem): Result<Problem, string>;
	/** The most pieces that a board could hold. */
	mostPieces(board: Board): number;

	title(size: number): string;
	/** The whole rule in a sentence or two, to stand beside a board. */
	rule(board: Board, isPuzzle: boolean): string;
	/** What a `solution` event reports, as a noun that can be counted. */
	readonly solutionName: string;
	/** The words before a list of the pieces' squares, such as `Queens stand on`. */
	readonly piecesIntro: string;
	/** What to say of the solution that a finished search leaves on the board. */
	describeLast(frame: SearchFrame): string;
	/** Describes an event in words, for the log and for `trace`. */
	describeEvent(event: SearchEvent): string;
	/** The board after `event`: the pieces, what happened, and the heuristic's numbers. */
	scene(
		search: Search,
		pieces: readonly Square[],
		event: SearchEvent | undefined,
		dealt?: number,
	): Scene;
	/** The board with no search. Here and in `scene`, the first `dealt` pieces were dealt. */
	positionScene(position: Problem, dealt: number): Scene;
	/** The tips that solve a position, in order, followed by a line for the final position. */
	answerKey(position: Problem, dealt: number): Iterable<AnswerLine>;
}

/** A search, with the `Solver` that describes and draws it. */
export interface GameSearch extends Search {
	readonly solver: Solver;
}

export const SOLVERS: Record<GameName, Solver> = {
	queens: {
		name: 'queens',
		piece: 'queen',
		algorithms: ALGORITHMS.queens,
		defaultSize: DEFAULT_QUEENS_SIZE,
		positionName: 'place',
		problem(position) {
			const [attack] = attackingPairs(position.fixed);
			return attack
				? refuse(`${explainAttack(attack)}, so no search can keep both: leave one out`)
				: accept(position);
		},
		mostPieces: ({size}) => size,
		title: size => plural(size, 'queen'),
		rule: board =>
			`Put one queen in every row. No two may share a row, a column or a diagonal${hasHoles(board) ? ', even across a hole' : ''}.`,
		solutionName: 'solution',
		piecesIntro: 'Queens stand on',
		describeLast: ({solutions}) =>
			solutions > 1 ? `The last of ${plural(solutions, 'solution')}` : 'The one solution found',
		describeEvent: describeQueensEvent,
		scene: queensSearchScene,
		positionScene: ({fixed, ...board}, dealt) => queensScene(board, fixed, fixed.slice(0, dealt)),
		answerKey: queensAnswerKey,
	},
	knight: {
		name: 'knight',
		piece: 'knight',
		algorithms: ALGORITHMS.knight,
		defaultSize: DEFAULT_KNIGHT_SIZE,
		positionName: 'moves',
		problem({fixed, ...board}) {
			const moves = fixed.length > 0 ? fixed : openSquares(board).slice(0, 1);
			const walk = extendWalk({...board, path: []}, moves);
			return walk.ok ? accept({...board, fixed: moves}) : refuse(explainRefusal(walk.reason));
		},
		mostPieces: countOpenSquares,
		title: size => `The knight's walk on ${formatSize(size)}`,
		rule: (board, isPuzzle) =>
			isPuzzle && hasHoles(board)
				? 'Visit every square once, in L-shaped leaps, and never turn back (by more than 90 degrees). Only the last square may be a dead end.'
				: 'Visit as many squares as you can, in L-shaped leaps. Never land on a square twice, and never turn back (by more than 90 degrees).',
		solutionName: 'record walk',
		piecesIntro: 'The knight visits',
		describeLast: ({pieces}) => `The longest walk: ${plural(pieces.length, 'square')}`,
		describeEvent: describeKnightEvent,
		scene: knightSearchScene,
		positionScene: ({fixed, ...board}, dealt) => movesScene({...board, path: fixed}, dealt),
		answerKey: knightAnswerKey,
	},
};
