/** The program as a shell's job: the signals that end it, stop it and continue it. */
import {setImmediate as nextTurn, setTimeout as delay} from 'node:timers/promises';
import type {Terminal} from './terminal.ts';

export interface JobHandlers {
	/** The program has to end: by this signal, or by `SIGHUP` if the terminal is gone. */
	readonly end: (signal: NodeJS.Signals) => void;
	/** Puts away whatever would be lost if a stopped job were killed. */
	readonly beforeStop: () => Promise<void>;
	/** The window has a new size, or nothing of the last frame. */
	readonly redraw: () => void;
}

const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** These would end the program too, unless Node or a preloaded module has a use for them. */
const RARE_ENDINGS = ['SIGALRM', 'SIGUSR2', 'SIGVTALRM', 'SIGXCPU'] as const;
/** Long enough for a signal that has arrived to reach its listener. */
const DELIVERY_MS = 10;

export class Job {
	readonly #terminal: Terminal;
	readonly #handlers: JobHandlers;
	readonly #endings = [
		...ENDINGS,
		...RARE_ENDINGS.filter(signal => process.listenerCount(signal) === 0),
	];
	#phase: 'running' | 'stopping' | 'resuming' | 'ended' = 'running';

	constructor(terminal: Terminal, handlers: JobHandlers) {
		this.#terminal = terminal;
		this.#handlers = handlers;
	}

	start(): void {
		const hangUp = () => this.#handlers.end('SIGHUP');
		process.stdin.on('end', hangUp).on('error', hangUp);
		process.stdout.removeAllListeners('error').on('error', hangUp);
		process.stdout.on('resize', this.#handlers.redraw);
		process.on('exit', () => this.#terminal.close()).on('SIGCONT', () => this.#resume());
		// Ink's exit hook would die of a file size limit, which is only a write that failed.
		process.on('SIGXFSZ', () => {});
		this.#terminal.takeKeyboard();
		this.#listen();
		this.#terminal.takeScreen();
	}

	/** Gives the terminal back for good. */
	finish(): void {
		this.#phase = 'ended';
		this.#terminal.restore();
	}

	/** Stops as Ctrl+Z does in a shell, until `fg`. Windows has no such thing. */
	async suspend(): Promise<void> {
		if (process.platform === 'win32') return;
		await this.#handlers.beforeStop();
		if (this.#phase !== 'running') return;
		this.#phase = 'stopping';
		this.#stopListening();
		// If a parent stopped first, the shell has the terminal, and the wait for `fg` is in here.
		this.#terminal.restore();
		await delay(DELIVERY_MS);
		// On a busy machine the timer is due before signals are next read, and they are read before this.
		await nextTurn();
		if (this.#phase !== 'stopping') return;
		// The whole group has to stop, or a parent such as npm would keep the terminal.
		process.kill(0, 'SIGTSTP');
		this.#resume();
	}

	#resume(): void {
		if (this.#phase === 'resuming' || this.#phase === 'ended') return;
		this.#phase = 'resuming';
		this.#stopListening();
		this.#terminal.restore();
		this.#terminal.takeKeyboard();
		this.#listen();
		// A stopped job is not told of a resize, and this signal makes Node measure the window.
		process.once('SIGWINCH', () => {
			if (this.#phase === 'ended') return;
			this.#phase = 'running';
			this.#terminal.takeScreen();
			this.#handlers.redraw();
		});
		process.kill(process.pid, 'SIGWINCH');
	}

	#listen(): void {
		for (const signal of this.#endings) process.on(signal, () => this.#handlers.end(signal));
		process.on('SIGTSTP', () => void this.suspend());
	}

	/** A stopped process runs no listener, so `kill %1` only works if there is none, even Ink's. */
	#stopListening(): void {
		for (const signal of [...this.#endings, 'SIGTSTP']) process.removeAllListeners(signal);
	}
}
