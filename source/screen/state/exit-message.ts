/** The message that stays in the terminal after quitting. */
import {formatSize} from '../../describe/words.ts';
import {describeSolved} from '../puzzles/describe-stats.ts';
import {puzzleRecordOf} from './game-stats.ts';
import {gameOf, puzzleOf, type State} from './state.ts';
import {visibleSearch} from './watching.ts';

/** A solved puzzle's result, in a line that does not reveal the solution. */
function lineToShare(state: State): string[] {
	const {size, deal} = gameOf(state);
	const record = puzzleRecordOf(state);
	if (!deal || !record?.solved) return [];
	const puzzle = [state.mode, formatSize(size), deal.level ?? 'ungraded'].join(' ');
	return ['To share:', `queens-knight ${deal.seed}, ${puzzle}: ${describeSolved(record)}`, ''];
}

/** What stays in the terminal after quitting: the board, and the command that opens it again. */
export function exitMessage(state: State): string {
	const puzzle = puzzleOf(state);
	const game = gameOf(state);
	const watch = visibleSearch(state);
	const searchFlags = watch && {
		algorithm: watch.search.algorithm.id,
		step: String(watch.quiz?.turn?.step ?? watch.frame.step),
		view: state.view === 'Tree' ? undefined : state.view.toLowerCase(),
	};
	const start = watch ? {...game, moves: watch.search.problem.fixed} : game;
	const flags = Object.entries({
		size: String(game.size),
		puzzle: game.deal?.seed,
		level: game.deal?.level,
		...puzzle.display.flags(start),
		...searchFlags,
	})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	if (watch?.quiz) flags.push('--quiz');
	return [
		puzzle.display.print(watch ? {...game, moves: watch.frame.pieces} : game),
		'',
		...lineToShare(state),
		`To open this ${watch ? 'step' : 'position'} again:`,
		`queens-knight ${state.mode} ${flags.join(' ')}\n`,
	].join('\n');
}
