/** What the knight's game shows while it is played. */
import {
	isFinished,
	isWellDone,
	legalMoves,
	neighboursOf,
	refusalOf,
	stepsOf,
	wellDoneAt,
	type Walk,
} from '../../../engine/knight/rules.ts';
import {formatSquare} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import {explainRefusal, FINISHED, verdictOf} from '../../../text/reasons.ts';
import {plural} from '../../../text/words.ts';
import type {Coach} from '../coach.ts';
import type {PersonalBest, PlayContext} from '../puzzle.ts';
import type {Scene} from '../scene.ts';
import {span, type Fact, type LogEntry, type Span, type View} from '../spans.ts';
import {
	bestMove,
	losingStep,
	moveOutlooks,
	outlookFromStart,
	outlookOf,
	type Outlook,
} from './outlook.ts';
import {walkScene} from './scene.ts';

/** `32` when it is proven, `32+` when a longer walk has not been ruled out. */
const total = (outlook: Outlook | undefined): string =>
	outlook ? `${outlook.squares}${outlook.proven ? '' : '+'}` : '…';

function sceneOf(walk: Walk): Scene {
	const scene = walkScene(walk.size, walk.path, isFinished(walk) && isWellDone(walk));
	const knight = walk.path.at(-1);
	for (const square of knight ? neighboursOf(knight, walk.size) : []) {
		const refusal = refusalOf(walk, square);
		if (!refusal) scene.put(square, {mark: 'target'});
		else if (refusal.kind === 'turn-back') scene.put(square, {mark: 'turn-back'});
	}
	return scene;
}

function outlookFact(outlook: Outlook | undefined): Fact {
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

function factsOf(walk: Walk, {coach, showFigures, best}: PlayContext): Fact[] {
	const {size, path} = walk;
	const tone = isWellDone(walk) ? 'good' : 'accent';
	return [
		{
			left: span(`Steps: ${stepsOf(walk)}`, 'strong'),
			right: span(`Visited ${path.length} of ${size * size}`),
		},
		...(showFigures ? [outlookFact(outlookOf(walk, coach))] : []),
		{bar: path.length, of: size * size, goal: wellDoneAt(size), tone},
		...(best ? [bestFact(best)] : []),
	];
}

function logOf({size, path}: Walk, lostAt: number | undefined): LogEntry[] {
	return path.map((square, step) => {
		const from = path[step - 1];
		const text = `${from ? `${formatSquare(from)} →` : 'start'} ${formatSquare(square)}`;
		const lead = String(step).padStart(String(size * size - 1).length);
		return {lead, ...(step === lostAt ? span(`${text}  ← best lost here`, 'warn') : span(text))};
	});
}

function comparison(walk: Walk, coach: Coach, lostAt: number | undefined): Span[] {
	const best = outlookFromStart(walk, coach);
	if (!best) return [];
	const yours = plural(walk.path.length, 'square');
	const rival = `the best ${best.proven ? 'possible' : 'found'} from ${formatSquare(walk.path[0]!)}`;
	if (best.squares === walk.path.length) return [span(`${yours}: ${rival}.`, 'good')];
	const lost = lostAt === undefined ? '' : `, lost at step ${lostAt}`;
	return [span(`${yours}; ${rival} is ${best.squares}${lost}.`), span('b replays it.', 'accent')];
}

function guidance(walk: Walk, cursor: Square): Span[] {
	const name = formatSquare(cursor);
	if (walk.path.length === 0) {
		return [span(`Choose where to start: Enter puts the knight on ${name}.`)];
	}
	const refusal = refusalOf(walk, cursor);
	if (!refusal) return [span(`Enter moves the knight to ${name}.`)];
	if (refusal.kind === 'turn-back') return [span(`${explainRefusal(refusal)}.`, 'muted')];
	const moves = plural(legalMoves(walk).length, 'legal move');
	return [span(`${moves}: choose with the arrows, or with n.`, 'muted')];
}

/** Marks the best move on the scene, with what each move leaves, and says the same in words. */
function showTip(walk: Walk, coach: Coach, scene: Scene): Span[] {
	const best = bestMove(walk, coach);
	if (!best) return [span('Looking for the best move…', 'muted')];
	if (walk.path.length === 0) {
		scene.put(best, {mark: 'tip'});
		return [span(`Tip: start on ${formatSquare(best)}.`, 'accent')];
	}
	const moves = moveOutlooks(walk, coach);
	for (const {square, outlook} of moves) {
		scene.put(square, {mark: 'target', caption: total(outlook)});
	}
	scene.remark(best, 'tip');
	const totals = moves.map(({square, outlook}) => `${formatSquare(square)} ${total(outlook)}`);
	return [
		span(`Tip: ${formatSquare(best)}.`, 'accent'),
		span(`Best total by move: ${totals.join(', ')}.`),
	];
}

export function viewWalk(walk: Walk, context: PlayContext): View {
	const {coach, cursor, showFigures} = context;
	const scene = sceneOf(walk);
	const facts = factsOf(walk, context);
	if (!isFinished(walk)) {
		const status = context.showTip ? showTip(walk, coach, scene) : guidance(walk, cursor);
		return {scene, facts, log: logOf(walk, undefined), status};
	}
	const lostAt = showFigures ? losingStep(walk, coach) : undefined;
	const status = [
		span(FINISHED, 'strong'),
		span(verdictOf(walk), isWellDone(walk) ? 'good' : 'warn'),
		...(showFigures ? comparison(walk, coach, lostAt) : []),
	];
	return {scene, facts, log: logOf(walk, lostAt), status};
}
