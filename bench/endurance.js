/** The built program over a long time: memory while it runs flat out, and a storm of random input. */
import {setTimeout as delay} from 'node:timers/promises';
import {randomInputs} from '../test/support/monkey.js';
import {KEYS} from '../test/support/terminal.js';
import {percentile, withApp} from './support.js';

const MINUTES = 10;
const INPUTS = 50_000;
const BYTES = {...KEYS, tab: '\t', backspace: '\x7f', pageup: KEYS.pageUp, pagedown: KEYS.pageDown};

async function watchMemory(app, probe) {
	app.send(']'.repeat(11));
	const samples = [];
	while (samples.length < MINUTES * 12) {
		await delay(4500);
		app.output = '';
		samples.push((await probe()).megabytes);
	}
	const [early, late] = [samples.slice(24, 48), samples.slice(-24)].map(part =>
		percentile(part, 0.5),
	);
	const peak = Math.max(...samples);
	return {
		name: `memory over ${MINUTES} minutes flat out at 16×16 (${/Step: (\S+)/.exec(app.text)[1]} steps)`,
		value: `peak ${peak.toFixed(0)} MB; ${early.toFixed(0)} in minutes 3 and 4, ${late.toFixed(0)} in the last two`,
		target: '< 300 MB, not rising',
		met: peak < 300 && late < early * 1.1,
	};
}

function perform(app, input) {
	if (input.type === 'key') app.send(BYTES[input.key] ?? input.key);
	if (input.type === 'click') app.click(input);
	if (input.type === 'wheel') app.send(`\x1b[<${input.by < 0 ? 64 : 65};1;1M`);
	if (input.type === 'paste') app.send(`\x1b[200~${input.text}\x1b[201~`);
	if (input.type === 'resize') app.resize(input.width, input.height);
}

/** The storm sometimes picks Quit from the menu, so it goes on in a new run of the program. */
async function storm() {
	const inputs = randomInputs(1, INPUTS);
	const crashes = [];
	while (inputs.length > 0) {
		await withApp('knight', {}, async app => {
			let code;
			void app.exited.then(exitCode => (code = exitCode));
			while (inputs.length > 0 && code === undefined) {
				try {
					perform(app, inputs.pop());
				} catch {
					// The terminal closed before its exit code came in.
				}
				app.output = '';
				await delay(3);
			}
			app.send(KEYS.ctrlC);
			if ((await app.exited) !== 0) crashes.push(app.text.trim().split('\n').at(-1));
		});
	}
	const value = [`${crashes.length} crashes`, ...new Set(crashes)].join('; ');
	return {
		name: '50,000 random keys, clicks, pastes and resizes',
		value,
		target: 'no crash',
		met: crashes.length === 0,
	};
}

export default async function* () {
	yield await storm();
	yield await withApp('queens -n 16 --watch', {columns: 160, rows: 50}, watchMemory);
}
