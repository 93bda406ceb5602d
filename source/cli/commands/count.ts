/** `count`: how many solutions N queens has. */
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount} from '../flag-values.ts';
import {withProgressBar} from '../progress.ts';
import {MAX_COUNT_SIZE} from '../../engine/queens/count/parts.ts';
import type {Shard} from '../../engine/queens/count/shards.ts';
import {DEFAULT_QUEENS_SIZE} from '../../engine/queens/rules.ts';
import {quote} from '../../describe/words.ts';
import {runCount} from '../../threads/count.ts';

function readShard(flags: Flags): Shard | undefined {
	const text = flags.shard;
	if (text === undefined) return undefined;
	const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
	if (index >= 1 && index <= count && Number.isSafeInteger(count)) return {index, count};
	throw new UsageError(
		`--shard must be I/K with I from 1 to K, such as 3/100, not ${quote(text)}.`,
	);
}

export async function run({flags}: Invocation): Promise<ExitCode> {
	const size = readCount(flags, 'size', MAX_COUNT_SIZE) ?? DEFAULT_QUEENS_SIZE;
	const threads = readCount(flags, 'threads');
	const shard = readShard(flags);
	const unique = flags.unique === true;
	if (unique && shard) {
		throw new UsageError('--unique needs the whole count: leave out either --unique or --shard.');
	}
	const count = await withProgressBar(onProgress =>
		runCount({size, unique, threads, shard, onProgress}),
	);
	const output = flags.json
		? JSON.stringify({size, ...count, shard})
		: (count.unique ?? count.solutions);
	process.stdout.write(`${output}\n`);
	return 0;
}
