/** What the knight's game shows while it is played. */
import {
	isFinished,
	isWellDone,
	legalMoves,
	movesPassingOver,
	findRefusal,
	countSteps,
	listTurnsBack,
	squaresForWellDone,
	type Walk,
} from '../../../engine/knight/rules.ts';
import {formatSquare} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import {explainRefusal, FINISHED, describeVerdict} from '../../../describe/reasons.ts';
import {movesScene} from '../../../describe/scenes/knight.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import {joinWithOr, plural} from '../../../describe/words.ts';
import type {Game} from '../game.ts';
import type {PersonalBest, PlayContext, Standing} from '../puzzle.ts';
import {span, type Fact, type LogEntry, type Span, type View} from '../spans.ts';
import {afterWin, standingFacts, winBanner} from '../standing.ts';
import type {WalkFigures} from './adviser.ts';
import {puzzleEnding, walkOf} from './goal.ts';
import {formatTotal, type Outlook} from './outlook.ts';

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
	const {figures, coaching, standing} = context;
	const walk = walkOf(game);
	const {size, path} = walk;
	const goal = coaching.hasGoal ? figures.goal : undefined;
	const facts: Array<Fact | false | undefined> = [
		{
			left: span(`Squares: ${path.length}`, 'strong'),
			right: coaching.hasGoal ? span(`Goal: ${formatTotal(goal)}`, 'accent') : undefined,
		},
		{
			bar: path.length,
			of: goal?.squares ?? size * size,
			pass: game.deal ? undefined : squaresForWellDone(size),
			passLabel: `well done: ${squaresForWellDone(size)}`,
			endLabel: goal ? 'goal' : 'board',
			tone: (game.deal ? isWon : isWellDone(walk)) ? 'good' : 'accent',
		},
		coaching.isLive && !isFinished(walk) && liveFact(figures.live),
		...(isWon
			? [winBanner(game.deal ? 'Solved' : 'Goal reached', standing)]
			: standingFacts(standing)),
		standing.best && bestFact(standing.best),
	];
	return facts.filter(fact => !!fact);
}

function logOf({size, moves, deal}: Game): LogEntry[] {
	const entry = (step: number, words: Span): LogEntry => ({
		lead: String(step).padStart(String(size * size - 1).length),
		link: {type: 'go-back', keep: step + 1},
		...words,
	});
	const dealt = deal?.count ?? 0;
	return moves.flatMap((square, step) => {
		const from = moves[step - 1];
		const name = formatSquare(square);
		if (step < dealt - 1) return [];
		if (step < dealt) return entry(step, span(`dealt, up to ${name}`, 'muted'));
		return entry(step, span(`${from ? `${formatSquare(from)} →` : 'start'} ${name}`));
	});
}

/** How a finished free walk compares with its goal. */
function comparison({moves}: Game, goal: Outlook, standing: Standing): Span[] {
	const yours = plural(moves.length, 'square');
	const rival = `the best ${goal.proven ? 'possible' : 'found'} from ${formatSquare(moves[0]!)}`;
	if (goal.squares > moves.length) {
		return [
			span(`${yours}; ${rival} is ${goal.squares}.`),
			span('w goes back.', 'accent'),
			span('b replays it.', 'accent'),
		];
	}
	return goal.searching
		? []
		: [span(`Goal reached! ${yours}: ${rival}.`, 'good'), ...afterWin(standing)];
}

function ending(game: Game, context: PlayContext<WalkFigures>, isWon: boolean): Span[] {
	const {figures, standing} = context;
	const walk = walkOf(game);
	if (!game.deal) {
		return [
			span(FINISHED, 'strong'),
			span(describeVerdict(walk), isWellDone(walk) ? 'good' : 'warn'),
			...(figures.goal ? comparison(game, figures.goal, standing) : []),
		];
	}
	if (isWon) return [span('Solved!', 'good'), ...afterWin(standing)];
	return [
		span(`${puzzleEnding(game)}.`, 'warn'),
		span('No move is left.'),
		span('u takes one back, and r restarts.', 'accent'),
	];
}

/** A turn back first appears in the opening moves, so the crosses are explained only then. */
const OPENING_MOVES = 3;

function explainCrosses(game: Game): Span[] {
	if (game.moves.length > (game.deal?.count ?? 0) + OPENING_MOVES) return [];
	const words = 'A cross is a turn back: the knight may not turn more than a right angle.';
	return listTurnsBack(walkOf(game)).length > 0 ? [span(words, 'muted')] : [];
}

/** Marks the move that Enter would play, and returns the status text for the cursor's square. */
function guide(walk: Walk, cursor: Square, scene: Scene): Span[] {
	if (walk.path.length === 0) {
		return [span(`Choose where to start: Enter puts the knight on ${formatSquare(cursor)}.`)];
	}
	const ahead = movesPassingOver(walk, cursor);
	const [move, other] = ahead;
	if (move && !other) {
		scene.changeMark(move, 'aimed');
		return [span(`Enter leaps to ${formatSquare(move)}.`)];
	}
	const refusal = findRefusal(walk, cursor);
	if (refusal?.kind === 'turn-back') return [span(`${explainRefusal(refusal)}.`, 'muted')];
	const {length} = legalMoves(walk);
	if (other && ahead.length < length) {
		return [span(`This way: ${joinWithOr(ahead.map(formatSquare))}.`, 'muted')];
	}
	return [span(`${plural(length, 'legal move')}: choose with the arrows, or with n.`, 'muted')];
}

export function viewWalk(game: Game, context: PlayContext<WalkFigures>): View {
	const {cursor, tip, figures} = context;
	const walk = walkOf(game);
	const history = {log: logOf(game), logTitle: `Steps: ${countSteps(walk)}`};
	if (!isFinished(walk)) {
		const scene = movesScene(walk, game.deal?.count, false);
		tip?.draw?.(scene);
		const status = tip?.sentences ?? [...guide(walk, cursor, scene), ...explainCrosses(game)];
		return {scene, status, facts: factsOf(game, context, false), ...history};
	}

	const {goal} = figures;
	const isWon = goal?.squares === walk.path.length && !goal.searching;
	return {
		scene: movesScene(walk, game.deal?.count, goal ? isWon : isWellDone(walk)),
		status: ending(game, context, isWon),
		facts: factsOf(game, context, isWon),
		...history,
	};
}
