import type {Square} from '../../engine/square.ts';
import type {Scene} from '../scenes/scene.ts';

/** One tip, in words and as marks on the board, for the screen, answer keys and pictures. */
export interface Explanation {
	/** A clause: the caller makes a sentence of it. */
	readonly words: string;
	readonly draw: (scene: Scene) => void;
}

/** A tip about one of the knight's legal moves. With `go-on`, the next tip is about the same move. */
export interface KnightTip extends Explanation {
	readonly square: Square;
	readonly does: 'play' | 'rule-out' | 'go-on';
}

/** A line of an answer key, with its board: a tip or, on the last line, the outcome. */
export interface AnswerLine {
	readonly words: string;
	readonly scene: Scene;
	readonly pieces: readonly Square[];
}

export function toAnswerLine(
	scene: Scene,
	pieces: readonly Square[],
	{words, draw}: Explanation,
): AnswerLine {
	draw(scene);
	return {words, scene, pieces};
}
