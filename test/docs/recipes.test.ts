/** The recipes for shards in docs/guides/count-at-scale.md, on small boards. */
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {SOLUTIONS} from '../support/known.ts';
import {CLI, temporaryFolder} from '../support/terminal.js';
import {findCodeBlocks} from './pages.ts';

const recipeWith = word =>
	findCodeBlocks('docs/guides/count-at-scale.md', 'sh').find(code => code.includes(word));
const hasParallel = /^GNU/.test(spawnSync('parallel', ['--version']).stdout);

const asJobArray = script => `for SLURM_ARRAY_TASK_ID in $(seq ${/shards=(\d+)/.exec(script)[1]})
	do SLURM_CPUS_PER_TASK=1\n${script}done`;

test.skipIf(process.platform === 'win32').for([
	['parallel --joblog', hasParallel, script => script],
	['#SBATCH', true, asJobArray],
])('the recipe with %s keeps each count apart', ([word, canRun, wrap], {skip, onTestFinished}) => {
	skip(!canRun);
	const cwd = temporaryFolder();
	onTestFinished(() => rmSync(cwd, {recursive: true}));
	mkdirSync(path.join(cwd, 'bin'));
	symlinkSync(CLI, path.join(cwd, 'bin/queens-knight'));
	const env = {HOME: cwd, PATH: `${cwd}/bin:${process.env.PATH}`};

	for (const [size, shards] of [
		[8, 3],
		[9, 3],
		[9, 2],
	]) {
		const script = recipeWith(word).replace(/size=\d+ shards=\d+/, `size=${size} shards=${shards}`);
		execFileSync('sh', ['-c', wrap(script)], {cwd, env});
		const results = path.join(cwd, `queens-${size}-in-${shards}`);
		const counts = readdirSync(results).map(file => Number(readFileSync(path.join(results, file))));
		expect(counts.reduce((sum, count) => sum + count)).toBe(SOLUTIONS[size]);
	}
});
