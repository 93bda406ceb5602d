/** The line commands as a user runs them: memory while streaming, and time beside bare Node or C. */
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {fastest, readAfter, runCommand, runNode, runProgram} from './processes.js';
import {buildBaseline, loadSource, NO_COMPILER, percentile} from './support.js';

async function readFirstPiece(stdout) {
	await once(stdout, 'data');
	stdout.destroy();
}

async function digest(stdout) {
	const hash = createHash('sha1');
	for await (const piece of stdout) hash.update(piece);
	return hash.digest('hex');
}

async function listingRow() {
	const row = {name: "solve -n 15 --format list: time ÷ the C baseline's", target: '≤ 2 (aim 1)'};
	const program = buildBaseline('listing');
	const ours = await fastest(() => runCommand('solve -n 15 --format list', {read: digest}));
	const time = `${ours.seconds.toFixed(2)} s`;
	if (!program) return {...row, value: `${time}; ${NO_COMPILER}`};
	const baseline = await fastest(() => runProgram(program, ['15'], {read: digest}));
	if (ours.output !== baseline.output) throw new Error('solve and the baseline list differently.');
	const ratio = ours.seconds / baseline.seconds;
	const value = `${ratio.toFixed(2)} (${time} ÷ ${baseline.seconds.toFixed(2)} s)`;
	return {...row, value, met: ratio <= 2};
}

/** A seeded board. With 595 holes on 28×28, some boards have a solution and some have none. */
async function randomHoles(size, count, seed) {
	const {allSquares, formatSquare, shuffled} = await loadSource(`
		export * from './source/engine/notation.ts';
		export * from './source/engine/random.ts';
		export * from './source/engine/square.ts';`);
	return shuffled({seed}, allSquares(size)).slice(0, count).map(formatSquare).join(',');
}

export default async function* () {
	const small = await runCommand('solve -n 10');
	const large = await runCommand('solve -n 14', {read: readAfter(2000)});
	const extra = large.megabytes - small.megabytes;
	yield {
		name: 'solve -n 14 to a late reader: memory beyond -n 10',
		value: `${extra.toFixed(0)} MB`,
		target: '≤ 30 MB',
		met: extra <= 30,
	};

	yield await listingRow();

	const bare = await fastest(() => runNode(['--eval', '0']));
	const timeRow = (name, {seconds}) => ({
		name,
		value: `${seconds.toFixed(2)} s, ${(seconds / bare.seconds).toFixed(1)}× bare Node`,
	});

	yield timeRow(
		'solve -n 20 | head',
		await fastest(() => runCommand('solve -n 20', {read: readFirstPiece})),
	);
	// The two take turns, so that a change in the machine's speed falls on both.
	const rounds = [];
	const first = flags => runCommand(`solve -n 32 --limit 1${flags}`);
	while (rounds.length < 7) {
		rounds.push([await first(''), await first(' --place A0,C1,E2,B3,D4,I5,K6,M7,O8,F9')]);
	}
	const [free, given] = [0, 1].map(side => ({
		seconds: percentile(
			rounds.map(round => round[side].seconds),
			0.5,
		),
	}));
	yield timeRow('solve -n 32 --limit 1', free);
	const slowdown = given.seconds / free.seconds;
	yield {
		name: "the same with that answer's first ten queens given ÷ with none",
		value: slowdown.toFixed(2),
		target: '≤ 1, within 0.1',
		met: slowdown <= 1.1,
	};

	const plain = await fastest(() => runCommand('solve -n 6'));
	let slowest = 0;
	for (let seed = 1; seed <= 10; seed++) {
		const line = `solve -n 28 --limit 1 --holes ${await randomHoles(28, 595, seed)}`;
		slowest = Math.max(slowest, (await fastest(() => runCommand(line, {codes: [0, 1]}))).seconds);
	}
	yield {
		name: 'slowest of ten solve -n 28 --limit 1, with 595 random holes ÷ solve -n 6',
		value: `${(slowest / plain.seconds).toFixed(1)} (${slowest.toFixed(2)} s)`,
		target: '≤ 20',
		met: slowest <= 20 * plain.seconds,
	};

	const construct = size => runCommand(`solve -n ${size} --one --format list`, {read: text});
	const million = await fastest(() => construct(1_000_000));
	yield timeRow('solve --one, 1,000,000 queens', million);

	const check = ({output}) => fastest(() => runCommand('check', {input: output}));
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
