/** How the queens' searches are shown and put into words. */
import {ALGORITHMS} from '../../../engine/algorithms.ts';
import type {QueensEvent} from '../../../engine/queens/events.ts';
import {attackingPairs, attackOn, squaresOfRow} from '../../../engine/queens/rules.ts';
import {accept, refuse} from '../../../engine/result.ts';
import type {Square} from '../../../engine/square.ts';
import {explainAttack} from '../../../text/reasons.ts';
import {narrateQueens} from '../../../text/steps.ts';
import {formatSize, plural} from '../../../text/words.ts';
import type {Solver} from '../puzzle.ts';
import type {Scene} from '../scene.ts';
import {span} from '../spans.ts';
import {queensOf} from './position.ts';
import {markLine, queensScene} from './scene.ts';

type EventOf<Kind> = Extract<QueensEvent, {kind: Kind}>;

function blockRow(scene: Scene, row: number): void {
	for (const square of squaresOfRow(scene.size, row)) scene.put(square, {mark: 'blocked'});
}

function markRejection(scene: Scene, queens: readonly Square[], event: EventOf<'reject'>): void {
	if (event.why === 'attacked') {
		markLine(scene, event.attack);
		scene.remark(event.attack.from, 'conflict');
	} else {
		// Show how this queen would take each of the starved row's last safe squares.
		blockRow(scene, event.row);
		for (const square of squaresOfRow(scene.size, event.row)) {
			if (attackOn(queens, square)) continue;
			markLine(scene, attackOn([event.square], square)!);
			scene.put(square, {mark: 'crossed', label: '×'});
		}
	}
	scene.put(event.square, {mark: 'rejected'});
}

function markEvent(scene: Scene, queens: readonly Square[], event: QueensEvent): void {
	if (event.kind === 'try') scene.put(event.square, {mark: 'tried'});
	if (event.kind === 'reject') markRejection(scene, queens, event);
	if (event.kind === 'place' && !event.attackers) scene.put(event.square, {mark: 'placed'});
	if (event.kind === 'backtrack') {
		if ('row' in event) blockRow(scene, event.row);
		if ('attack' in event) markLine(scene, event.attack);
		scene.put(event.square, {mark: 'lifted'});
	}
}

export const queensSolver: Solver<QueensEvent> = {
	algorithms: ALGORITHMS.queens,
	solutionName: 'solution',
	problem(game) {
		const fixed = queensOf(game);
		const [conflict] = attackingPairs(fixed);
		return conflict
			? refuse(`${explainAttack(conflict)}, so no solution keeps both: lift one first`)
			: accept({size: game.size, fixed});
	},
	scene({size, fixed}, queens, event) {
		const scene = queensScene(size, queens, fixed);
		if (event) markEvent(scene, queens, event);
		return scene;
	},
	narrate: narrateQueens,
	findings: ({solutions}) => [`Solutions: ${solutions}`],
	conclusion({size, fixed}, {solutions, events}) {
		const end = events.at(-1) as EventOf<'end'>;
		if (end.why === 'repaired') {
			return [span('Repair found a solution. It does not look for others.')];
		}
		if (end.why === 'gave-up') {
			return [
				span('Repair gave up without a solution.', 'warn'),
				span('Only a full search can show that there is none.'),
			];
		}
		if (solutions > 0) {
			const found = `${plural(solutions, 'solution')}${fixed.length > 0 ? ' with your queens' : ''}`;
			return [span(`${found}${solutions > 1 ? '; the last is on the board' : ''}.`)];
		}
		return fixed.length > 0
			? [span('No solution keeps your queens: every way to fill the other rows fails.', 'warn')]
			: [span(`No solution exists on ${formatSize(size)}.`, 'warn')];
	},
};
