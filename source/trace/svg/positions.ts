/** Whole pictures of a board: a position, a tip about one, or a step of a search. */
import {listHoles} from '../../describe/reasons.ts';
import {formatSquare, formatSquares} from '../../engine/notation.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {Problem} from '../../engine/search/search.ts';
import type {Square} from '../../engine/square.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import {describeReview} from '../../describe/findings.ts';
import type {GameSearch, Solver} from '../../describe/solvers.ts';
import type {AnswerLine} from '../../describe/tips/explanation.ts';
import {joinWithAnd, formatNumber, toSentence} from '../../describe/words.ts';
import {boardWidth, drawEmptyBoard} from './board.ts';
import {legendShapes, sceneShapes} from './scene.ts';
import {formatPicture} from './svg.ts';

function drawSceneBoard(solver: Solver, scene: Scene, pieces: readonly Square[]) {
	return {
		description: [
			pieces.length > 0 ? `${solver.piecesIntro} ${formatSquares(pieces)}.` : 'The board is empty.',
			...listHoles(scene),
		].join(' '),
		width: boardWidth(scene.size),
		height: boardWidth(scene.size),
		shapes: [...drawEmptyBoard(scene), ...sceneShapes(scene, solver.piece), ...legendShapes(scene)],
	};
}

/** A caption that lists the legal moves and the turns back, if there are any. */
function movesCaption(scene: Scene): string[] {
	const [legal, back] = (['target', 'turn-back'] as const).map(mark =>
		joinWithAnd(scene.squaresWith(mark).map(formatSquare)),
	);
	return [...(legal ? [`Legal: ${legal}.`] : []), ...(back ? [`Turning back: ${back}.`] : [])];
}

/** `task` is the sentence that describes a dealt puzzle. It becomes the caption, with the rule. */
export function positionPicture(solver: Solver, position: Problem, dealt = 0, task?: string) {
	const scene = solver.positionScene(position, dealt);
	// Attacked squares are not marked: finding them is the reader's exercise.
	for (const square of scene.squaresWith('attacked')) scene.put(square, undefined);
	return formatPicture({
		...drawSceneBoard(solver, scene, position.fixed),
		title: solver.title(position.size),
		caption: task ? [task, solver.rule(position, true)] : movesCaption(scene),
	});
}

export function tipPicture(solver: Solver, {words, scene, pieces}: AnswerLine): string {
	return formatPicture({
		...drawSceneBoard(solver, scene, pieces),
		title: `${solver.title(scene.size)}. ${toSentence(words)}`,
		caption: [toSentence(words)],
	});
}

export function stepPicture(search: GameSearch, frame: SearchFrame, dealt = 0): string {
	const {solver, algorithm, problem} = search;
	const event = frame.events.at(-1);
	const words = `Step ${formatNumber(frame.step)}: ${event ? solver.describeEvent(event) : 'the start'}`;
	const {review} = algorithm;
	const showsLast = frame.finished && frame.solutions > 0 && !review;
	const finding = review?.findingStep === frame.step ? review.finding : undefined;
	const caption = finding ? describeReview(review!) : [words];
	const pieces = finding?.queens ?? frame.pieces;
	return formatPicture({
		...drawSceneBoard(solver, solver.scene(search, pieces, event, dealt), pieces),
		title: `${solver.title(problem.size)}. ${algorithm.name}. ${words}`,
		caption: showsLast ? [words, solver.describeLast(frame)] : caption,
	});
}
