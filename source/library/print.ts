/** The part of a pipe's handle that Node itself uses to make writing wait, as it does on Windows. */
interface Pipe {
	readonly _handle?: {setBlocking?(isBlocking: boolean): void};
}

/**
 * Gives a `console.log` for a long synchronous loop, which also tells whether stdout still takes
 * output. What a full pipe refuses, Node keeps in memory until the loop is over, so the pipe is made
 * to block. `fs.writeSync` would need no handle, but would pass by whatever captures `console.log`.
 */
export function patientPrinter(): (text: string) => boolean {
	(process.stdout as Pipe)._handle?.setBlocking?.(true);
	return text => {
		console.log(text);
		return !process.stdout.errored;
	};
}
