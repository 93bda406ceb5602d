/** Switches the terminal to full-screen mode, and restores it afterwards. */
import {closeSync, writeSync} from 'node:fs';
import {isatty} from 'node:tty';

/** Keeps our frames apart from the shell's text in terminals with no alternate screen. */
const CLEAR = '\x1b[H\x1b[J';

/** Terminal modes, each with the escape sequences that turn it on and off. */
const MODES = {
	// The alternate screen, no cursor, and no wrapping at the right edge.
	fullScreen: [
		`\x1b[?1049h${CLEAR}\x1b[?25l\x1b[?7l`,
		`\x1b[?2026l\x1b[m${CLEAR}\x1b[?7h\x1b[?25h\x1b[?1049l`,
	],
	paste: ['\x1b[?2004h', '\x1b[?2004l'],
	// Clicks, then drags for the terminals that report them, in the form that has no column limit.
	mouse: ['\x1b[?1000h\x1b[?1002h\x1b[?1006h', '\x1b[?1006l\x1b[?1002l\x1b[?1000l'],
} as const;

type Mode = keyof typeof MODES;

export class Terminal {
	readonly #modes: Mode[];
	readonly #descriptors = [0, 1, 2].filter(descriptor => isatty(descriptor));
	#isTaken = false;

	constructor(wanted: Record<Mode, boolean>) {
		this.#modes = (Object.keys(MODES) as Mode[]).filter(mode => wanted[mode]);
	}

	/** A terminal that does not know its size reports 0 by 0. */
	get window(): {width: number; height: number} {
		const [width, height] = process.stdout.getWindowSize();
		return {width: width || 80, height: height || 24};
	}

	write(text: string): void {
		if (this.#isTaken && text) process.stdout.write(text);
	}

	/** In a background job, this stops the process until it is brought to the foreground. */
	takeKeyboard(): void {
		// After Ctrl+Z the shell resets raw mode, and Node does not know, so turn it off and on again.
		process.stdin.setRawMode(false).setRawMode(true);
	}

	takeScreen(): void {
		this.#isTaken = true;
		this.write(this.#modes.map(mode => MODES[mode][0]).join(''));
	}

	/** Synchronous, so it works while the process exits. It does nothing if the terminal has gone. */
	restore(): void {
		const resets = this.#isTaken ? this.#modes.map(mode => MODES[mode][1]) : [];
		this.#isTaken = false;
		try {
			writeSync(process.stdout.fd, resets.join(''));
			process.stdin.setRawMode(false);
		} catch {
			// There is no terminal left to restore.
		}
	}

	/** Call this last. At exit, Node crashes on a terminal that has gone, so close those. */
	close(): void {
		this.restore();
		for (const descriptor of this.#descriptors) {
			if (!isatty(descriptor)) closeSync(descriptor);
		}
	}
}
