/** The queens' tips: in a graded puzzle the next deduction with its reason, and otherwise a move. */
import {formatColumn, formatSquare} from '../../../engine/notation.ts';
import type {Lane} from '../../../engine/queens/candidates.ts';
import type {Deduction} from '../../../engine/queens/deduction.ts';
import {gradedTipFor, type GradedTip, type MoveTip} from '../../../engine/queens/tip.ts';
import {Scene} from '../../../text/scenes/scene.ts';
import type {Coach} from '../coach.ts';
import {dealtMoves, type Game} from '../game.ts';
import type {Tip} from '../puzzle.ts';
import {span} from '../spans.ts';
import {queensOf} from './position.ts';

/** A deduction takes no search, so only the other kind of tip waits for the coach. */
function askForTip(game: Game, coach: Coach): {tip: GradedTip | MoveTip | undefined} | undefined {
	const [queens, pinned] = [queensOf(game), dealtMoves(game)];
	const tip = game.deal?.level && gradedTipFor(game.size, queens, pinned, game.crosses);
	return tip ? {tip} : coach.ask('queensTip', {size: game.size, queens, pinned});
}

const nameOf = ({kind, index}: Lane) => `${kind} ${kind === 'row' ? index : formatColumn(index)}`;

/** A square that is attacked has a dot. One that is crossed out, or would be lost, has a cross. */
function markLane(scene: Scene, {kind, index}: Lane): void {
	for (let along = 0; along < scene.size; along++) {
		const square = kind === 'row' ? {row: index, col: along} : {row: along, col: index};
		const mark = scene.at(square)?.mark;
		scene.put(square, {mark: 'reason', label: mark === 'attacked' ? '·' : '×'});
	}
}

function showDeduction(deduction: Deduction, scene: Scene): string {
	const {square, lane} = deduction;
	const name = formatSquare(square);
	markLane(scene, lane);
	if (deduction.kind === 'place') {
		scene.put(square, {mark: 'tip'});
		return `${nameOf(lane)} has one safe square left: put a queen on ${name}`;
	}
	scene.put(square, {mark: 'tip-cross'});
	const forced = deduction.forced.map((queen, index) => {
		scene.put(queen.square, {mark: 'supposed', label: String(index + 1)});
		return `${formatSquare(queen.square)} in ${nameOf(queen.lane)}`;
	});
	const first = forced.length > 0 ? `force ${forced.join(', then ')}, and ` : '';
	return `a queen on ${name} would ${first}leave ${nameOf(lane)} no safe square: cross it out with x`;
}

function show(tip: GradedTip | MoveTip, scene: Scene): string {
	if ('lane' in tip) return showDeduction(tip, scene);
	const name = formatSquare(tip.square);
	const [mark, words] = (
		{
			place: ['tip', `put a queen on ${name}`],
			lift: ['tip-lift', `lift the queen from ${name}`],
			uncross: ['tip-cross', `nothing rules ${name} out: clear its cross with x`],
		} as const
	)[tip.kind];
	scene.put(tip.square, {mark});
	return words;
}

export function tipForQueens(game: Game, coach: Coach): Tip {
	const answer = askForTip(game, coach);
	if (!answer) return {sentences: [span('Looking for a good move…', 'muted')]};
	const {tip} = answer;
	if (!tip) {
		return {
			sentences: [span('No tip: the search found no completion in the time it has.', 'warn')],
		};
	}
	return {
		sentences: [span(`Tip: ${show(tip, new Scene(game.size))}.`, 'accent')],
		draw: scene => void show(tip, scene),
		step: {
			square: tip.square,
			does: tip.kind === 'cross' || tip.kind === 'uncross' ? 'cross' : 'play',
		},
	};
}
