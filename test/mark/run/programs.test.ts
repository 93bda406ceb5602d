/** Usage, and programs that misbehave. Shell scripts start quickly, so they stand in for them. */
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {json} from 'node:stream/consumers';
import {setTimeout as delay} from 'node:timers/promises';
import {describe, expect, test, vi} from 'vitest';
import {classroom, failuresIn} from '../../support/marking.ts';
import {call, CLI} from '../../support/run.ts';

const room = classroom();

test.each([
	['', 'needs a game'],
	['./walk', 'not "./walk"'],
	['knight', 'needs a program'],
	['knight -n 11 walk', 'from 1 to 10'],
	['knight --seconds 0 walk', 'above 0'],
	['knight --driver', 'is for the queens'],
	['knight walk -- python3', 'stands before --'],
	['queens -n 8 queens', 'leave out --size'],
	['queens --driver queens', 'give it alone'],
	['knight python3 walk.py', /write mark knight "?--"? python3 walk.py/],
	['knight -n 5 java Walk', /write mark knight --size 5 "?--"? java Walk/],
	['queens /usr/bin/node queens.js', /write mark queens "?--"? .usr.bin.node queens.js/],
])('mark %s is refused', async (line, words) => {
	const {status, stdout, stderr} = await call(['mark', ...line.split(' ').filter(Boolean)]);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(words);
});

test('a program that is not there is refused', () => {
	const {status, stdout, stderr} = room.mark(['knight', './absent']);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toContain('./absent was not found');
});

describe.skipIf(process.platform === 'win32')('a program', () => {
	const numbersIn = name => readFileSync(`${room.cwd}/${name}`, 'utf8').trim().split('\n');
	const running = name =>
		spawnSync('ps', ['-o', 'stat=', '-p', numbersIn(name).join()], {encoding: 'utf8'}).stdout.match(
			/^\s*[^Z\s]/gm,
		) ?? [];
	const allStop = name => vi.waitFor(() => expect(running(name)).toEqual([]), {timeout: 20_000});

	test.each([
		['prints for ever', 'exec yes', 'printed without end'],
		['complains for ever', 'exec yes >&2', 'printed without end'],
		['prints one endless line', 'exec cat /dev/zero', /printed (without end|bytes)/],
		['crashes', 'kill -SEGV $$', 'crashed with a segmentation fault'],
		['fails', 'echo "Error: no luck" >&2; exit 3', 'exited with code 3, saying "Error: no luck"'],
		['never reads', 'echo Hello', /(without reading|did not read) the/],
		['writes bytes', "read line; printf '\\377\\000\\233'", 'bytes that are not text'],
	])('that %s gets a sentence and no marks', (_, text, words) => {
		room.script('wild', text);
		for (const game of [['knight', '-n', '2'], ['queens']]) {
			const [line] = room.json(game[0], [...game.slice(1), 'wild']);
			expect(line.score).toBe(0);
			expect(Object.values(failuresIn(line))[0]).toMatch(words);
		}
	});

	test.each([
		['knight', 8],
		['queens', 3],
	])('that hangs is stopped, and not run again and again, for the %s', async (game, most) => {
		room.script(game, `echo $$ >> ${game}.runs; exec sleep 600`);
		const [line] = room.json(game, ['--seconds', '0.2', game]);
		expect(Object.values(failuresIn(line))[0]).toContain('hung');
		expect(numbersIn(`${game}.runs`).length).toBeLessThanOrEqual(most);
		await allStop(`${game}.runs`);
	});

	test.each([
		['holds the output open', ''],
		['does not', '>/dev/null 2>&1'],
	])('whose child %s loses the child', async (_, redirection) => {
		room.script('parent', `sleep 600 ${redirection} & echo $! >> children`);
		const failures = failuresIn(room.json('queens', ['parent'])[0]);
		expect(failures.print).toBe('on print 4 you left another process running');
		await allStop('children');
	});

	test.each([
		['SIGINT', 1],
		['SIGTERM', 1],
		['SIGINT', 2],
		['SIGKILL', 2],
	])('and its children end with %s, in a class of %i', async (signal, count) => {
		const name = `${signal}-${count}`;
		room.script('slow', `sleep 600 & printf '%s\\n' $$ $! >> '${room.cwd}/${name}'; wait`);
		const args = [CLI, 'mark', 'knight', '--seconds', '600', ...Array(count).fill('slow')];
		const mark = spawn(process.execPath, args, {cwd: room.cwd, stdio: 'ignore'});
		await vi.waitFor(() => expect(running(name)).not.toEqual([]), {timeout: 60_000});
		mark.kill(signal);
		expect(await once(mark, 'exit')).toEqual([null, signal]);
		await allStop(name);
	});

	test('has our environment, alone and in a class', () => {
		room.script('greets', 'echo "$GREETING" >&2; exit 1');
		for (const names of [['greets'], ['greets', 'greets']]) {
			const [line] = room.json('queens', names, {GREETING: 'Good day'});
			expect(failuresIn(line).print).toContain('Good day');
		}
	});

	test('that fails late gets a command that shows all its output, and its exit code', () => {
		room.script('late', 'seq 60; exit 3');
		const command = /try: (.*)/.exec(room.mark(['queens', 'late']).stdout)[1];
		const shown = execFileSync('sh', ['-c', command], {cwd: room.cwd, encoding: 'utf8'});
		expect(shown).toMatch(/\n60\nexit 3\n$/);
	});

	test('that reads /dev/stdin is told what it got wrong', () => {
		room.script('wrong', 'cat /dev/stdin > /dev/null; echo 7');
		expect(failuresIn(room.json('queens', ['wrong'])[0]).check).toMatch(/^you answered 7, not 1/);
	});

	const BLANK = 'read request n; for row in $(seq $n); do yes 0 | head -$n | xargs; done';

	test.each([
		['writes 2 MB on stderr', `yes trying | head -c 2000000 >&2; ${BLANK}`],
		['resets the colour', `printf '\\033[32m'; ${BLANK}; printf '\\033(B\\033[m'`],
	])('that %s loses nothing by it', (_, text) => {
		room.script('blank', text);
		expect(room.json('queens', ['blank'])[0].tests[0].score).toBe(20);
	});

	test('has not hung when mark was stopped for longer than its time', async () => {
		room.script('paused', `${BLANK}; [ -e stopped ] || { touch stopped; kill -STOP $PPID; }`);
		const args = [CLI, 'mark', 'queens', '--json', '--seconds', '1', 'paused'];
		const mark = spawn(process.execPath, args, {cwd: room.cwd});
		await vi.waitFor(() => expect(existsSync(`${room.cwd}/stopped`)).toBe(true), {timeout: 60_000});
		await delay(1300);
		mark.kill('SIGCONT');
		expect((await json(mark.stdout)).tests[0].score).toBe(20);
	});

	test('of a class works in a scratch folder of its own, which is then removed', () => {
		room.script('keeps', `pwd >> '${room.cwd}/folders'; touch scratch; exit 1`);
		room.json('queens', ['keeps', `../${path.basename(room.cwd)}/keeps`]);
		const folders = [...new Set(numbersIn('folders'))];
		expect(folders).toHaveLength(2);
		expect([...folders, `${room.cwd}/scratch`].filter(name => existsSync(name))).toEqual([]);
	});

	test('that loses piped input is told the likely cause', () => {
		// Each dd takes all the input that there is, as a new reader does.
		const line = 'dd bs=4096 count=1 2>/dev/null | head -1';
		room.script('drops', `set -- $(${line}); [ $2 = 1 ] || exit; ${line} | grep 1 || sleep 0.4`);
		expect(room.json('queens', ['drops'])[0].tests[2].output).toMatch(/^you lose input[^]*Scanner/);
	});

	test('can open its input by name', () => {
		room.script('named', 'cat /dev/stdin');
		expect(room.json('queens', ['named'])[0].tests[0].output).toContain('print 4');
	});

	test('is not handed to a shell when it is source code', () => {
		writeFileSync(`${room.cwd}/walk.cpp`, 'touch ran\n', {mode: 0o755});
		const {status, stdout, stderr} = room.mark(['knight', '--json', 'walk.cpp']);
		expect([status, JSON.parse(stdout).score]).toEqual([2, 0]);
		expect(stderr).toContain('compile it');
		expect(existsSync(`${room.cwd}/ran`)).toBe(false);
	});

	test.each(["it's $(touch ran); *", 'red \u001B[31m\u009B\u202E\n'])(
		'named %j stays text, as does its output',
		name => {
			room.script(
				name,
				"read line; printf '\\302\\233\\342\\200\\256 said\\n' >&2; echo said; exit 1",
			);
			const outputs = [[name], [name, name], ['--json', name]].map(
				args => room.mark(['queens', ...args]).stdout,
			);
			for (const output of outputs) expect(output).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
			expect(JSON.parse(outputs[2]).extra_data.program).toBe(`./${name}`);
			const command = /try: (.*)/.exec(outputs[0])[1];
			expect(
				execFileSync('bash', ['-c', command], {cwd: room.cwd, encoding: 'utf8', stdio: 'pipe'}),
			).toBe('said\nexit 1\n');
			expect(existsSync(`${room.cwd}/ran`)).toBe(false);
		},
	);
});
