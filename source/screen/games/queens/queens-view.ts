/** What the queens' game shows while it is played. */
import {hasHoles, isHole, type Board} from '../../../engine/board.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {countCompletions} from '../../../engine/queens/completions.ts';
import {attackingPairs, attackOn, isSolved, type Attack} from '../../../engine/queens/rules.ts';
import {includesSquare, toggleSquare, type Square} from '../../../engine/square.ts';
import {explainAttack, explainAttacked} from '../../../describe/reasons.ts';
import {queensScene} from '../../../describe/scenes/queens.ts';
import {formatNumber, formatSize, plural, toSentence} from '../../../describe/words.ts';
import type {CoachAnswer} from '../coach.ts';
import {dealtMoves, type Position} from '../position.ts';
import type {PlayContext} from '../game.ts';
import {span, type Fact, type LogEntry, type Span, type ScreenContent} from '../content.ts';
import {describeWin, statsFacts, winBanner} from '../describe-stats.ts';
import type {QueensAnalysis} from './hints.ts';
import {placedQueens} from './position.ts';
import {formatLane} from '../../../describe/tips/queens.ts';
import {findBlockedLane, findCandidates} from '../../../engine/queens/candidates.ts';

/** This search is very short, but it is enough to finish the plain boards that have no solution. */
function hasNoSolution(board: Board): boolean {
	const {count, exact} = countCompletions(board, [], 200);
	return exact && count === 0;
}

function describeCompletions(answer: CoachAnswer<'completions'> | undefined): Span {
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

/** On an empty board, the ways to complete it are all of its solutions, so one figure is enough. */
function analysisFacts(
	{size}: Position,
	queens: Square[],
	{completions, total}: QueensAnalysis,
): Fact[] {
	if (completions && (queens.length > 0 || !total)) {
		return [{left: describeCompletions(completions.answer)}];
	}
	const figure = total?.answer === undefined ? 'counting…' : formatNumber(total.answer);
	return total ? [{left: span(`Solutions on ${formatSize(size)}: ${figure}`, 'muted')}] : [];
}

function buildFacts(
	position: Position,
	queens: Square[],
	conflicts: Attack[],
	context: PlayContext<QueensAnalysis>,
): Fact[] {
	const {size} = position;
	const isWon = isSolved(size, queens);
	const tone = conflicts.length > 0 ? 'bad' : isWon ? 'good' : 'accent';
	return [
		{
			left: span(`Queens: ${queens.length} of ${size}`, 'strong'),
			right: conflicts.length > 0 ? span(plural(conflicts.length, 'conflict'), 'bad') : undefined,
		},
		{bar: Math.min(queens.length, size), of: size, tone},
		...(isWon ? [winBanner('Solved!', context.stats)] : []),
		...analysisFacts(position, queens, context.analysis),
		...(isWon ? [] : statsFacts(context.stats)),
	];
}

function buildLog({moves, deal}: Position): LogEntry[] {
	let queens: Square[] = [];
	const given = deal?.count ?? 0;
	return moves.flatMap((square, index) => {
		const name = formatSquare(square);
		const lead = String(index + 1 - given).padStart(Math.max(2, String(moves.length).length));
		const lifts = includesSquare(queens, square);
		queens = toggleSquare(queens, square);
		const entry = {lead, link: {type: 'go-back', keep: index + 1}} as const;
		if (lifts) return {...entry, ...span(`lift ${name}`, 'undo')};
		if (index < given) return [];
		const attack = attackOn(queens, square);
		if (!attack) return {...entry, ...span(`put ${name}`)};
		return {...entry, ...span(`put ${name}, attacked by ${formatSquare(attack.from)}`, 'bad')};
	});
}

function describeCursor(position: Position, queens: readonly Square[], cursor: Square): Span {
	const name = formatSquare(cursor);
	if (isHole(position, cursor)) return span(`${name} is a hole.`, 'muted');
	if (includesSquare(dealtMoves(position), cursor)) {
		return span(`The queen on ${name} is given, so she stays.`, 'muted');
	}
	if (includesSquare(queens, cursor)) return span(`Enter lifts the queen from ${name}.`, 'muted');
	if (includesSquare(position.crosses, cursor)) {
		return span(`${name} is crossed out: x clears it.`, 'muted');
	}
	const attack = attackOn(queens, cursor);
	return attack
		? span(`${explainAttacked(attack)}.`, 'muted')
		: span(`Enter puts a queen on ${name}.`);
}

export function showQueens(
	position: Position,
	context: PlayContext<QueensAnalysis>,
): ScreenContent {
	const {size} = position;
	const queens = placedQueens(position);
	const conflicts = attackingPairs(queens);
	const scene = queensScene(position, queens, dealtMoves(position), position.crosses);
	const blocked =
		conflicts.length === 0 ? findBlockedLane(findCandidates(position, queens)) : undefined;
	context.tip?.draw?.(scene);

	function status(): Span[] {
		if (isSolved(size, queens)) {
			return [
				...(position.deal ? [] : [span(`${plural(size, 'queen')}, and none attacks another.`)]),
				...describeWin(context.stats),
			];
		}
		const completions = context.analysis.completions?.answer;
		const cannotComplete = completions?.exact && completions.count === 0;
		if ((cannotComplete && queens.length === 0) || hasNoSolution(position)) {
			return [
				span(
					`No solution exists on ${hasHoles(position) ? 'this board' : formatSize(size)}.`,
					'warn',
				),
				span('Press s to see why.', 'muted'),
			];
		}
		if (context.tip) return [...context.tip.sentences];
		if (blocked) {
			return [
				span(toSentence(`${formatLane(blocked)} has no safe square left`), 'warn'),
				span('Lift a queen, or press u to undo.'),
				describeCursor(position, queens, context.cursor),
			];
		}
		const latest = conflicts.at(-1);
		const isHopeless = !latest && cannotComplete;
		return [
			...(latest ? [span(`${explainAttack(latest)}.`, 'bad')] : []),
			...(isHopeless
				? [
						span(
							'No solution has the queens where they stand: u undoes, and t gives a tip.',
							'warn',
						),
					]
				: []),
			describeCursor(position, queens, context.cursor),
		];
	}

	return {
		scene,
		status: status(),
		facts: buildFacts(position, queens, conflicts, context),
		log: buildLog(position),
	};
}
