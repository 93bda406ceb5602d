/** Whole classes, from the download to the spreadsheet. */
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, existsSync, readdirSync, readFileSync, symlinkSync, truncateSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {describe, expect, test, vi} from 'vitest';
import {findCodeBlocks} from '../../docs/pages.ts';
import {
	addPrefix,
	makeFolder,
	makeZip,
	queensThatFirst,
	readFixture,
} from '../../support/downloads.ts';
import {failuresIn, lacksCompiler} from '../../support/marking.ts';
import {CLI} from '../../support/run.ts';

const QUEENS = readFixture('queens/c-style');

/** The sanitizers take most of a build's time, and change no mark, so this compiler has none. */
function makeCompiler(script = '') {
	const text = `#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\n${script}\nexec c++ "$@"\n`;
	const compiler = `${makeFolder({compiler: text})}/compiler`;
	chmodSync(compiler, 0o755);
	return compiler;
}

const listTree = folder => readdirSync(folder, {recursive: true}).sort();
const listProcessesIn = folder =>
	execFileSync('ps', ['-A', '-ww', '-o', 'args='], {encoding: 'utf8'})
		.split('\n')
		.filter(line => line.includes(folder));

/** Marks a class, and checks that it leaves nothing behind. */
function markClass(download, args, script = '') {
	const TMPDIR = makeFolder();
	const listDownload = () => listTree(download.replace(/all\.zip$/, ''));
	const before = listDownload();
	const run = spawnSync(process.execPath, [CLI, 'mark', 'queens', '--class', download, ...args], {
		encoding: 'utf8',
		env: {...process.env, TMPDIR, CXX: makeCompiler(script)},
	});
	expect([listDownload(), listTree(TMPDIR), listProcessesIn(TMPDIR)]).toEqual([before, [], []]);
	return run;
}

const parseLines = ({stdout}) =>
	stdout
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
/** The first three columns. */
const readMarks = out =>
	readFileSync(`${out}/marks.csv`, 'utf8')
		.trim()
		.split('\r\n')
		.slice(1)
		.map(line => line.split(',', 3).join());

describe.skipIf(lacksCompiler)('a class', () => {
	const BLACKBOARD = 'attempt_2026-11-22-19-58-01';

	test.each([
		[
			'Moodle',
			'学生一_101_assignsubmission_file/',
			'Two_102_assignsubmission_file_',
			['Two,102,0', '学生一,101,100'],
		],
		[
			'Canvas',
			'twostudent_101_9001_',
			'onestudent_LATE_102_9002_',
			['onestudent,102,0', 'twostudent,101,100'],
		],
		[
			'Blackboard',
			`HW 5_two_${BLACKBOARD}_`,
			`HW 5_one_${BLACKBOARD}_`,
			['one,one,0', 'two,two,100'],
		],
	])('in a zip from %s gets a spreadsheet and feedback', (_, right, broken, rows) => {
		const files = {...addPrefix(right, QUEENS), [`${broken}a.cpp`]: 'int x = ;', 'index.html': ''};
		const download = `${makeFolder({'all.zip': makeZip(files)})}/all.zip`;
		const out = makeFolder();
		const {status, stdout, stderr} = markClass(download, ['--out', out]);
		expect([status, stderr]).toEqual([1, '']);
		expect(stdout).toMatch(/2 students: 1 with full marks[^]*no student.*\n {2}index.html/);
		expect(readMarks(out)).toEqual(rows);
		expect(
			listTree(`${out}/feedback`).map(file => readFileSync(`${out}/feedback/${file}`, 'utf8')),
		).toEqual([
			expect.stringMatching(/a\.cpp:1:\d+: error[^]*\n0 of 100/),
			expect.stringContaining('100 of 100'),
		]);
	});

	test('of folders is marked by the command of the guide', () => {
		const cwd = makeFolder({
			'submissions.zip': makeZip({
				'hw/Student One/hw.zip': makeZip(addPrefix('src/', readFixture('knight/printf'))),
				'hw/Student Two/hw.rar': '',
			}),
			'bin/': '',
		});
		symlinkSync(CLI, `${cwd}/bin/queens-knight`);
		const [commands] = findCodeBlocks('docs/guides/mark-a-class.md', 'sh');
		const env = {...process.env, CXX: makeCompiler(), PATH: `${cwd}/bin:${process.env.PATH}`};
		const {status, stdout} = spawnSync('sh', ['-c', commands], {cwd, env, encoding: 'utf8'});
		expect([status, stdout]).toEqual([2, expect.stringContaining('hw.rar is not a zip')]);
		expect(readMarks(`${cwd}/marks`)).toEqual(['Student One,,100', 'Student Two,,']);
		expect(listTree(`${cwd}/marks/feedback`)).toEqual(['Student_One.txt', 'Student_Two.txt']);
	});

	test('goes on, whatever a student does', () => {
		const download = makeFolder({
			...addPrefix('crashes/', queensThatFirst('raise(SIGSEGV);')),
			...addPrefix('floods/', queensThatFirst('for (;;) puts("more");')),
			'huge/a.cpp': '',
			...addPrefix(
				'kills its parent/',
				queensThatFirst('kill(getppid(), SIGKILL); for (;;) pause();'),
			),
			...addPrefix('loops/', queensThatFirst('for (volatile int i = 0;; i = 0) {}')),
			'stops the worker/stop.cpp': '',
			...addPrefix('writes files/', queensThatFirst('fclose(fopen("hw5.h", "w"));')),
		});
		truncateSync(`${download}/huge/a.cpp`, 2 ** 32);
		// A worker that ends by itself removes its scratch folder.
		const stopWorker = '[ -e stop.cpp ] && kill $(ps -o ppid= -p $PPID)';
		const lines = parseLines(
			markClass(download, ['--json', '--no-sandbox', '--seconds', '0.5'], stopWorker),
		);
		expect(
			lines.map(line => [
				line.extra_data.student,
				line.tests.length > 0 ? Object.values(failuresIn(line))[0] : line.output,
			]),
		).toEqual([
			['crashes', expect.stringContaining('segmentation fault')],
			['floods', expect.stringContaining('printed without end')],
			['huge', expect.stringContaining('larger than 1 MB')],
			['kills its parent', expect.stringContaining('SIGKILL')],
			['loops', expect.stringContaining('hung')],
			['stops the worker', expect.stringContaining('the process that marked it stopped')],
			['writes files', undefined],
		]);
		expect(lines.at(-1).score).toBe(100);
	});

	test.skipIf(availableParallelism() < 2)(
		'marks a student again who ran out of time beside others',
		() => {
			const flag = `${makeFolder()}/was-slow`;
			const slowOnce = `if (access("${flag}", F_OK)) { fclose(fopen("${flag}", "w")); pause(); }`;
			const download = makeFolder({
				...addPrefix('One_101_assignsubmission_file/', queensThatFirst(slowOnce)),
				'Two/': '',
			});
			const [line] = parseLines(markClass(download, ['--json', '--no-sandbox', '--seconds', '1']));
			expect(existsSync(flag)).toBe(true);
			expect(line).toMatchObject({score: 100, extra_data: {student: 'One', id: '101'}});
		},
	);

	test('leaves no process, scratch folder or result after Ctrl+C', async () => {
		const download = makeFolder({
			...addPrefix('One/', queensThatFirst(`fclose(fopen("started", "w")); pause();`)),
			'Two/endless.cpp': '',
		});
		const TMPDIR = makeFolder();
		const out = makeFolder();
		const CXX = makeCompiler(`[ -e endless.cpp ] && exec tail -f "$PWD/endless.cpp"`);
		const args = [CLI, 'mark', 'queens', '--class', download, '--out', out, '--seconds', '600'];
		const mark = spawn(process.execPath, args, {
			env: {...process.env, TMPDIR, CXX},
			stdio: 'ignore',
			detached: true,
		});
		await vi.waitFor(() => expect(listTree(TMPDIR).join()).toContain('started'), {timeout: 60_000});
		// A terminal sends the signal to the whole group.
		process.kill(-mark.pid, 'SIGINT');
		expect(await once(mark, 'exit')).toEqual([null, 'SIGINT']);
		const listLeftovers = () => [listTree(TMPDIR), listTree(out), listProcessesIn(TMPDIR)].flat();
		await vi.waitFor(() => expect(listLeftovers()).toEqual([]), {timeout: 20_000});
	});
});
