/**
 * A search as a quiz. Its moves are its placements and its backtracks, and a turn is the steps from
 * one move to the next. Each algorithm says for itself why any other answer is wrong.
 */
import {formatSquare} from '../notation.ts';
import {includesSquare, sameSquare, type Square} from '../square.ts';
import type {Algorithm, Objection, Search, SearchEvent, SearchState} from './search.ts';
import {snapshot} from './snapshot.ts';

export const isMove = ({kind}: SearchEvent): boolean => kind === 'place' || kind === 'backtrack';

export interface Turn {
	/** The step at which the search waits, and its state there, which nothing may change. */
	readonly step: number;
	readonly state: SearchState;
	/** The move that it will make, or else its end, and the same two things after that. */
	readonly move: SearchEvent;
	readonly after: {readonly step: number; readonly state: SearchState};
}

export function turnAt(algorithm: Algorithm, step: number, state: SearchState): Turn {
	const ahead = snapshot(state);
	for (let steps = 1; ; steps++) {
		const move = algorithm.step(ahead);
		if (isMove(move) || move.kind === 'end') {
			return {step, state, move, after: {step: step + steps, state: ahead}};
		}
	}
}

/** The same turn, waiting one step later, unless that step is its move. */
export function stepInto(algorithm: Algorithm, turn: Turn): Turn {
	if (turn.after.step === turn.step + 1) return turn;
	const state = snapshot(turn.state);
	algorithm.step(state);
	return {...turn, step: turn.step + 1, state};
}

export const takenBack = (square: Square): Objection<never> => ({
	mistake: 'a square that was tried already',
	clause: `${formatSquare(square)} was tried and taken back`,
});

export const outOfOrder = (clause: string): Objection<never> => ({
	mistake: 'a square out of order',
	clause,
});

/** What is wrong with an answer, if anything. An empty square places, and the newest piece lifts. */
export function objectionTo(
	{algorithm: {tree}, problem}: Search,
	{state, move}: Turn,
	square: Square,
): Objection | undefined {
	if (sameSquare(square, move.square!)) return undefined;
	const name = formatSquare(square);
	if (!includesSquare(state.pieces, square)) return tree!.whyNotPlace(state, square, move.square!);
	const mistake = 'lifting the wrong piece';
	if (includesSquare(problem.fixed, square)) {
		return {mistake, clause: `${name} was taken before the search began, and stays so`};
	}
	return sameSquare(square, state.pieces.at(-1)!)
		? {mistake: 'going back too soon', clause: tree!.whyNotLift(state)}
		: {mistake, clause: `${name} is taken, and only the newest piece can be lifted`};
}
