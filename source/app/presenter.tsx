/** Gets the state onto the terminal: through React and Ink into a frame, and from that into changes. */
import chalk from 'chalk';
import {render, type Instance} from 'ink';
import type {Intent} from '../game/state/actions.ts';
import type {State} from '../game/state/state.ts';
import {pageOf} from '../game/view/layout.ts';
import {FrameSink, KeySource} from '../terminal/ink-streams.ts';
import {Screen} from '../terminal/screen.ts';
import {Transcript} from '../terminal/transcript.ts';
import {App} from '../ui/app.tsx';
import {toAscii} from '../ui/theme/ascii.ts';
import {paint} from '../ui/theme/paint.ts';
import {themeFor, type Display} from '../ui/theme/theme.ts';

/** Without colour there is still bold and inverse, which chalk's level 0 would drop. */
const CHALK_LEVELS = {none: 1, '16': 1, '256': 2, true: 3} as const;

interface Options {
	readonly display: Display;
	readonly isNarrated: boolean;
	readonly onIntent: (intent: Intent) => void;
	readonly onError: (error: unknown) => void;
}

export class Presenter {
	readonly #options: Options;
	readonly #sink = new FrameSink();
	readonly #keys = new KeySource();
	readonly #output: Screen | Transcript;
	#ink: Instance | undefined;

	constructor(options: Options) {
		this.#options = options;
		this.#output = options.isNarrated ? new Transcript() : new Screen();
		chalk.level = CHALK_LEVELS[options.display.colours];
	}

	/** What to write to the terminal so that it shows this state. */
	present(state: State): string {
		const {display} = this.#options;
		const {palette} = themeFor(state.settings.theme, display);
		this.#render(state);
		return this.#output.update(display.unicode ? this.#sink.frame : toAscii(this.#sink.frame), {
			window: state.window,
			origin: pageOf(state).stage,
			backdrop: paint(' ', {foreground: palette?.tones.plain, background: palette?.backdrop}),
		});
	}

	/** Makes the next frame a full one. */
	forget(): void {
		this.#output.forget();
	}

	/** ink-select-input reads its own keys, and is only right if it has rendered since the last. */
	pressInMenu(state: State, key: Parameters<KeySource['press']>[0]): void {
		this.#render(state);
		this.#keys.press(key);
	}

	#render(state: State): void {
		const {display, isNarrated, onIntent, onError} = this.#options;
		const app = (
			<App store={{state, dispatch: onIntent}} theme={themeFor(state.settings.theme, display)} />
		);
		this.#sink.columns = pageOf(state).stage.width;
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
