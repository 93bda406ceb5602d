import type {Square} from '../../engine/square.ts';
import type {Scene} from '../scenes/scene.ts';

/** A step of reasoning. The screen's tips, the answer keys and the pictures all show these. */
export interface Reason {
	/** A clause: the caller makes a sentence of it. */
	readonly words: string;
	readonly draw: (scene: Scene) => void;
}

/** A line of an answer key: a reason on the board that it is about or, at the end, the outcome. */
export interface KeyLine {
	readonly words: string;
	readonly scene: Scene;
	readonly pieces: readonly Square[];
}

export function keyLine(scene: Scene, pieces: readonly Square[], {words, draw}: Reason): KeyLine {
	draw(scene);
	return {words, scene, pieces};
}
