/** How long the program takes to start in a real pseudo-terminal, beside a Node that does nothing. */
import {CLI, TerminalSession} from '../test/support/terminal.js';
import {FRAME_END, percentile} from './support.js';

/** From starting Node to its first whole frame, or else to its end. */
async function startUp(args) {
	const app = new TerminalSession(args, {command: [process.execPath]});
	const drawn = new Promise(resolve =>
		app.process.onData(() => app.output.includes(FRAME_END) && resolve()),
	);
	await Promise.race([drawn, app.exited]);
	const elapsed = performance.now() - app.startedAt;
	await app.close();
	return elapsed;
}

export default async function* () {
	const lines = [
		['knight', 8, 5],
		['knight -n 8', 8, 5],
		['solve -n 6', 3, 2],
		['count -n 8', 3, 2],
		['longest -n 5 --moves A0', 3, 2],
	];
	const commands = [['-e', '0'], ...lines.map(([line]) => [CLI, ...line.split(' ')])];
	const times = commands.map(() => []);
	for (let round = 0; round < 31; round++) {
		for (const [index, args] of commands.entries()) times[index].push(await startUp(args));
	}
	const [bare, ...ours] = times.map(values => percentile(values, 0.5));
	for (const [index, [line, most, aim]] of lines.entries()) {
		yield {
			name: `${line.startsWith('knight') ? 'first frame of ' : ''}${line} ÷ bare Node (${bare.toFixed(0)} ms)`,
			value: `${(ours[index] / bare).toFixed(2)} (${ours[index].toFixed(0)} ms)`,
			target: `≤ ${most} (aim ${aim})`,
			met: ours[index] / bare <= most,
		};
	}
}
