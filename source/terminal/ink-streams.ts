/**
 * Stand-ins for the streams that Ink is given. Ink lays frames out, but it never touches the real
 * terminal: its output is diffed before it is written, and its input is decoded first.
 */
import {EventEmitter} from 'node:events';

/** Keeps the last frame. In debug mode Ink writes each one whole, in a single call. */
export class FrameSink extends EventEmitter {
	columns = 80;
	frame = '';

	write(frame: string, done?: () => void): boolean {
		this.frame = frame;
		done?.();
		return true;
	}
}

const SEQUENCES = {up: '\x1b[A', down: '\x1b[B', enter: '\r'};

/** A keyboard for components that listen for keys themselves. */
export class KeySource extends EventEmitter {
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
