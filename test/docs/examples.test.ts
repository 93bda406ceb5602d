import {spawnSync} from 'node:child_process';
import {closeSync, mkdtempSync, openSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, expect, test} from 'vitest';
import {callAndShow} from '../support/run.ts';
import {findCodeBlocks, PAGES, ROOT} from './pages.ts';

const folder = mkdtempSync(join(tmpdir(), 'queens-docs-'));
afterAll(() => rmSync(folder, {recursive: true}));

/** What a terminal would show: stdout and stderr together, in the order they were written. */
function shownBy(args) {
	const file = join(folder, 'shown');
	const output = openSync(file, 'w');
	const env = {...process.env, FORCE_COLOR: '0'};
	spawnSync(process.execPath, args, {cwd: ROOT, env, stdio: ['pipe', output, output]});
	closeSync(output);
	return readFileSync(file, 'utf8');
}

/** Runs a pipeline of `printf` and `queens-knight` without a shell, which not every system has. */
async function runPipeline(line) {
	let text = '';
	for (const command of line.split(' | ')) {
		const [program, ...args] = command
			.match(/'.*?'|".*?"|\S+/g)
			.map(word => word.replace(/^['"]|['"]$/g, ''));
		text = program === 'printf' ? args[0].replaceAll('\\n', '\n') : await callAndShow(args, text);
	}
	return text;
}

const sessions = PAGES.flatMap(page => findCodeBlocks(page, 'console')).flatMap(block =>
	block.split(/^\$ /m).slice(1),
);

// What a command sends to a file is a picture in docs/media/. `vitest run --update` redraws them.
test.each(sessions.map(session => session.split(/\n(.*)/s, 2)))('$ %s', async (line, shown) => {
	const [pipeline, file] = line.split(' > ');
	const output = await runPipeline(pipeline);
	if (file) await expect(output).toMatchFileSnapshot(join(ROOT, 'docs', 'media', file));
	else expect(output).toBe(shown);
});

const programs = findCodeBlocks('docs/reference.md', 'js');

test.each(programs.map(code => [code.split('\n')[0], code]))('%s', (_, code) => {
	const printed = code.match(/(?<=\/\/=> ).*\n/g).join('');
	expect(shownBy(['--input-type=module', '--eval', code])).toBe(printed);
});

test('the reference has an example of every export', async () => {
	const imported = programs.flatMap(code => /\{(.*?)\}/.exec(code)[1].split(', '));
	expect(imported.sort()).toEqual(Object.keys(await import('../../source/index.ts')).sort());
});
