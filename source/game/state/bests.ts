import {formatSquare} from '../../engine/notation.ts';
import type {Game} from '../puzzles/game.ts';
import type {PersonalBest} from '../puzzles/puzzle.ts';
import type {Progress} from './state.ts';

type Bests = Progress['bests'];

/** A game's size and first square, such as `6 A0`. */
export const startOf = ({size, moves: [first]}: Game): string | undefined =>
	first && `${size} ${formatSquare(first)}`;

const higher = (a = 0, b = 0) => Math.max(a, b) || undefined;

/** The higher score for every start in either list. */
export function mergeBests(ours: Bests, theirs: Bests): Bests {
	const merged: Record<string, PersonalBest> = {...ours};
	for (const [start, {unaided, assisted}] of Object.entries(theirs)) {
		merged[start] = {
			unaided: higher(unaided, ours[start]?.unaided),
			assisted: higher(assisted, ours[start]?.assisted),
		};
	}
	return merged;
}
