/** The queens' board: a position, the reasons that can be drawn on it, and a step of a search. */
import {openSquares, type Board} from '../../engine/board.ts';
import type {RowOrColumn} from '../../engine/queens/candidates.ts';
import type {QueensEvent} from '../../engine/queens/events.ts';
import {
	attackingPairs,
	attackOn,
	isSolved,
	squaresCrossed,
	type Attack,
} from '../../engine/queens/rules.ts';
import {isRecorded, type RecordedEvent} from '../../engine/recording/events.ts';
import type {Finding} from '../../engine/recording/finding.ts';
import type {Search} from '../../engine/search/search.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import {GIVEN_LABEL, Scene} from './scene.ts';

function glyphAlong({from, to, line}: Attack): string {
	if (line !== 'diagonal') return line === 'row' ? '─' : '│';
	return (to.row - from.row) * (to.col - from.col) > 0 ? '╲' : '╱';
}

/** Draws the line of an attack over the empty squares that it crosses. */
export function markAttackLine(scene: Scene, attack: Attack): void {
	scene.connect('attack', [attack.from, attack.to]);
	for (const square of squaresCrossed(attack)) {
		const mark = scene.at(square)?.mark;
		if (!mark || mark === 'attacked') {
			scene.put(square, {mark: 'crossed', label: glyphAlong(attack)});
		}
	}
}

/** The queens, the squares that they attack or that are crossed out, and their conflicts. */
export function queensScene(
	board: Board,
	queens: readonly Square[],
	given: readonly Square[],
	crosses: readonly Square[] = [],
): Scene {
	const scene = new Scene(board);
	const solved = isSolved(board.size, queens);
	for (const square of openSquares(board)) {
		if (attackOn(queens, square)) scene.put(square, {mark: solved ? 'settled' : 'attacked'});
	}
	for (const cross of solved ? [] : crosses) scene.put(cross, {mark: 'ruled-out'});
	for (const queen of queens) {
		scene.put(
			queen,
			includesSquare(given, queen) ? {mark: 'given', label: GIVEN_LABEL} : {mark: 'piece'},
		);
		if (solved) scene.changeMark(queen, 'solved');
	}
	for (const attack of attackingPairs(queens)) {
		markAttackLine(scene, attack);
		scene.changeMark(attack.from, 'conflict');
		scene.changeMark(attack.to, 'conflict');
	}
	return scene;
}

/** Highlights a row or column with no queen. Marks its safe squares blocked, and returns them. */
export function markLane(scene: Scene, lane: RowOrColumn): Square[] {
	scene.lane = lane;
	const safe: Square[] = [];
	for (let along = 0; along < scene.size; along++) {
		const square =
			lane.kind === 'row' ? {row: lane.index, col: along} : {row: along, col: lane.index};
		const mark = scene.at(square)?.mark;
		if (!mark) safe.push(square);
		const label = mark === 'ruled-out' ? '×' : undefined;
		scene.put(square, mark ? {mark: 'reason', label} : {mark: 'blocked'});
	}
	return safe;
}

/** Draws how queens on the `supposed` squares would attack each safe square left in `lane`. */
export function markBlockedLane(
	scene: Scene,
	supposed: readonly Square[],
	lane: RowOrColumn,
): void {
	for (const square of markLane(scene, lane)) {
		scene.connect('supposed', [attackOn(supposed, square)!.from, square]);
	}
}

function markEvent(scene: Scene, queens: readonly Square[], event: QueensEvent): void {
	if (event.kind === 'try') {
		scene.put(event.square, {mark: 'tried'});
	} else if (event.kind === 'place' && !attackOn(queens, event.square)) {
		scene.put(event.square, {mark: 'placed'});
	} else if (event.kind === 'reject') {
		if (event.why === 'attacked') {
			markAttackLine(scene, event.attack);
			scene.changeMark(event.attack.from, 'conflict');
		} else {
			markBlockedLane(scene, [event.square], {kind: 'row', index: event.row});
		}
		scene.put(event.square, {mark: event.why === 'attacked' ? 'rejected' : 'pruned'});
	} else if (event.kind === 'backtrack') {
		if (event.why === 'exhausted') markLane(scene, {kind: 'row', index: event.row});
		if (event.why === 'blocked') {
			markBlockedLane(scene, [event.square], {kind: 'row', index: event.row});
		}
		if ('attack' in event) markAttackLine(scene, event.attack);
		scene.put(event.square, {mark: 'lifted'});
	}
}

/** A board draws its own lines of attack, so only an empty square needs a mark. */
export function findingScene(board: Board, finding: Finding): Scene {
	const scene = queensScene(board, finding.queens, []);
	if (finding.kind === 'untried') scene.put(finding.square, {mark: 'supposed'});
	if (finding.kind === 'lifted-at-once') scene.put(finding.square, {mark: 'lifted'});
	if (finding.kind === 'no-queen') scene.put(finding.square, {mark: 'rejected'});
	if (finding.kind === 'never-lifted' || finding.kind === 'taken' || finding.kind === 'repeat') {
		scene.put(finding.square, {mark: 'conflict'});
	}
	return scene;
}

function recordedScene(board: Board, queens: readonly Square[], event: RecordedEvent): Scene {
	if (event.finding) return findingScene(board, event.finding);
	const scene = queensScene(board, queens, []);
	if (event.kind === 'backtrack') scene.put(event.square, {mark: 'lifted'});
	if (event.kind === 'place' && !attackOn(queens, event.square)) {
		scene.put(event.square, {mark: 'placed'});
	}
	return scene;
}

export function queensSearchScene(
	{algorithm, problem: {fixed, ...board}}: Search,
	pieces: readonly Square[],
	event: QueensEvent | RecordedEvent | undefined,
): Scene {
	if (isRecorded(event)) return recordedScene(board, pieces, event);
	const scene = queensScene(board, pieces, fixed);
	if (event) markEvent(scene, pieces, event);
	scene.showHeuristicValues(algorithm.heuristic?.values({...board, pieces}, event) ?? []);
	return scene;
}
