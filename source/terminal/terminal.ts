/** Takes the terminal over, and gives it back as it was. */
import {writeSync} from 'node:fs';

/** Private modes, by the sequences that turn each on and off again. */
const MODES = {
	// The alternate screen, no cursor, and no wrapping at the right edge.
	fullScreen: ['\x1b[?1049h\x1b[?25l\x1b[?7l', '\x1b[?2026l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l'],
	paste: ['\x1b[?2004h', '\x1b[?2004l'],
	mouse: ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'],
} as const;

type Mode = keyof typeof MODES;

export class Terminal {
	readonly #modes: Mode[];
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

	take(): void {
		// After a stop, the shell has reset the line settings without Node knowing.
		process.stdin.setRawMode(false).setRawMode(true);
		this.#isTaken = true;
		this.write(this.#modes.map(mode => MODES[mode][0]).join(''));
	}

	/** It works at once, even while the process exits, and is harmless if the terminal is gone. */
	restore(): void {
		if (!this.#isTaken) return;
		this.#isTaken = false;
		try {
			writeSync(process.stdout.fd, this.#modes.map(mode => MODES[mode][1]).join(''));
			process.stdin.setRawMode(false);
		} catch {
			// There is no terminal left to restore.
		}
	}

	/** Stops as Ctrl+Z does in a shell, and returns after `fg`. Windows has no such thing. */
	suspend(): void {
		if (process.platform === 'win32') return;
		this.restore();
		// The whole group has to stop, or a parent such as npm would keep the terminal.
		process.kill(0, 'SIGTSTP');
		this.take();
	}
}
