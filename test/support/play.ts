import {rmSync} from 'node:fs';
import {onTestFinished} from 'vitest';
import {squares} from './known.ts';
import {KEYS, temporaryFolder, TerminalSession} from './terminal.js';

/** Starts the built program in a pseudo-terminal for the length of a test, and waits for a frame. */
export async function start(args, options = {}, firstFrame = '? help') {
	const session = new TerminalSession(args, options);
	onTestFinished(() => session.close());
	await session.until(firstFrame);
	return session;
}

/** A folder that lasts as long as the test. */
export function folder() {
	const path = temporaryFolder();
	onTestFinished(() => rmSync(path, {recursive: true, force: true}));
	return path;
}

/** The arrows and Enters that play these squares, with the cursor on A0 to begin with. */
export function keysFor(moves) {
	let from = {row: 0, col: 0};
	const along = (by, back, on) => (by < 0 ? back : on).repeat(Math.abs(by));
	return squares(moves).map(to => {
		const keys =
			along(to.row - from.row, KEYS.up, KEYS.down) +
			along(to.col - from.col, KEYS.left, KEYS.right);
		from = to;
		return keys + KEYS.enter;
	});
}
