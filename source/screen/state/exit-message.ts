/** The message that stays in the terminal after quitting. */
import {formatSquares} from '../../engine/notation.ts';
import {hasHoles} from '../../engine/board.ts';
import {fillLines, type Filling} from '../../engine/queens/gapped-function.ts';
import type {Round} from '../../engine/search/round.ts';
import {describeReview} from '../../describe/findings.ts';
import {formatSize} from '../../describe/words.ts';
import {describeSolved} from '../games/describe-stats.ts';
import type {Position} from '../games/position.ts';
import {puzzleRecordOf} from './game-stats.ts';
import {describeMistakes, formatScore} from './quiz.ts';
import {positionOf, gameOf, type Lesson, tabOf, type State, type WatchedSearch} from './state.ts';
import {visibleSearch} from './watching.ts';
import {CHAPTERS, NEXT_COMMANDS} from '../lesson/chapters.ts';

/** A solved puzzle's result, in a line that does not reveal the solution. */
function lineToShare(state: State): string[] {
	const position = positionOf(state);
	const {size, deal} = position;
	const record = puzzleRecordOf(state);
	if (!deal || !record?.solved) return [];
	const puzzle = [
		state.game,
		formatSize(size),
		deal.level ?? 'ungraded',
		...(hasHoles(position) ? ['holes'] : []),
	].join(' ');
	return ['To share:', `queens-knight ${deal.seed}, ${puzzle}: ${describeSolved(record)}`, ''];
}

/** The command that opens a game, followed by any more flags. A flag with no value is left out. */
function formatCommand(
	state: State,
	position: Position,
	more?: Record<string, string | undefined>,
): string {
	const flags = Object.entries({
		size: String(position.size),
		puzzle: position.deal?.seed,
		level: position.deal?.level,
		...(position.holes &&
			(position.deal ? {kind: 'holes'} : {holes: formatSquares(position.holes)})),
		...gameOf(state).display.flags(position),
		...more,
	})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	return `queens-knight ${state.game} ${flags.join(' ')}`;
}

const formatSearchCommand = (state: State, {search}: WatchedSearch, step: number) =>
	formatCommand(
		state,
		{...positionOf(state), moves: search.problem.fixed},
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

/** How to go on with the lesson or, once its function works, that function and what to do next. */
function describeLesson({chapter, index, draft}: Lesson): string[] {
	const done = CHAPTERS[chapter]!.cards.slice(0, index);
	if (!done.some(({waitsFor}) => waitsFor.kind === 'function')) {
		return ['To go on with the lesson:', `queens-knight learn --chapter ${chapter + 1}`];
	}
	return [
		...fillLines(draft.filling as Filling),
		...NEXT_COMMANDS.flatMap(([command, purpose]) => ['', `This ${purpose}:`, command]),
	];
}

/** The board or the quiz's score, and the command that opens it again. */
function describeBoard(state: State): string[] {
	const position = positionOf(state);
	const watch = visibleSearch(state);
	const board = (moves: Position['moves']) => [
		gameOf(state).display.print({...position, moves}),
		'',
		...lineToShare(state),
	];
	if (!watch) {
		return [
			...board(position.moves),
			'To open this position again:',
			formatCommand(state, position),
		];
	}

	const step = ['To open this step again:', formatSearchCommand(state, watch, watch.frame.step)];
	const scored = watch.round?.answers.length ? watch.round : watch.previousRound;
	const round = scored ?? (watch.quiz && watch.round);
	if (!round) return [...board(watch.frame.pieces), ...step];
	// The board is left out, because its "Solved!" would be the search's work and not the player's.
	return [...describeRound(state, watch, round), ...(watch.quiz ? [] : ['', ...step])];
}

export function exitMessage(state: State): string {
	const {program} = tabOf(state);
	// The verdict stays in view while the program is mended.
	if (program) return program.review ? `${describeReview(program.review).join('\n')}\n` : '';
	const lines = state.lesson ? describeLesson(state.lesson) : describeBoard(state);
	return `${lines.join('\n')}\n`;
}
