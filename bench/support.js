import {spawnSync} from 'node:child_process';
import {readFileSync, rmSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {build} from 'esbuild';
import {CLI, ROOT, temporaryFolder, TerminalSession} from '../test/support/terminal.js';

export const FRAME_END = '\x1b[?2026l';

export const percentile = (values, share) =>
	values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function millisecondsFor(work) {
	const start = performance.now();
	await work();
	return performance.now() - start;
}

export async function slowestOf(count, work) {
	let slowest = 0;
	for (let index = 0; index < count; index++) {
		slowest = Math.max(slowest, await millisecondsFor(() => work(index)));
	}
	return slowest;
}

/** Builds and imports a module of re-exports, to reach what the library does not export. */
export async function loadSource(contents) {
	const {outputFiles} = await build({
		stdin: {contents, resolveDir: ROOT},
		bundle: true,
		format: 'esm',
		write: false,
	});
	return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export const NO_COMPILER = 'no C compiler (cc) for the baseline';

/** Builds a C program of this folder for the length of the run. Gives its path, if there is a compiler. */
export function buildBaseline(name) {
	const folder = temporaryFolder();
	process.on('exit', () => rmSync(folder, {recursive: true}));
	const [source, program] = [path.join(import.meta.dirname, `${name}.c`), path.join(folder, name)];
	// Some compilers for ARM do not know -march=native.
	const built = [['-march=native'], []].some(
		tuning => spawnSync('cc', ['-O3', ...tuning, source, '-o', program]).status === 0,
	);
	return built ? program : undefined;
}

/** Loaded before the program: on SIGUSR2 it notes its memory and its timers in a file. */
const PROBE = `data:text/javascript,import {writeFileSync} from 'node:fs';
	process.on('SIGUSR2', () => writeFileSync(process.env.PROBE_FILE, JSON.stringify({
		megabytes: process.memoryUsage.rss() / 2 ** 20,
		timers: process.getActiveResourcesInfo().filter(kind => /Timeout|Immediate/.test(kind)).length,
	})));`;

/** Gives `use` the app in a pseudo-terminal, and a function that asks it for its memory and timers. */
export async function withApp(line, options, use) {
	const home = temporaryFolder();
	const file = path.join(home, 'probe.json');
	const command = [process.execPath, '--import', PROBE, CLI];
	const app = new TerminalSession(line.split(' '), {
		...options,
		home,
		command,
		env: {PROBE_FILE: file},
	});
	async function probe() {
		app.process.kill('SIGUSR2');
		await delay(500);
		return JSON.parse(readFileSync(file, 'utf8'));
	}
	try {
		await app.until('? help');
		return await use(app, probe);
	} finally {
		await app.close();
		rmSync(home, {recursive: true});
	}
}

/** The median of a few rounds, in each of which both are timed. */
export async function measureRatio(name, rounds, most, measure, measureBaseline) {
	const all = [];
	while (all.length < rounds) all.push([await measure(), await measureBaseline()]);
	const [seconds, baseline] = all.sort((a, b) => a[0] / a[1] - b[0] / b[1])[rounds >> 1];
	const value = `${(seconds / baseline).toFixed(2)} (${seconds.toFixed(2)} s ÷ ${baseline.toFixed(2)} s)`;
	return {name, value, target: `≤ ${most}`, met: seconds <= most * baseline};
}
