/** Starts a full-screen command. Bad flags are refused before the terminal is changed. */
import {LINE_COMMANDS} from './catalogue.ts';
import {UsageError, type Flags} from './command.ts';
import {readAlgorithm, readChoice, readCount, readStep} from './flag-values.ts';
import {checkDaily, readKind, readLevel, readStart} from './puzzle-flags.ts';
import {accept, refuse} from '../engine/result.ts';
import {MAX_QUESTIONS} from '../engine/search/round.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {joinWithOr} from '../describe/words.ts';
import {newPosition} from '../screen/games/position.ts';
import {mapGames, GAMES, type GameName} from '../screen/games/index.ts';
import type {RecordProgram} from '../screen/effects/recording.ts';
import type {LaunchOptions} from '../screen/state/launch.ts';
import {THEME_NAMES, VIEW_NAMES, type ViewName} from '../screen/state/state.ts';
import {CHAPTERS} from '../screen/lesson/chapters.ts';

const WATCH_FLAGS = ['watch', 'algorithm', 'step', 'view', 'quiz', 'questions'] as const;
const POSITION_FLAGS = [
	'size',
	'moves',
	'place',
	'holes',
	'puzzle',
	'level',
	'kind',
	...WATCH_FLAGS,
] as const;

function requireTerminal(screenReader: boolean): void {
	const remedy = `use a line command instead (${joinWithOr(LINE_COMMANDS.map(({name}) => name))})`;
	if (!process.stdin.isTTY || !process.stdout.isTTY) {
		throw new UsageError(`The full screen needs a terminal for its input and output: ${remedy}.`);
	}
	if (process.env.TERM === 'dumb' && !screenReader) {
		throw new UsageError(
			`TERM=dumb cannot draw the full screen: add --screen-reader, or ${remedy}.`,
		);
	}
}

async function open(flags: Flags, launch: LaunchOptions, record?: RecordProgram): Promise<never> {
	const theme = readChoice(flags, 'theme', THEME_NAMES);
	const kind = readKind(flags);
	const screenReader = flags['screen-reader'] ?? process.env.INK_SCREEN_READER === 'true';
	requireTerminal(screenReader);
	const {runSession} = await import('../screen/effects/session.ts');
	runSession({
		...launch,
		...(record && {record}),
		theme,
		level: readLevel(flags),
		kind,
		ascii: Boolean(flags.ascii),
		mouse: !flags['no-mouse'],
		save: !flags['no-save'],
		screenReader,
	});
	return new Promise(() => {});
}

export function openMenu(flags: Flags): Promise<never> {
	const size = readCount(flags, 'size', MAX_SIZE);
	if (flags.daily) return open(flags, {fresh: {}, daily: {size}});
	return open(flags, {fresh: size ? mapGames(() => newPosition(size)) : {}});
}

export const openLesson = (flags: Flags): Promise<never> =>
	open(flags, {fresh: {}, chapter: readCount(flags, 'chapter', CHAPTERS.length) ?? 'saved'});

function readView(flags: Flags): ViewName | undefined {
	const name = readChoice(
		flags,
		'view',
		VIEW_NAMES.map(view => view.toLowerCase()),
	);
	return VIEW_NAMES.find(view => view.toLowerCase() === name);
}

export function openGame(game: GameName, flags: Flags): Promise<never> {
	const size = readCount(flags, 'size', MAX_SIZE);
	// A prepared moment is the same on every machine, so even today's puzzle ignores the settings.
	const isPrepared = WATCH_FLAGS.some(name => name !== 'watch' && flags[name]);
	const daily = flags.daily && !isPrepared ? {size} : undefined;
	if (daily) checkDaily(game, flags, size);
	const isFresh = !daily && POSITION_FLAGS.some(name => flags[name]);
	const fresh = isFresh ? {[game]: readStart(game, flags, size)} : {};
	const watch = WATCH_FLAGS.some(name => flags[name])
		? {
				algorithm: readAlgorithm(flags, GAMES[game].solver.algorithms).id,
				step: readStep(flags),
				view: readView(flags),
				quiz: Boolean(flags.quiz || flags.questions),
				questions: readCount(flags, 'questions', MAX_QUESTIONS),
			}
		: undefined;
	return open(flags, {game, fresh, watch, daily});
}

/** A log is read before the screen opens. A folder is built while the screen says so. */
export async function openProgram(path: string, flags: Flags): Promise<never> {
	const opening = {step: readStep(flags), view: readView(flags)};
	const {createRecorder} = await import('./recording.ts');
	const recorder = createRecorder(flags);
	const first = recorder.isFolder ? {request: {}} : {review: await recorder.record()};
	return open(flags, {fresh: {}, program: {path, opening, ...first}}, (size, warn) =>
		recorder.record(size, warn).then(accept, (error: Error) => {
			if (error instanceof UsageError) return refuse(error.message);
			throw error;
		}),
	);
}
