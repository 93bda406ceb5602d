/** The message that stays in the terminal after quitting. */
import type {Round} from '../../engine/search/round.ts';
import {formatSize} from '../../describe/words.ts';
import {describeSolved} from '../puzzles/describe-stats.ts';
import type {Game} from '../puzzles/game.ts';
import {puzzleRecordOf} from './game-stats.ts';
import {describeMistakes, formatScore} from './quiz.ts';
import {gameOf, puzzleOf, type State, type WatchedSearch} from './state.ts';
import {visibleSearch} from './watching.ts';
import {CHAPTERS, STARTER_COMMAND} from '../lesson/chapters.ts';

/** A solved puzzle's result, in a line that does not reveal the solution. */
function lineToShare(state: State): string[] {
	const {size, deal} = gameOf(state);
	const record = puzzleRecordOf(state);
	if (!deal || !record?.solved) return [];
	const puzzle = [state.mode, formatSize(size), deal.level ?? 'ungraded'].join(' ');
	return ['To share:', `queens-knight ${deal.seed}, ${puzzle}: ${describeSolved(record)}`, ''];
}

/** The command that opens a game, followed by any more flags. A flag with no value is left out. */
function formatCommand(
	state: State,
	game: Game,
	more?: Record<string, string | undefined>,
): string {
	const flags = Object.entries({
		size: String(game.size),
		puzzle: game.deal?.seed,
		level: game.deal?.level,
		...puzzleOf(state).display.flags(game),
		...more,
	})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	return `queens-knight ${state.mode} ${flags.join(' ')}`;
}

const formatSearchCommand = (state: State, {search}: WatchedSearch, step: number) =>
	formatCommand(
		state,
		{...gameOf(state), moves: search.problem.fixed},
		{
			algorithm: search.algorithm.id,
			step: String(step),
			view: state.view === 'Tree' ? undefined : state.view.toLowerCase(),
		},
	);

/** The score of a round, and the command that asks its questions. */
function describeRound(state: State, watch: WatchedSearch, round: Round): string[] {
	const flag = state.questions ? `--questions ${state.questions}` : '--quiz';
	const score = [`Your turn: ${formatScore(round)} right`, describeMistakes(round), ''];
	return [
		...(round.answers.length > 0 ? score : []),
		'To be asked the same questions:',
		`${formatSearchCommand(state, watch, round.firstStep)} ${flag}`,
	];
}

const describeWayBack = (chapter: number) => [
	'To go on with the lesson:',
	`queens-knight learn --chapter ${chapter + 1}`,
];

/** How to go on with the lesson or, from its last chapter, what to do after it. */
function describeLesson(chapter: number): string[] {
	if (CHAPTERS[chapter + 1]) return describeWayBack(chapter);
	return [
		'To write backtracking yourself, start from the files that this command makes:',
		STARTER_COMMAND,
	];
}

/** The board or the quiz's score, and the command that opens it again. */
function describeBoard(state: State): string[] {
	const game = gameOf(state);
	const watch = visibleSearch(state);
	const board = (moves: Game['moves']) => [
		puzzleOf(state).display.print({...game, moves}),
		'',
		...lineToShare(state),
	];
	if (!watch) {
		return [...board(game.moves), 'To open this position again:', formatCommand(state, game)];
	}

	const step = ['To open this step again:', formatSearchCommand(state, watch, watch.frame.step)];
	const scored = watch.round?.answers.length ? watch.round : watch.previousRound;
	const round = scored ?? (watch.quiz && watch.round);
	if (!round) return [...board(watch.frame.pieces), ...step];
	// The board is left out, because its "Solved!" would be the search's work and not the player's.
	return [...describeRound(state, watch, round), ...(watch.quiz ? [] : ['', ...step])];
}

export function exitMessage(state: State): string {
	const {lesson, lastChapter} = state;
	const lines = lesson
		? describeLesson(lesson.chapter)
		: [...describeBoard(state), ...(lastChapter ? ['', ...describeWayBack(lastChapter)] : [])];
	return `${lines.join('\n')}\n`;
}
