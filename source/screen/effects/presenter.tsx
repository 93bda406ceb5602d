/**
 * Draws the state: React and Ink render a frame, and only its changes go to the terminal. Ink gets
 * fake streams, because the app compares the frames and decodes the input itself.
 */
import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {render, type Instance} from 'ink';
import type {Intent} from '../state/actions.ts';
import type {State} from '../state/state.ts';
import {getPageLayout} from '../layout/layout.ts';
import {ScreenDiffer} from '../../terminal/screen-differ.ts';
import {App} from '../components/app.tsx';
import {paint} from '../components/theme/paint.ts';
import {themeFor, type DisplayAbilities} from '../components/theme/theme.ts';

/** Without colour there is still bold and inverse, which chalk's level 0 would drop. */
const CHALK_LEVELS = {none: 1, '16': 1, '256': 2, true: 3} as const;

/** The ASCII replacement for each special character that the app draws. Each is one column wide. */
// prettier-ignore
const ASCII_REPLACEMENTS: Record<string, string> = {
	'♞': 'K', '♛': 'Q', '♕': 'P', '×': 'x', '·': '.', '●': 'o', '○': 'O', '★': '*', '✓': '+', '↶': '<', '≤': '=', '■': '#',
	'←': '<', '↑': '^', '↓': 'v', '→': '>', '▸': '>', '…': '-', '─': '-', '│': '|', '╲': '\\', '╱': '/',
	'┌': '+', '┐': '+', '└': '+', '┘': '+', '├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+',
	'━': '=', '┃': '|',  '▁': '_', '▂': '_', '▃': '.', '▄': '-', '▅': '=', '▆': '=', '▇': '#', '█': '#',
};

export const toAscii = (text: string): string =>
	text.replace(/[\u0080-\uFFFF]/g, character => ASCII_REPLACEMENTS[character] ?? '?');

/** Keeps the last frame. In debug mode Ink writes each one whole, in a single call. */
class FrameSink extends EventEmitter {
	columns = 80;
	frame = '';

	write(frame: string, done?: () => void): boolean {
		this.frame = frame;
		done?.();
		return true;
	}
}

const SEQUENCES = {up: '\x1b[A', down: '\x1b[B', enter: '\r'};

/** A fake keyboard for components that listen for keys themselves. */
class KeySource extends EventEmitter {
	readonly isTTY = true;
	#unread: string | null = null;

	/** Delivers the key before it returns. */
	press(key: keyof typeof SEQUENCES): void {
		this.#unread = SEQUENCES[key];
		this.emit('readable');
	}

	read(): string | null {
		const data = this.#unread;
		this.#unread = null;
		return data;
	}

	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}

/** For a screen reader: instead of redrawing, it adds the lines that the last frame did not have. */
class ScreenReaderOutput {
	#lines = new Set<string>();
	/** A key always gets a reply. If nothing is new, the last line, which is its message, is said again. */
	owesReply = false;

	forget(): void {
		this.#lines.clear();
	}

	update(frame: string): string {
		const lines = frame.split('\n').filter(Boolean);
		const added = lines.filter(line => !this.#lines.has(line));
		this.#lines = new Set(lines);
		if (this.owesReply && added.length === 0) added.push(...lines.slice(-1));
		this.owesReply = false;
		return added.map(line => `${line}\r\n`).join('');
	}
}

interface PresenterOptions {
	readonly display: DisplayAbilities;
	readonly isNarrated: boolean;
	readonly onIntent: (intent: Intent) => void;
	readonly onError: (error: unknown) => void;
}

export class Presenter {
	readonly #options: PresenterOptions;
	readonly #sink = new FrameSink();
	readonly #keys = new KeySource();
	readonly #output: ScreenDiffer | ScreenReaderOutput;
	#ink: Instance | undefined;

	constructor(options: PresenterOptions) {
		this.#options = options;
		this.#output = options.isNarrated ? new ScreenReaderOutput() : new ScreenDiffer();
		chalk.level = CHALK_LEVELS[options.display.colours];
	}

	/** What to write to the terminal so that it shows this state. */
	present(state: State): string {
		const {display} = this.#options;
		const {palette} = themeFor(state.settings.theme, display);
		this.#render(state);
		return this.#output.update(display.unicode ? this.#sink.frame : toAscii(this.#sink.frame), {
			window: state.window,
			origin: getPageLayout(state).stage,
			backdrop: paint(' ', {foreground: palette?.tones.plain, background: palette?.backdrop}),
		});
	}

	/** The next frame is the reply to a key. */
	expectReply(): void {
		if (this.#output instanceof ScreenReaderOutput) this.#output.owesReply = true;
	}

	/** Makes the next frame a full one. */
	forget(): void {
		this.#output.forget();
	}

	/** ink-select-input reads its own keys, and must render between one key and the next. */
	pressInMenu(state: State, key: Parameters<KeySource['press']>[0]): void {
		this.#render(state);
		this.#keys.press(key);
	}

	#render(state: State): void {
		const {display, isNarrated, onIntent, onError} = this.#options;
		const app = (
			<App store={{state, dispatch: onIntent}} theme={themeFor(state.settings.theme, display)} />
		);
		this.#sink.columns = getPageLayout(state).stage.width;
		if (this.#ink) return this.#ink.rerender(app);

		this.#ink = render(app, {
			stdin: this.#keys as unknown as NodeJS.ReadStream,
			stdout: this.#sink as unknown as NodeJS.WriteStream,
			// In debug mode Ink writes whole frames at once and unthrottled, and it ignores CI.
			debug: true,
			exitOnCtrlC: false,
			patchConsole: false,
			isScreenReaderEnabled: isNarrated,
		});
		this.#ink.waitUntilExit().catch(onError);
	}
}
