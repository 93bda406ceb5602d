/** Handles the shell's signals that end, suspend (Ctrl+Z) and resume (`fg`) the program. */
import {setImmediate as nextTurn, setTimeout as delay} from 'node:timers/promises';
import type {Terminal} from './terminal.ts';

export interface JobHandlers {
	/** Called when the program must end. The signal is `SIGHUP` if the terminal has gone. */
	readonly end: (signal: NodeJS.Signals) => void;
	/** Saves anything that would be lost if the suspended program were killed. */
	readonly beforeStop: () => Promise<void>;
	/** Called when the window has been resized, or no longer shows the last frame. */
	readonly redraw: () => void;
}

const EXIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** These also end the program, unless Node or a preloaded module already listens for them. */
const RARE_EXIT_SIGNALS = ['SIGALRM', 'SIGUSR2', 'SIGVTALRM', 'SIGXCPU'] as const;
/** Long enough for a signal that has arrived to reach its listener. */
const DELIVERY_MS = 10;

export class ShellJob {
	readonly #terminal: Terminal;
	readonly #handlers: JobHandlers;
	readonly #exitSignals = [
		...EXIT_SIGNALS,
		...RARE_EXIT_SIGNALS.filter(signal => process.listenerCount(signal) === 0),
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
		// At a file size limit, Ink's exit hook would end the program. We treat it as a failed write.
		process.on('SIGXFSZ', () => {});
		this.#terminal.takeKeyboard();
		this.#listen();
		this.#terminal.takeScreen();
	}

	/** Restores the terminal for the last time. */
	finish(): void {
		this.#phase = 'ended';
		this.#terminal.restore();
	}

	/** Suspends the program until `fg`, as Ctrl+Z does in a shell. Windows cannot do this. */
	async suspend(): Promise<void> {
		if (process.platform === 'win32') return;
		await this.#handlers.beforeStop();
		if (this.#phase !== 'running') return;
		this.#phase = 'stopping';
		this.#stopListening();
		// If a parent was suspended first, the shell has the terminal, and this call waits for `fg`.
		this.#terminal.restore();
		await delay(DELIVERY_MS);
		// On a busy machine the timer can fire before Node reads signals, so wait one more turn.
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
		// A suspended program is not told about a resize. SIGWINCH makes Node measure the window again.
		process.once('SIGWINCH', () => {
			if (this.#phase === 'ended') return;
			this.#phase = 'running';
			this.#terminal.takeScreen();
			this.#handlers.redraw();
		});
		process.kill(process.pid, 'SIGWINCH');
	}

	#listen(): void {
		for (const signal of this.#exitSignals) process.on(signal, () => this.#handlers.end(signal));
		process.on('SIGTSTP', () => void this.suspend());
	}

	/** A suspended process runs no listeners, so `kill %1` works only if all are removed. */
	#stopListening(): void {
		for (const signal of [...this.#exitSignals, 'SIGTSTP']) process.removeAllListeners(signal);
	}
}
