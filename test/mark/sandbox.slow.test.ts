/** The sandbox, its self-test, and the machine's trouble. Every file and listener here is the test's own. */
import {execFileSync, spawnSync} from 'node:child_process';
import {createSocket} from 'node:dgram';
import {once} from 'node:events';
import {chmodSync, cpSync, readdirSync, readFileSync} from 'node:fs';
import {createServer} from 'node:net';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {addPrefix, makeFolder, queensThatFirst, readFixture} from '../support/downloads.ts';
import {lacksCompiler} from '../support/marking.ts';
import {CLI} from '../support/run.ts';
import {COMPILERS, getJob, markFolder} from '../support/source-marking.ts';

const canRun = process.platform === 'linux' && !lacksCompiler;
const isConfined = canRun && (await getJob('queens')).toolchain.sandbox.readable !== undefined;
const RIGHT = readFixture('queens/c-style');

const HEADERS = ['arpa/inet.h', 'dirent.h', 'stdlib.h', 'sys/socket.h', 'sys/un.h'];
/** A right class, which ends if any of these C++ tests is true. */
function queensUnless(...tests) {
	const files = queensThatFirst(`if (${tests.join(' || ')}) abort();`);
	const includes = HEADERS.map(name => `#include <${name}>\n`).join('');
	const reach = `static bool reaches(int type, int port) {
		sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
		return connect(socket(AF_INET, type, 0), (sockaddr *)&to, sizeof to) == 0;
	}\n`;
	return {...files, 'hw5.cpp': includes + reach + files['hw5.cpp']};
}

const mark = (args, env = {}, options = {}) =>
	spawnSync(process.execPath, [options.cli ?? CLI, 'mark', 'queens', ...args], {
		encoding: 'utf8',
		env: {...process.env, ...env},
		...options,
	});

const readTotals = out =>
	readFileSync(`${out}/marks.csv`, 'utf8')
		.trim()
		.split('\r\n')
		.slice(1)
		.map(line => line.split(',')[2]);

describe.skipIf(!isConfined).each(COMPILERS)('in the sandbox, with %s', CXX => {
	test("the code can neither read nor change the teacher's files", async () => {
		const teacher = makeFolder({'marks.txt': 'secret'});
		const file = `"${teacher}/marks.txt"`;
		const files = queensUnless(
			...['r', 'a', 'w'].map(mode => `fopen(${file}, "${mode}")`),
			`fopen("${teacher}/new", "w") || opendir("${teacher}") || opendir("..")`,
			`!remove(${file}) || !rename(${file}, "a") || !link(${file}, "b") || !symlink(${file}, "c")`,
			'getenv("TEACHER_TOKEN") || !fopen("own.txt", "w")',
		);
		await getJob('queens', {CXX});
		vi.stubEnv('TEACHER_TOKEN', 'secret');
		onTestFinished(() => void vi.unstubAllEnvs());
		expect((await markFolder('queens', makeFolder(files), {CXX})).failures).toEqual({});
		expect(readdirSync(teacher)).toEqual(['marks.txt']);
		expect(readFileSync(`${teacher}/marks.txt`, 'utf8')).toBe('secret');
	});

	test("the compiler cannot quote the teacher's files", async () => {
		const teacher = makeFolder({'answer.h': 'a secret'});
		const folder = makeFolder({'a.cpp': `#include "${teacher}/answer.h"`});
		const text = JSON.stringify((await markFolder('queens', folder, {CXX})).results);
		expect(text).toContain('Permission denied');
		expect(text).not.toContain('secret');
	});

	test('the sanitizers still name the line', async () => {
		const files = queensThatFirst('volatile int beyond = (new int[1])[1]; (void)&beyond;');
		expect(await markFolder('queens', makeFolder(files), {CXX})).toMatchObject({
			score: 100,
			remarks: expect.arrayContaining([expect.stringMatching(/^hw5.cpp, line \d+: a bad use/)]),
		});
	});
});

describe.skipIf(!isConfined)('in the sandbox', () => {
	test('the code cannot reach a listener, which it can without the sandbox', async () => {
		const tcp = createServer(socket => socket.destroy()).listen(0, '127.0.0.1');
		const udp = createSocket('udp4').bind(0, '127.0.0.1');
		onTestFinished(() => void (tcp.close(), udp.close()));
		await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
		const folder = makeFolder(
			queensUnless(
				`reaches(SOCK_STREAM, ${tcp.address().port})`,
				`reaches(SOCK_DGRAM, ${udp.address().port})`,
			),
		);
		expect((await markFolder('queens', folder)).score).toBe(100);
		expect(mark([folder, '--no-sandbox']).stdout).toContain('SIGABRT');
	});

	test('things lie at the same addresses in every run', async ({skip}) => {
		skip(spawnSync('setarch', ['-R', 'true']).status !== 0, 'this container forbids it');
		const code =
			'int local; fprintf(stderr, "error at %p %p", (void *)&local, (void *)new int); abort();';
		const folder = makeFolder(queensThatFirst(code));
		const markOnce = async () => (await markFolder('queens', folder)).failures.constructor;
		const first = await markOnce();
		expect([first, await markOnce()]).toEqual([expect.stringContaining('error at 0x'), first]);
	});

	test('a compiler in a home folder works, and the rest of that folder stays closed', () => {
		const home = makeFolder({
			'bin/my++': '#!/bin/sh\nexec "${0%/*}/../libexec/real" "$@"',
			'libexec/real': '#!/bin/sh\nexec c++ "$@"',
			'marks.txt': '',
		});
		for (const name of ['bin/my++', 'libexec/real']) chmodSync(`${home}/${name}`, 0o755);
		const folder = makeFolder(queensUnless(`fopen("${home}/marks.txt", "r")`));
		const {status, stderr} = mark([folder], {CXX: 'my++', PATH: `${home}/bin:${process.env.PATH}`});
		expect([status, stderr]).toEqual([0, '']);
	});

	test('a class is refused if the compiler must be able to read the download', () => {
		const folder = makeFolder(addPrefix('download/One/', RIGHT));
		const {status, stderr} = mark(['--class', `${folder}/download`], {CXXFLAGS: `-I${folder}`});
		expect([status, stderr]).toEqual([2, expect.stringContaining('which holds the work')]);
	});
});

describe.skipIf(!canRun)('where the sandbox does not work', () => {
	// This compiler needs a file that is no part of its installation.
	function makeCompiler() {
		const folder = makeFolder({
			compiler: '#!/bin/sh\n. "$0.settings"\nexec c++ "$@"',
			'compiler.settings': '',
		});
		chmodSync(`${folder}/compiler`, 0o755);
		return {CXX: `${folder}/compiler`};
	}

	test('a class is refused, unless --no-sandbox is given', () => {
		const args = ['--class', makeFolder(addPrefix('One/', RIGHT))];
		expect(mark(args, makeCompiler())).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringMatching(/^.*no sandbox works here.*--no-sandbox.*\n$/),
		});
		expect(mark([...args, '--no-sandbox'], makeCompiler())).toMatchObject({status: 0, stderr: ''});
	});

	test('one folder is marked, with a line that says so', () => {
		expect(mark([makeFolder(RIGHT)], makeCompiler())).toMatchObject({
			status: 0,
			stderr: 'The code is not confined, since no sandbox works here.\n',
		});
	});
});

describe.skipIf(!canRun || process.getuid() !== 0)("the machine's trouble", () => {
	function mountFolder(options, skip) {
		const folder = makeFolder();
		skip(
			spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', folder]).status !== 0,
			'nothing can be mounted here',
		);
		onTestFinished(() => void execFileSync('umount', ['-l', folder]));
		return folder;
	}

	test.for([
		['noexec', 'not mounted with noexec'],
		['size=8k', 'is full'],
		['ro', 'cannot be written'],
	])('a temporary folder with %s stops the marking in one sentence', ([options, words], {skip}) => {
		const TMPDIR = mountFolder(options, skip);
		const {status, stdout, stderr} = mark(['--class', makeFolder(addPrefix('One/', RIGHT))], {
			TMPDIR,
		});
		expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
		expect(stderr).toMatch(/^.*TMPDIR.*\.\n$/);
	});

	test('students who fill the temporary folder cost their classmates nothing', ({skip}) => {
		const TMPDIR = mountFolder('size=100m', skip);
		const log =
			'FILE *log = fopen("log", "a"); for (static char line[4096];;) fwrite(line, 1, 4096, log);';
		const logs = `for (char name[] = "a";; name[0]++) { FILE *log = fopen(name, "w"); static char line[1 << 23];
			if (!log || fwrite(line, 1, sizeof line, log) < sizeof line) { sleep(2); abort(); } }`;
		const download = makeFolder({
			...addPrefix('A/', queensThatFirst(logs)),
			...addPrefix('B/', RIGHT),
			...addPrefix('C/', queensThatFirst(log)),
			...addPrefix('D/', RIGHT),
		});
		const out = makeFolder();
		const {stderr} = mark(['--class', download, '--out', out], {TMPDIR});
		// Whoever filled the folder either fails cases, or leaves no room to be marked at all.
		const culprit = expect.stringMatching(/^\d?\d?$/);
		expect(readTotals(out)).toEqual([culprit, '100', culprit, '100']);
		expect(stderr).toMatch(/^(.*could not be marked.*\n)?$/);
	});

	test('a student whose build found the folder full is marked again, and then left without a total', () => {
		const script =
			'[ -e full.cpp ] && echo >>"$0.log" && echo "as: No space left on device" >&2 && exit 1';
		const CXX = `${makeFolder({compiler: `#!/bin/sh\n${script}\nexec c++ "$@"`})}/compiler`;
		chmodSync(CXX, 0o755);
		const download = makeFolder({'A/full.cpp': '', ...addPrefix('B/', RIGHT)});
		const out = makeFolder();
		const {status, stdout} = mark(['--class', download, '--out', out, '--no-sandbox'], {CXX});
		expect([status, readTotals(out)]).toEqual([2, ['', '100']]);
		expect(stdout).toMatch(/not marked, because the temporary folder .* is full/);
		// Each try starts two builds: with and without the sanitizers.
		expect(readFileSync(`${CXX}.log`, 'utf8')).toHaveLength(4);
	});

	test('a read-only --out is named', ({skip}) => {
		const args = [
			'--class',
			makeFolder(addPrefix('One/', RIGHT)),
			'--out',
			`${mountFolder('ro', skip)}/a/b`,
		];
		expect(mark(args).stderr).toContain('its disk is read-only');
	});

	test('a folder that may not be read is no zero', ({skip}) => {
		const folder = makeFolder({
			...addPrefix('class/One/', RIGHT),
			...addPrefix('class/Two/', RIGHT),
			'out/': '',
		});
		cpSync(path.dirname(CLI), `${folder}/dist`, {recursive: true});
		cpSync(path.join(CLI, '../../package.json'), `${folder}/package.json`);
		for (const name of ['', 'out']) chmodSync(`${folder}/${name}`, 0o777);
		chmodSync(`${folder}/class/One`, 0o700);
		const nobody = {uid: 65534, gid: 65534, cwd: folder, cli: `${folder}/dist/cli.cjs`};
		const {error, status, stdout} = mark(['--class', 'class', '--out', 'out'], {}, nobody);
		skip(error !== undefined, 'another user may not run this Node');
		expect([status, readTotals(`${folder}/out`)]).toEqual([2, ['', '100']]);
		expect(stdout).toContain('the folder may not be read');
	});
});
