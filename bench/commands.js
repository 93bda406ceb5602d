/** The line commands as a user runs them: memory while streaming, and time beside bare Node. */
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {CLI} from '../test/support/terminal.js';
import {REPORT_MEMORY} from './support.js';

const discard = stdout => stdout.resume();

/** Runs Node to its end, while `read` takes its output. */
async function measure(args, {input, read = discard} = {}) {
	const began = performance.now();
	const stdio = ['pipe', 'pipe', 'inherit', 'pipe'];
	const child = spawn(process.execPath, ['--import', REPORT_MEMORY, ...args], {stdio});
	child.stdin.end(input);
	const [output, kilobytes, [code]] = await Promise.all([
		read(child.stdout),
		text(child.stdio[3]),
		once(child, 'exit'),
	]);
	if (code !== 0) throw new Error(`${args.join(' ')} ended with code ${code}.`);
	return {output, megabytes: kilobytes / 1024, seconds: (performance.now() - began) / 1000};
}

const command = (line, options) => measure([CLI, ...line.split(' ')], options);

async function fastest(run) {
	const results = [await run(), await run(), await run()];
	return results.sort((a, b) => a.seconds - b.seconds)[0];
}

/** A reader that keeps the program waiting, so that output would pile up if it could. */
async function readLate(stdout) {
	await setTimeout(2000);
	discard(stdout);
}

async function readFirstPiece(stdout) {
	await once(stdout, 'data');
	stdout.destroy();
}

export default async function* () {
	const small = await command('solve -n 10');
	const large = await command('solve -n 14', {read: readLate});
	const extra = large.megabytes - small.megabytes;
	yield {
		name: 'solve -n 14 to a late reader: memory beyond -n 10',
		value: `${extra.toFixed(0)} MB`,
		target: '≤ 30 MB',
		met: extra <= 30,
	};

	const bare = await fastest(() => measure(['--eval', '0']));
	const timeRow = (name, {seconds}) => ({
		name,
		value: `${seconds.toFixed(2)} s, ${(seconds / bare.seconds).toFixed(1)}× bare Node`,
	});

	yield timeRow(
		'solve -n 20 | head',
		await fastest(() => command('solve -n 20', {read: readFirstPiece})),
	);
	yield timeRow('solve -n 32 --limit 1', await command('solve -n 32 --limit 1'));

	const construct = size => command(`solve -n ${size} --one --format list`, {read: text});
	const million = await fastest(() => construct(1_000_000));
	yield timeRow('solve --one, 1,000,000 queens', million);

	const check = ({output}) => fastest(() => command('check', {input: output}));
	const [whole, quarter] = [await check(million), await check(await construct(250_000))];
	yield timeRow('check, 1,000,000 queens', whole);
	const growth = whole.seconds / quarter.seconds;
	yield {
		name: 'check: time for 1,000,000 queens over time for 250,000',
		value: `${growth.toFixed(1)}×`,
		target: '≤ 4× (linear)',
		met: growth <= 4,
	};
}
