/** The commands of docs/guides/test-my-program.md run as written, in order. */
import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {classroom, lacksCompiler} from '../support/marking.ts';
import {CLI} from '../support/run.ts';
import {findCodeBlocks} from './pages.ts';

const GUIDE = 'docs/guides/test-my-program.md';
const room = classroom();
room.script('queens-knight', `exec "${process.execPath}" "${CLI}" "$@"`);
// It stands in for Python and the reader's own program, which prints nothing yet.
room.script('python3', 'exit 0');

const lines = findCodeBlocks(GUIDE, 'sh').flatMap(block => block.trim().split('\n'));

test.skipIf(lacksCompiler).each(lines)('%s', line => {
	const env = {...process.env, PATH: `${room.cwd}:${process.env.PATH}`};
	const {status, stdout, stderr} = spawnSync('sh', ['-c', line], {
		cwd: room.cwd,
		env,
		encoding: 'utf8',
	});
	// Nothing has been written yet, so whatever is marked scores nothing.
	const isMarking = /^queens-knight (?!.*--(starter|driver))/.test(line);
	expect({status, stderr}).toEqual({status: isMarking ? 1 : 0, stderr: ''});
	if (isMarking) expect(stdout).toMatch(/^0 of 100/m);
});

test.for([
	['python', 'search.py', 'No queen ever stood in column D'],
	['java', 'Search.java', 'With B0 on the board, you never tried D1'],
])('the log from %s is explained', ([language, file, finding], {skip}) => {
	const [commands] = findCodeBlocks(GUIDE, 'bash');
	const [logs, trace] = commands.split('\n');
	const log = logs.split('# or: ').find(command => command.includes(file));
	skip(spawnSync(log.split(' ')[0], ['--version']).status !== 0);
	writeFileSync(path.join(room.cwd, file), findCodeBlocks(GUIDE, language)[0]);
	const {status, stderr} = spawnSync('sh', ['-c', `${log} && ./${trace}`], {
		cwd: room.cwd,
		encoding: 'utf8',
	});
	expect([status, stderr]).toEqual([1, expect.stringContaining(finding)]);
});
