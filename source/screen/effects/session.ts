/** One run of the full-screen app, from taking the terminal to giving it back. */
import '../../terminal/no-warnings.ts';
import {constants} from 'node:os';
import type {Intent, BackgroundAction} from '../state/actions.ts';
import {startCoaching} from './coaching.ts';
import {interpretInput} from '../layout/input.ts';
import {exitMessage} from '../state/exit-message.ts';
import {launch, type LaunchOptions} from '../state/launch.ts';
import {startPlayback} from './playback.ts';
import {initialState, NOTHING_SAVED} from '../state/state.ts';
import {Store} from '../store.ts';
import {isTooSmall} from '../layout/window.ts';
import {startAutosave} from '../storage/autosave.ts';
import {defaultSavePath, SaveFile} from '../storage/save-file.ts';
import {colourDepth, showsUnicode} from '../../terminal/capabilities.ts';
import type {TerminalInput} from '../../terminal/decoder.ts';
import {readInput} from '../../terminal/input.ts';
import {ShellJob} from '../../terminal/shell-job.ts';
import {Terminal} from '../../terminal/terminal.ts';
import {describeInternalError, INTERNAL_ERROR} from '../../describe/internal-error.ts';
import {readClock} from './clock.ts';
import {answerInBackground} from './coach-thread.ts';
import {FrameClock} from './frame-clock.ts';
import {startRecording, type RecordProgram} from './recording.ts';
import {Presenter} from './presenter.tsx';

export interface SessionOptions extends LaunchOptions {
	readonly ascii: boolean;
	readonly mouse: boolean;
	readonly save: boolean;
	readonly screenReader: boolean;
	/** It comes with `program`. */
	readonly record?: RecordProgram;
}

const BAD_INPUT = 2;
const FRAME_MS = 25;
/** A screen reader needs time to say what it was given. */
const NARRATION_MS = 500;
/** Sentences are read aloud whole, however small the real window is. */
const NARRATION_WINDOW = {width: 160, height: 50};

/** Runs the app. It ends the process itself, so that no thread or timer outlives the screen. */
export function runSession(options: SessionOptions): void {
	const isNarrated = options.screenReader;
	const terminal = new Terminal({
		fullScreen: !isNarrated,
		paste: process.env.TERM !== 'dumb',
		mouse: options.mouse && !isNarrated,
	});

	const readWindow = () => (isNarrated ? NARRATION_WINDOW : terminal.window);

	let report: ((news: BackgroundAction) => void) | undefined = undefined;
	const warn = (text: string) => report?.({type: 'warned', text});
	const file = options.save
		? new SaveFile(defaultSavePath(), warn, ({games}) => report?.({type: 'merged', games}))
		: undefined;
	const saved = file?.load() ?? NOTHING_SAVED;
	const display = {
		colours: colourDepth(process.env),
		unicode: !options.ascii && showsUnicode(process.env),
	};
	const state = initialState(saved, {
		window: readWindow(),
		hasHalfLines: display.unicode && display.colours !== 'none',
		clock: readClock(),
		seed: Math.floor(Math.random() * 2 ** 31),
	});
	const store = new Store(launch(state, options));
	const flush = startAutosave(store, saved, async state => file?.save(state) ?? true);
	report = news => store.dispatch(news);
	file?.warnings.forEach(warn);

	const presenter = new Presenter({display, isNarrated, onIntent: carryOut, onError: crash});
	const clock = new FrameClock(
		() => terminal.write(presenter.present(store.state)),
		isNarrated ? NARRATION_MS : FRAME_MS,
	);
	const job = new ShellJob(terminal, {
		end: signal => void end(128 + constants.signals[signal]),
		beforeStop() {
			tick(true);
			return flush();
		},
		redraw,
	});
	const stops: Array<() => void> = [];
	let isEnding = false;

	async function end(code: number, {hasExitMessage = false, stderr = ''} = {}): Promise<void> {
		if (isEnding) return;
		isEnding = true;
		job.finish();
		try {
			for (const stop of stops) stop();
			await flush();
		} catch (error) {
			[code, stderr] = [INTERNAL_ERROR, stderr || describeInternalError(error)];
		}
		// This is printed after saving, because saving may merge in help that another copy used.
		if (hasExitMessage) process.stdout.write(exitMessage(store.state));
		process.stderr.write(stderr + (file?.warnings ?? []).map(text => `${text}\n`).join(''));
		process.exit(code);
	}

	function crash(error: unknown): void {
		void end(INTERNAL_ERROR, {stderr: describeInternalError(error)});
	}

	function tick(isAway = isTooSmall(readWindow())): void {
		store.dispatch({type: 'ticked', clock: {...readClock(), isAway}});
	}

	function redraw(): void {
		tick();
		presenter.forget();
		store.dispatch({type: 'resized', window: readWindow()});
	}

	function carryOut(intent: Intent): void {
		// Another copy may have played today's puzzle.
		if (intent.type === 'toggle-menu' || intent.type === 'deal-daily') file?.look();
		switch (intent.type) {
			case 'quit':
				return void end(0, {hasExitMessage: true});
			case 'suspend':
				return void job.suspend();
			case 'repaint':
				return redraw();
			case 'menu-key':
				return presenter.pressInMenu(store.state, intent.key);
			default:
				return store.dispatch(intent);
		}
	}

	function handle(inputs: TerminalInput[]): void {
		if (inputs.length === 0) return;
		tick();
		for (const input of inputs) {
			if (!isEnding) carryOut(interpretInput(store.state, input, isNarrated));
		}
		presenter.expectReply();
		if (!isEnding) clock.now();
	}

	process.on('uncaughtException', crash);
	job.start();
	stops.push(startPlayback(store));
	clock.now();
	stops.push(
		readInput(process.stdin, handle),
		store.observe(() => clock.soon()),
		startCoaching(store, answerInBackground),
	);
	const giveUp = (reason: string) => void end(BAD_INPUT, {stderr: `${reason}\n`});
	if (options.record) stops.push(startRecording(store, options.record, giveUp));
}
