/** What the knight's game shows while it is played. */
import {
	isFinished,
	isWellDone,
	legalMoves,
	movesBy,
	refusalOf,
	stepsOf,
	wellDoneAt,
	type Walk,
} from '../../../engine/knight/rules.ts';
import {formatSquare} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import {explainRefusal, FINISHED, verdictOf} from '../../../text/reasons.ts';
import type {Scene} from '../../../text/scenes/scene.ts';
import {oneOf, plural} from '../../../text/words.ts';
import type {Game} from '../game.ts';
import type {PersonalBest, PlayContext} from '../puzzle.ts';
import {span, type Fact, type LogEntry, type Span, type View} from '../spans.ts';
import {afterWin, winBanner} from '../winning.ts';
import type {WalkFigures} from './adviser.ts';
import {walkOf} from './goal.ts';
import {formatTotal, type Outlook} from './outlook.ts';
import {playScene} from './play-scene.ts';

function liveFact(outlook: Outlook | undefined): Fact {
	if (!outlook) return {left: span('Looking for the best walk…', 'muted')};
	if (outlook.proven) return {left: span(`Best possible: ${outlook.squares}`, 'accent')};
	return {
		left: span(`Best found: ${outlook.squares}`, 'accent'),
		right: span(outlook.searching ? 'searching…' : `at most ${outlook.upperBound}`, 'muted'),
	};
}

function bestFact({unaided = 0, assisted = 0}: PersonalBest): Fact {
	if (unaided === 0) return {left: span(`Your best: ${assisted} (assisted)`)};
	const right = assisted > unaided ? span(`${assisted} assisted`, 'muted') : undefined;
	return {left: span(`Your best: ${unaided}`), right};
}

function factsOf(game: Game, context: PlayContext<WalkFigures>, isWon: boolean): Fact[] {
	const {
		figures: {goal, live},
		coachLevel,
		best,
	} = context;
	const walk = walkOf(game);
	const {size, path} = walk;
	const hasGoal = coachLevel !== 'off';
	const facts: Array<Fact | false | undefined> = [
		{
			left: span(`Squares: ${path.length}`, 'strong'),
			right: hasGoal ? span(`Goal: ${formatTotal(goal)}`, 'accent') : span(`of ${size * size}`),
		},
		{
			bar: path.length,
			of: (hasGoal && goal?.squares) || size * size,
			pass: game.deal ? undefined : wellDoneAt(size),
			passLabel: `well done: ${wellDoneAt(size)}`,
			endLabel: hasGoal && goal ? 'goal' : 'board',
			tone: isWellDone(walk) ? 'good' : 'accent',
		},
		isWon && winBanner(game.deal ? 'Solved' : 'Goal reached', game),
		coachLevel === 'live' && !isFinished(walk) && liveFact(live),
		best && bestFact(best),
		game.assisted && !isWon && {left: span('assisted', 'muted')},
	];
	return facts.filter(fact => !!fact);
}

function logOf({size, moves, deal}: Game, lostAt: number | undefined): LogEntry[] {
	return moves.map((square, step) => {
		const from = moves[step - 1];
		const text = `${from ? `${formatSquare(from)} →` : 'start'} ${formatSquare(square)}`;
		const usual = step < (deal?.count ?? 0) ? span(`${text}  dealt`, 'muted') : span(text);
		return {
			lead: String(step).padStart(String(size * size - 1).length),
			link: {type: 'go-back', keep: step + 1},
			...(step === lostAt ? span(`${text}  ← best lost here`, 'warn') : usual),
		};
	});
}

/** How a finished walk compares with its goal. */
function comparison(game: Game, goal: Outlook, lostAt: number | undefined): Span[] {
	const yours = plural(game.moves.length, 'square');
	const from = game.deal ? 'in this puzzle' : `from ${formatSquare(game.moves[0]!)}`;
	const rival = `the best ${goal.proven ? 'possible' : 'found'} ${from}`;
	if (goal.squares === game.moves.length) {
		return goal.searching
			? []
			: [span(`Goal reached! ${yours}: ${rival}.`, 'good'), ...afterWin(game)];
	}
	const lost = lostAt === undefined ? '' : `, lost at step ${lostAt}`;
	return [
		span(`${yours}; ${rival} is ${goal.squares}${lost}.`),
		span('w goes back.', 'accent'),
		span('b replays it.', 'accent'),
	];
}

/** Marks the one move that Enter would play, and says what the cursor can do. */
function guide(walk: Walk, cursor: Square, scene: Scene): Span[] {
	if (walk.path.length === 0) {
		return [span(`Choose where to start: Enter puts the knight on ${formatSquare(cursor)}.`)];
	}
	const ahead = movesBy(walk, cursor);
	const [move, other] = ahead;
	if (move && !other) {
		scene.remark(move, 'aimed');
		return [span(`Enter leaps to ${formatSquare(move)}.`)];
	}
	const refusal = refusalOf(walk, cursor);
	if (refusal?.kind === 'turn-back') return [span(`${explainRefusal(refusal)}.`, 'muted')];
	const {length} = legalMoves(walk);
	if (other && ahead.length < length) {
		return [span(`This way: ${oneOf(ahead.map(formatSquare))}.`, 'muted')];
	}
	return [span(`${plural(length, 'legal move')}: choose with the arrows, or with n.`, 'muted')];
}

export function viewWalk(game: Game, context: PlayContext<WalkFigures>): View {
	const {
		cursor,
		tip,
		figures: {goal, lostAt},
	} = context;
	const walk = walkOf(game);
	const logTitle = `Steps: ${stepsOf(walk)}`;
	if (!isFinished(walk)) {
		const scene = playScene(game);
		tip?.draw?.(scene);
		const status = tip?.sentences ?? guide(walk, cursor, scene);
		return {
			scene,
			status,
			facts: factsOf(game, context, false),
			log: logOf(game, undefined),
			logTitle,
		};
	}

	const isWon = goal?.squares === walk.path.length && !goal.searching;
	return {
		scene: playScene(game, goal ? isWon : isWellDone(walk)),
		facts: factsOf(game, context, isWon),
		log: logOf(game, lostAt),
		logTitle,
		status: [
			span(FINISHED, 'strong'),
			span(verdictOf(walk), isWellDone(walk) ? 'good' : 'warn'),
			...(goal ? comparison(game, goal, lostAt) : []),
		],
	};
}
