/** `count` against the classic C counter in queens.c: whole processes, timed in the same run. */
import {availableParallelism} from 'node:os';
import {text} from 'node:stream/consumers';
import {CLI} from '../test/support/terminal.js';
import {runCommand, runProgram} from './processes.js';
import {buildBaseline, NO_COMPILER} from './support.js';

/** Our runs are short enough for a hiccup to show, so each is repeated. */
const RUNS = 5;
const RATIO_TARGETS = [
	{size: 16, required: 0.2, aim: 0.07},
	{size: 17, required: 0.25, aim: 0.1},
];
const MAX_MEGABYTES = 500;

const timed = (program, args) =>
	runProgram(program, args, {read: async stdout => (await text(stdout)).trim()});

const timeCount = (size, threads) =>
	timed(process.execPath, [CLI, 'count', `--size=${size}`, `--threads=${threads}`]);

async function repeat(measure) {
	const results = [];
	while (results.length < RUNS) results.push(await measure());
	return results;
}

const fastestFirst = runs => runs.toSorted((a, b) => a.seconds - b.seconds);
const median = runs => fastestFirst(runs)[RUNS >> 1];

const formatSeconds = ({seconds}) => `${seconds.toFixed(2)} s`;

async function ratioRow(baselineProgram, {size, required, aim}) {
	const name = `count, N = ${size}: time ÷ the C baseline's, one thread`;
	const target = `≤ ${required.toFixed(2)} (aim ${aim.toFixed(2)})`;
	const ours = median(await repeat(() => timeCount(size, 1)));
	if (!baselineProgram) {
		return {name, value: `${formatSeconds(ours)}; ${NO_COMPILER}`, target};
	}
	const baseline = await timed(baselineProgram, [String(size)]);
	if (ours.output !== baseline.output) {
		throw new Error(
			`For N = ${size}, count says ${ours.output} and the baseline ${baseline.output}.`,
		);
	}
	const ratio = ours.seconds / baseline.seconds;
	const value = `${ratio.toFixed(3)} (${formatSeconds(ours)} ÷ ${formatSeconds(baseline)})`;
	return {name, value, target, met: ratio <= required};
}

async function speedUpRow() {
	const name = 'count, N = 17: speed-up on 2 threads, best runs';
	const target = '≥ 1.6 (aim 1.95)';
	if (availableParallelism() < 2) return {name, value: 'not measured: one core', target};
	// Any other load slows two threads more than one, so they take turns and the best of each counts.
	const rounds = await repeat(async () => [await timeCount(17, 1), await timeCount(17, 2)]);
	const [one, two] = [0, 1].map(which => fastestFirst(rounds.map(round => round[which]))[0]);
	const speedUp = one.seconds / two.seconds;
	const value = `${speedUp.toFixed(2)} (${formatSeconds(one)} ÷ ${formatSeconds(two)})`;
	return {name, value, target, met: speedUp >= 1.6};
}

async function memoryRow() {
	const run = await runCommand('count --size=18');
	return {
		name: 'count, N = 18: peak memory, on every core',
		value: `${run.megabytes.toFixed(0)} MB (in ${formatSeconds(run)})`,
		target: `≤ ${MAX_MEGABYTES} MB`,
		met: run.megabytes <= MAX_MEGABYTES,
	};
}

export default async function* () {
	const baselineProgram = buildBaseline('queens');
	for (const target of RATIO_TARGETS) yield await ratioRow(baselineProgram, target);
	yield await speedUpRow();
	yield await memoryRow();
}
