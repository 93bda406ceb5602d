/** What the queens' game shows while it is played. */
import {formatSquare} from '../../../engine/notation.ts';
import {studyCompletions} from '../../../engine/queens/completions.ts';
import {attackingPairs, attackOn, isSolved, type Attack} from '../../../engine/queens/rules.ts';
import {includesSquare, type Square} from '../../../engine/square.ts';
import {explainAttack, explainAttacked} from '../../../text/reasons.ts';
import {formatNumber, formatSize, plural} from '../../../text/words.ts';
import type {Answer, Coach} from '../coach.ts';
import {dealtMoves, type Game} from '../game.ts';
import type {PlayContext} from '../puzzle.ts';
import type {Scene} from '../scene.ts';
import {span, type Fact, type LogEntry, type Span, type View} from '../spans.ts';
import {queensOf, toggle} from './position.ts';
import {queensScene} from './scene.ts';

/** The largest board whose solutions are counted in the background, in a few seconds at most. */
const MAX_COUNTED_SIZE = 16;

/** A search this short takes no time, and is enough to exhaust the boards that have no solution. */
function hasNoSolution(size: number): boolean {
	const {count, exact} = studyCompletions(size, [], 200);
	return exact && count === 0;
}

export const askForTip = (game: Game, coach: Coach): Answer<'queensTip'> | undefined =>
	coach.ask('queensTip', {size: game.size, queens: queensOf(game), pinned: dealtMoves(game)});

function completionsOf(answer: Answer<'completions'> | undefined): Span {
	if (!answer) return span('Looking for a completion…', 'muted');
	if (answer.count > 0) {
		return span(
			`Can be completed${answer.exact ? `: ${plural(answer.count, 'way')}` : ''}`,
			'accent',
		);
	}
	return answer.exact
		? span('Cannot be completed', 'warn')
		: span('No completion found yet', 'muted');
}

function figures(size: number, queens: readonly Square[], coach: Coach): [Fact, ...Fact[]] {
	const isCounted = size <= MAX_COUNTED_SIZE;
	const total = isCounted ? coach.ask('total', {size}, true) : undefined;
	const completions =
		queens.length === 0 && total !== undefined
			? {count: total, exact: true}
			: coach.ask('completions', {size, queens});
	const outlook = {
		left: isSolved(size, queens) ? span('Complete', 'good') : completionsOf(completions),
	};
	if (!isCounted) return [outlook];
	const figure = total === undefined ? 'counting…' : formatNumber(total);
	return [outlook, {left: span(`Total for ${formatSize(size)}: ${figure}`, 'muted')}];
}

function factsOf(
	game: Game,
	queens: Square[],
	conflicts: Attack[],
	{coach, showFigures}: PlayContext,
): Fact[] {
	const {size, deal} = game;
	const [outlook, total] = showFigures ? figures(size, queens, coach) : [];
	const tone = conflicts.length > 0 ? 'bad' : queens.length === size ? 'good' : 'accent';
	const puzzle = deal && span(`Puzzle ${deal.seed}`, 'muted');
	return [
		{
			left: span(`Queens: ${queens.length} of ${size}`, 'strong'),
			right: conflicts.length > 0 ? span(plural(conflicts.length, 'conflict'), 'bad') : puzzle,
		},
		outlook,
		{bar: Math.min(queens.length, size), of: size, tone} as const,
		total,
	].filter(fact => fact !== undefined);
}

function logOf({moves, deal}: Game): LogEntry[] {
	let queens: Square[] = [];
	return moves.map((square, index) => {
		const name = formatSquare(square);
		const lead = String(index + 1).padStart(Math.max(2, String(moves.length).length));
		const lifts = includesSquare(queens, square);
		queens = toggle(queens, square);
		if (lifts) return {lead, ...span(`lift ${name}`, 'undo')};
		if (index < (deal?.count ?? 0)) return {lead, ...span(`dealt ${name}`, 'muted')};
		const attack = attackOn(queens, square);
		return {
			lead,
			...(attack
				? span(`put ${name}, attacked by ${formatSquare(attack.from)}`, 'bad')
				: span(`put ${name}`)),
		};
	});
}

function guidance(game: Game, queens: readonly Square[], cursor: Square): Span {
	const name = formatSquare(cursor);
	if (includesSquare(dealtMoves(game), cursor)) {
		return span(`The queen on ${name} is pinned.`, 'muted');
	}
	if (includesSquare(queens, cursor)) return span(`Enter lifts the queen from ${name}.`, 'muted');
	const attack = attackOn(queens, cursor);
	return attack
		? span(`${explainAttacked(attack)}.`, 'muted')
		: span(`Enter puts a queen on ${name}.`);
}

/** Marks the tip on the scene, and says it in words. */
function showTip(game: Game, coach: Coach, scene: Scene): Span {
	const answer = askForTip(game, coach);
	if (!answer) return span('Looking for a good move…', 'muted');
	if (!answer.tip) {
		return span('No tip: the search found no completion in the time it has.', 'warn');
	}
	const {kind, square} = answer.tip;
	scene.put(square, {mark: kind === 'lift' ? 'tip-lift' : 'tip'});
	return span(
		`Tip: ${kind === 'lift' ? 'lift the queen from' : 'put a queen on'} ${formatSquare(square)}.`,
		'accent',
	);
}

export function viewQueens(game: Game, context: PlayContext): View {
	const {size} = game;
	const queens = queensOf(game);
	const conflicts = attackingPairs(queens);
	const scene = queensScene(size, queens, dealtMoves(game));

	function status(): Span[] {
		if (isSolved(size, queens)) {
			return [span('Solved!', 'good'), span(`${plural(size, 'queen')}, and none attacks another.`)];
		}
		if (hasNoSolution(size)) {
			return [
				span(`No solution exists on ${formatSize(size)}.`, 'warn'),
				span('Press s to see why.', 'muted'),
			];
		}
		if (context.showTip) return [showTip(game, context.coach, scene)];
		const latest = conflicts.at(-1);
		return [
			...(latest ? [span(`${explainAttack(latest)}.`, 'bad')] : []),
			guidance(game, queens, context.cursor),
		];
	}

	return {
		scene,
		status: status(),
		facts: factsOf(game, queens, conflicts, context),
		log: logOf(game),
	};
}
