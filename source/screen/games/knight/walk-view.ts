/** What the knight's game shows while it is played. */
import {countOpenSquares, hasHoles, isHole} from '../../../engine/board.ts';
import {
	isFinished,
	isWellDone,
	legalMoves,
	listLinks,
	movesPassingOver,
	findRefusal,
	type Walk,
} from '../../../engine/knight/rules.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {sameSquare, type Square} from '../../../engine/square.ts';
import {explainRefusal, FINISHED, describeVerdict} from '../../../describe/reasons.ts';
import {movesScene} from '../../../describe/scenes/knight.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import {joinWithAnd, joinWithOr, plural} from '../../../describe/words.ts';
import type {Position} from '../position.ts';
import type {PersonalBest, PlayContext, GameStats} from '../game.ts';
import {span, type Fact, type LogEntry, type Span, type ScreenContent} from '../content.ts';
import {describeWin, statsFacts, winBanner} from '../describe-stats.ts';
import type {WalkAnalysis} from './hints.ts';
import {describePuzzleResult, toWalk} from './goal.ts';
import {formatTotal, type WalkEstimate} from './estimate.ts';

function liveFact(estimate: WalkEstimate | undefined): Fact {
	if (!estimate) return {left: span('Looking for the best walk…', 'muted')};
	if (estimate.proven) return {left: span(`Best possible: ${estimate.squares}`, 'accent')};
	return {
		left: span(`Best found: ${estimate.squares}`, 'accent'),
		right: span(estimate.searching ? 'searching…' : `at most ${estimate.upperBound}`, 'muted'),
	};
}

function bestFact({unaided = 0, assisted = 0}: PersonalBest): Fact {
	if (unaided === 0) return {left: span(`Your best: ${assisted} (assisted)`)};
	const right = assisted > unaided ? span(`${assisted} assisted`, 'muted') : undefined;
	return {left: span(`Your best: ${unaided}`), right};
}

function buildFacts(
	position: Position,
	context: PlayContext<WalkAnalysis>,
	isWon: boolean,
): Fact[] {
	const {analysis, coaching, stats} = context;
	const walk = toWalk(position);
	const {path} = walk;
	const goal = coaching.hasGoal ? analysis.goal : undefined;
	const facts: Array<Fact | false | undefined> = [
		{
			left: span(`Squares: ${path.length}`, 'strong'),
			right: coaching.hasGoal ? span(`Goal: ${formatTotal(goal)}`, 'accent') : undefined,
		},
		{
			bar: path.length,
			of: goal?.squares ?? countOpenSquares(walk),
			tone: (position.deal ? isWon : isWellDone(walk)) ? 'good' : 'accent',
		},
		coaching.isLive && !isFinished(walk) && liveFact(analysis.live),
		...(isWon
			? [winBanner(position.deal ? 'Solved!' : 'Goal reached!', stats)]
			: statsFacts(stats)),
		stats.best && bestFact(stats.best),
	];
	return facts.filter(fact => !!fact);
}

function buildLog({size, moves, deal}: Position): LogEntry[] {
	const entry = (step: number, words: Span): LogEntry => ({
		lead: String(step).padStart(String(size * size - 1).length),
		link: {type: 'go-back', keep: step + 1},
		...words,
	});
	const dealt = deal?.count ?? 0;
	return moves.flatMap((square, step) => {
		const from = moves[step - 1];
		const name = formatSquare(square);
		if (step < dealt) return [];
		return entry(step, span(`${from ? `${formatSquare(from)} →` : 'start'} ${name}`));
	});
}

/** How a finished free walk compares with its goal. */
function compareWithGoal({moves}: Position, goal: WalkEstimate, stats: GameStats): Span[] {
	const yours = plural(moves.length, 'square');
	const goalWords = `the best ${goal.proven ? 'possible' : 'found'} from ${formatSquare(moves[0]!)}`;
	if (goal.squares > moves.length) {
		return [
			span(`${yours}; ${goalWords} is ${goal.squares}.`),
			span('Press b to see that walk.', 'accent'),
		];
	}
	return goal.searching ? [] : [span(`${yours}: ${goalWords}.`, 'good'), ...describeWin(stats)];
}

function describeEnding(
	position: Position,
	context: PlayContext<WalkAnalysis>,
	isWon: boolean,
): Span[] {
	const {analysis, stats} = context;
	const walk = toWalk(position);
	if (!position.deal) {
		return [
			span(FINISHED, 'strong'),
			span(describeVerdict(walk), isWellDone(walk) ? 'good' : 'warn'),
			...(analysis.goal ? compareWithGoal(position, analysis.goal, stats) : []),
		];
	}
	if (isWon) return describeWin(stats);
	return [
		span(`${describePuzzleResult(position)}.`, 'warn'),
		span('No move is left.'),
		span('u takes one back, and r restarts.', 'accent'),
	];
}

/** Marks the move that Enter would play, and returns the status text for the cursor's square. */
function describeCursor(walk: Walk, cursor: Square, scene: Scene): Span[] {
	if (walk.path.length === 0) {
		const name = formatSquare(cursor);
		const hint = isHole(walk, cursor) ? `${name} is a hole` : `Enter puts the knight on ${name}`;
		return [span(`Choose where to start: ${hint}.`)];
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
		return [span(`Keep moving the cursor, to ${joinWithOr(ahead.map(formatSquare))}.`)];
	}
	return [
		span(
			`${plural(length, 'legal move')}: move the cursor to one with the arrows, and press Enter.`,
		),
	];
}

/** Among holes it is hard to see which squares are a leap apart, so the cursor's square says. */
function describeLinks(position: Position, cursor: Square): Span[] {
	const walk = toWalk(position);
	const refusal = findRefusal(walk, cursor)?.kind;
	if (!position.deal || !hasHoles(walk) || refusal === 'hole' || refusal === 'visited') return [];
	const links = listLinks(walk, cursor).map(formatSquare);
	const words = links.length > 0 ? joinWithAnd(links) : 'no square that is left';
	return [span(`${formatSquare(cursor)} is a leap from ${words}.`, 'muted')];
}

export function showWalk(position: Position, context: PlayContext<WalkAnalysis>): ScreenContent {
	const {cursor, tip, analysis} = context;
	const walk = toWalk(position);
	const log = buildLog(position);
	if (!isFinished(walk)) {
		const scene = movesScene(walk, position.deal?.count, false);
		tip?.draw?.(scene);
		const prompt = tip?.step && sameSquare(tip.step.square, cursor) ? tip.prompt : undefined;
		const status = tip
			? [...tip.sentences, ...(prompt ? [span(prompt)] : [])]
			: [...describeCursor(walk, cursor, scene), ...describeLinks(position, cursor)];
		return {scene, status, facts: buildFacts(position, context, false), log};
	}

	const {goal} = analysis;
	const isWon = goal?.squares === walk.path.length && !goal.searching;
	return {
		// A solved puzzle shows its given moves too.
		scene: movesScene(walk, isWon ? 0 : position.deal?.count, goal ? isWon : isWellDone(walk)),
		hasWholePath: true,
		status: describeEnding(position, context, isWon),
		facts: buildFacts(position, context, isWon),
		log,
	};
}
