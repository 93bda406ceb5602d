/** The zip that the guide's command makes, unpacked and run as Gradescope would, in a temporary root. */
import {execFileSync, spawnSync} from 'node:child_process';
import {chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {findCodeBlocks, ROOT} from '../../docs/pages.ts';
import {
	addPrefix,
	hasZip,
	makeFolder,
	queensThatFirst,
	readFixture,
} from '../../support/downloads.ts';
import {failuresIn, lacksCompiler} from '../../support/marking.ts';

const canRun = process.platform === 'linux' && hasZip && !lacksCompiler;

function makeRoot(game, submission = {}) {
	const root = makeFolder({
		...addPrefix('submission/', submission),
		'submission/': '',
		'results/': '',
		'npm/lib/node_modules/': '',
	});
	chmodSync(root, 0o755);
	symlinkSync(ROOT, `${root}/npm/lib/node_modules/queens-knight`);
	const command = findCodeBlocks('docs/guides/mark-a-class.md', 'sh')[1].replace(/knight$/m, game);
	execFileSync('sh', ['-c', command], {
		cwd: root,
		env: {...process.env, npm_config_prefix: `${root}/npm`},
	});
	execFileSync('unzip', ['-q', `${game}-autograder.zip`, '-d', 'source'], {cwd: root});
	return root;
}

function runAutograder(root) {
	const env = {...process.env, AUTOGRADER_ROOT: root};
	execFileSync(`${root}/source/run_autograder`, {cwd: root, env, stdio: 'ignore'});
	return JSON.parse(readFileSync(`${root}/results/results.json`, 'utf8'));
}

describe.skipIf(!canRun || process.getuid() !== 0)('run_autograder', () => {
	test('supplies the header of the knight, and shows a compiler error', () => {
		const results = runAutograder(
			makeRoot('knight', {...readFixture('knight/printf'), 'walk.cpp': 'int x = ;'}),
		);
		expect(results.score).toBe(60);
		expect(JSON.stringify(results.tests)).toMatch(/walk\.cpp:1:\d+: error/);
	});

	test('runs the code as a user who cannot reach the results, or mark', () => {
		const root = makeRoot('queens');
		const results = `"${root}/results/results.json"`;
		const code = `if (!getuid() || !getgid() || fopen(${results}, "r") || fopen(${results}, "w") || !rename("mark", "mine")) exit(3);`;
		for (const [name, text] of Object.entries(queensThatFirst(code))) {
			writeFileSync(`${root}/submission/${name}`, text);
		}
		expect(runAutograder(root).score).toBe(100);
	});

	test('lets neither the compiler nor a link read what is private', () => {
		const root = makeRoot('knight');
		writeFileSync(`${root}/private.txt`, 'a secret');
		writeFileSync(`${root}/submission/walk.cpp`, `#include "${root}/private.txt"`);
		symlinkSync(`${root}/private.txt`, `${root}/submission/KnightsPath.cpp`);
		const results = runAutograder(root);
		expect(failuresIn(results)['class/move']).toContain('is a link that leaves the submission');
		expect(JSON.stringify(results)).toContain('Permission denied');
		expect(JSON.stringify(results)).not.toContain('secret');
	});

	test('leaves valid results even if mark cannot start', () => {
		const root = makeRoot('queens');
		rmSync(`${root}/source/queens-knight/dist`, {recursive: true});
		expect(runAutograder(root)).toEqual({
			score: 0,
			output: expect.stringContaining('tell your teacher'),
		});
	});
});

test.skipIf(!canRun).each([true, false])(
	'setup.sh unpacks Node if its checksum is right: %s',
	isRight => {
		const root = makeRoot('queens');
		// This curl makes the file that it is asked for.
		const tools = makeFolder({
			'apt-get': '#!/bin/sh\necho apt-get "$@"',
			curl: `#!/bin/sh
			case $6 in
			*.gz) tar -czf "$6" -C "$(dirname "$0")" node-build;;
			*) sha256sum node-*.tar.gz >"$6"; ${isRight} || echo >>"$(ls node-*.tar.gz)";;
			esac`,
			'g++-12': '#!/bin/sh',
			'node-build/bin/': '',
		});
		symlinkSync(process.execPath, `${tools}/node-build/bin/node`);
		for (const name of ['apt-get', 'curl', 'g++-12']) chmodSync(`${tools}/${name}`, 0o755);
		const env = {...process.env, PATH: `${tools}:${process.env.PATH}`};
		const {status, stdout} = spawnSync(`${root}/source/setup.sh`, {env, encoding: 'utf8'});
		expect(stdout).toContain('apt-get install -y g++');
		expect([status === 0, existsSync(`${root}/source/node/bin/node`)]).toEqual([isRight, isRight]);
	},
);
