/** What is shown while the best walk is replayed over the player's own. */
import {formatSquare} from '../../engine/notation.ts';
import {plural} from '../../describe/words.ts';
import {span, type Span, type ScreenContent} from '../games/content.ts';
import {positionOf, gameOf, type State, type WatchedSearch} from '../state/state.ts';
import {visibleEvent, buildSearchLog, withSpeed} from './watch.ts';

export function showReplay(state: State, watch: WatchedSearch): ScreenContent {
	const {solver} = gameOf(state);
	const {moves, deal} = positionOf(state);
	const {frame, search, fork} = watch;
	const {pieces} = frame;
	const scene = solver.scene(search, pieces, visibleEvent(watch), deal?.count);
	const log = buildSearchLog(solver, frame);
	const status: Span[] = frame.finished
		? [span(`That walk visits ${plural(pieces.length, 'square')}.`, 'good')]
		: [];

	if (fork !== undefined) {
		const shared = moves[fork - 1]!;
		const yours = moves[fork]!;
		const best = pieces[fork];
		scene.connect('ghost', moves.slice(fork - 1));
		if (best) scene.changeMark(shared, 'fork');
		const choice = best
			? `it takes ${formatSquare(best)} where you took ${formatSquare(yours)}`
			: `from ${formatSquare(shared)}`;
		status.push(
			span(`The best walk leaves yours at step ${fork}${best ? ':' : ','} ${choice}.`, 'warn'),
		);
		const entry = log.findIndex(
			({link}) =>
				link?.type === 'go-to-step' && link.step === fork + 1 - search.problem.fixed.length,
		);
		if (entry >= 0) {
			log[entry] = {
				...log[entry]!,
				text: `${log[entry]!.text}, not ${formatSquare(yours)}`,
				tone: 'warn',
			};
		}
	}

	return {
		scene,
		log,
		hasWholePath: frame.finished,
		facts: [
			withSpeed(state, watch, span(`Squares: ${pieces.length}`, 'strong')),
			{bar: pieces.length, of: solver.mostPieces(search.problem), tone: 'good'},
		],
		status: [...status, span('Esc returns to yours.')],
	};
}
