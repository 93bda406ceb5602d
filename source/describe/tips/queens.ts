/** The queens' tips in words and on the board, and a whole chain of them as an answer key. */
import type {Board} from '../../engine/board.ts';
import {formatColumn, formatSquare} from '../../engine/notation.ts';
import {findCandidates, findBlockedLane, type RowOrColumn} from '../../engine/queens/candidates.ts';
import {
	nextDeduction,
	type CrossOutDeduction,
	type PlaceDeduction,
} from '../../engine/queens/deduction.ts';
import {attackingPairs} from '../../engine/queens/rules.ts';
import type {GradedTip, LiftTip, MoveTip} from '../../engine/queens/tip.ts';
import type {Problem} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import {explainAttack, explainAttacked} from '../reasons.ts';
import {markLane, markBlockedLane, queensScene} from '../scenes/queens.ts';
import {joinWithAnd, plural} from '../words.ts';
import {toAnswerLine, type AnswerLine, type Explanation} from './explanation.ts';

export const formatLane = ({kind, index}: RowOrColumn) =>
	`${kind} ${kind === 'row' ? index : formatColumn(index)}`;

const explainPlacing = ({square, lane}: PlaceDeduction): Explanation => ({
	words: `${formatLane(lane)} has one safe square left: put a queen on ${formatSquare(square)}`,
	draw(scene) {
		markLane(scene, lane);
		scene.put(square, {mark: 'tip'});
	},
});

function explainCrossing({square, forced, lane}: CrossOutDeduction): Explanation {
	const chain = forced.map(queen => `${formatSquare(queen.square)} in ${formatLane(queen.lane)}`);
	const first = chain.length > 0 ? `force ${chain.join(', then ')}, and ` : '';
	return {
		words: `a queen on ${formatSquare(square)} would ${first}leave ${formatLane(lane)} no safe square: cross it out`,
		draw(scene) {
			const supposed = [square, ...forced.map(queen => queen.square)];
			markBlockedLane(scene, supposed, lane);
			for (const [order, queen] of supposed.entries()) {
				scene.put(queen, {mark: 'supposed', label: order > 0 ? String(order) : undefined});
			}
		},
	};
}

/** Up to this many queens are named in a tip. More are only counted. */
const MAX_NAMED = 4;

function explainLifting({square, attack, kept}: LiftTip): Explanation {
	const others =
		kept.length > MAX_NAMED ? `${kept.length} of them` : joinWithAnd(kept.map(formatSquare));
	const reason = attack
		? explainAttacked(attack)
		: `no solution has ${kept.length > 0 ? `all these queens, but one has ${others}` : 'the queens as they stand'}`;
	return {
		words: `lift the queen from ${formatSquare(square)}: ${reason}`,
		draw: scene => scene.put(square, {mark: 'tip-lift'}),
	};
}

export function explainQueensTip(tip: GradedTip | MoveTip): Explanation {
	if ('lane' in tip) return tip.kind === 'place' ? explainPlacing(tip) : explainCrossing(tip);
	if (tip.kind === 'lift') return explainLifting(tip);
	const name = formatSquare(tip.square);
	const [mark, words] = (
		{
			place: ['tip', `put a queen on ${name}`],

			uncross: ['tip-cross', `nothing rules ${name} out: clear its cross`],
		} as const
	)[tip.kind];
	return {words, draw: scene => scene.put(tip.square, {mark})};
}

/** Says that the board is solved or cannot be completed, if either is known. */
function describeOutcome(board: Board, queens: Square[], crosses: Square[]): string | undefined {
	const {size} = board;
	const [attack] = attackingPairs(queens);
	if (attack) return `${explainAttack(attack)}, so the board cannot be completed`;
	if (queens.length === size) return `solved: ${plural(size, 'queen')}, and none attacks another`;
	const lane = findBlockedLane(findCandidates(board, queens, crosses));
	return lane && `${formatLane(lane)} has no safe square, so the board cannot be completed`;
}

export function* queensAnswerKey(
	{fixed, ...board}: Problem,
	dealt: number,
): Generator<AnswerLine, void> {
	const queens = [...fixed];
	const crosses: Square[] = [];
	for (;;) {
		const scene = queensScene(board, queens, fixed.slice(0, dealt), crosses);
		const outcome = describeOutcome(board, queens, crosses);
		const deduction = outcome ? undefined : nextDeduction(board, queens, crosses);
		if (!deduction) {
			const stuck = `the rules run out here, with ${queens.length} of ${plural(board.size, 'queen')} placed: the rest takes trial and error`;
			yield {words: outcome ?? stuck, scene, pieces: queens};
			return;
		}
		yield toAnswerLine(scene, [...queens], explainQueensTip(deduction));
		(deduction.kind === 'place' ? queens : crosses).push(deduction.square);
	}
}
