import {execFileSync, execSync, spawnSync} from 'node:child_process';
import {
	cpSync,
	mkdirSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	renameSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import {createRequire} from 'node:module';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const project = mkdtempSync(join(tmpdir(), 'queens-package-'));
const installed = join(project, 'node_modules', 'queens-knight');

const node = (args, options = {}) =>
	spawnSync(process.execPath, args, {cwd: project, encoding: 'utf8', ...options});

beforeAll(() => {
	// Older npm runs `prepare` even with --ignore-scripts, which would rebuild dist/ under the other
	// tests. So a copy is packed, whose manifest has no scripts.
	const copy = join(project, 'copy');
	const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
	for (const name of [...manifest.files, 'LICENSE']) {
		cpSync(join(root, name), join(copy, name), {recursive: true});
	}
	writeFileSync(join(copy, 'package.json'), JSON.stringify({...manifest, scripts: {}}));
	execSync('npm pack --ignore-scripts --offline --silent', {cwd: copy});
	execFileSync('tar', ['-xzf', `${manifest.name}-${manifest.version}.tgz`], {cwd: copy});
	mkdirSync(join(project, 'node_modules'));
	renameSync(join(copy, 'package'), installed);
});
afterAll(() => rmSync(project, {recursive: true}));

test('the packed library runs, and its types hold', () => {
	const program = `
		import {countSolutions, KnightsPath, longestWalk, NQueens, solutions, type Square} from 'queens-knight';
		const start: Square = {row: 0, col: 1};
		const verdict: 0 | 1 = new NQueens(1).checkChessboard([[1]], 1);
		const found: number[][] = [...solutions(4, {place: [start]})];
		const count: number = await countSolutions(13);
		const {squares} = longestWalk({size: 5, moves: [start]});
		console.log(JSON.stringify([verdict, found, count, squares]));
		// @ts-expect-error: the board is read-only.
		() => (new KnightsPath(0, 0).board[0][0] = 1);
		// @ts-expect-error: a size is a number.
		() => solutions('8');
	`;
	writeFileSync(join(project, 'program.mts'), program);
	const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
	const flags = ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022'];
	expect(node([tsc, ...flags, 'program.mts'])).toMatchObject({status: 0, stdout: ''});
	expect(node(['program.mjs'])).toMatchObject({stdout: '[1,[[1,3,0,2]],73712,18]\n', stderr: ''});
});

test.each([
	['esm', 'mjs'],
	['cjs', 'cjs'],
])('the library runs once a bundler has packed it as %s', async (format, extension) => {
	const program = `
		import {countSolutions, longestWalk, NQueens, oneSolution, solutions} from 'queens-knight';
		const counts = [countSolutions(8), countSolutions(16, {unique: true}), countSolutions(18, {shard: {index: 2, count: 500}})];
		const others = [longestWalk({size: 5, moves: 'A0'}).squares, [...solutions(6)].length, oneSolution(9).length];
		Promise.all(counts).then(counts => console.log(JSON.stringify([...counts, ...others, new NQueens(1).solveNQ()])));
	`;
	const outfile = join(project, 'dist', `packed.${extension}`);
	const stdin = {contents: program, resolveDir: project};
	const {warnings} = await build({stdin, outfile, format, bundle: true, platform: 'node'});
	expect(warnings).toEqual([]);
	const onThreads = node(['--input-type=module', '--eval', program]);
	expect(onThreads.stdout).toMatch(/^1\n\[92,1846955,[1-9]\d+,\d+,4,9,1\]\n$/);
	expect(node([outfile])).toMatchObject({stdout: onThreads.stdout, stderr: '', status: 0});
});

test('the package has the example for Gradescope, and all that its zip carries', () => {
	expect(readdirSync(join(installed, 'examples/gradescope')).sort()).toEqual([
		'make-zip.sh',
		'run_autograder',
		'setup.sh',
	]);
	expect(readdirSync(installed)).toContain('LICENSE');
});

test('every package in the source maps has its licence notice', () => {
	const dist = join(installed, 'dist');
	const notices = readFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^={80}\n/m);
	const bundled = readdirSync(dist)
		.filter(file => file.endsWith('.map'))
		.flatMap(file => JSON.parse(readFileSync(join(dist, file), 'utf8')).sources)
		.flatMap(source => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []);
	expect(bundled).toEqual(expect.arrayContaining(['ink', 'meow', 'react', 'yoga-layout']));
	for (const name of new Set(bundled)) {
		expect(notices.find(notice => notice.startsWith(`${name} `))).toMatch(
			/copyright|licen[cs]e|author/i,
		);
	}
	expect(notices.find(notice => notice.startsWith('meow '))).toContain('yargs-parser');
});

/** The text of every file of the package that a run of Node loaded. */
function loadedBy(args, input) {
	const coverage = mkdtempSync(join(project, 'coverage-'));
	const {status} = node(args, {input, env: {...process.env, NODE_V8_COVERAGE: coverage}});
	expect(status).toBe(0);
	const urls = readdirSync(coverage)
		.flatMap(file => JSON.parse(readFileSync(join(coverage, file), 'utf8')).result)
		.map(({url}) => url)
		.filter(url => url.includes('/node_modules/queens-knight/'));
	expect(urls).not.toEqual([]);
	return urls.map(url => readFileSync(new URL(url), 'utf8')).join('');
}

test('a command loads no other, and meow only for a flag', () => {
	const isLoaded = (...args) => {
		const text = loadedBy([join(installed, 'dist', 'cli.cjs'), ...args], 'A0');
		return ['yargs parser', 'No more moves'].map(sign => text.includes(sign));
	};
	expect(isLoaded('count')).toEqual([false, false]);
	expect(isLoaded('walk', '-n', '1')).toEqual([true, true]);
});

describe('neither Ink nor React is loaded', () => {
	// Both are bundled, so they are known by text of their own that survives minifying.
	const SIGNS = /react\.transitional\.element|ink-(?:root|box|text)/;

	test.each(['--help', 'walk -n 1', 'solve', 'check', 'count', 'longest -n 4'])('by %s', line => {
		const input = line === 'check' ? '1 3 0 2' : 'A0';
		expect(
			SIGNS.test(loadedBy([join(installed, 'dist', 'cli.cjs'), ...line.split(' ')], input)),
		).toBe(false);
	});

	test('by the library', () => {
		expect(SIGNS.test(loadedBy(['--input-type=module', '--eval', "import 'queens-knight'"]))).toBe(
			false,
		);
	});

	test.each(['react/cjs/react.production.js', 'ink/build/dom.js'])(
		'and %s would be noticed',
		file => {
			expect(SIGNS.test(readFileSync(join(root, 'node_modules', file), 'utf8'))).toBe(true);
		},
	);
});
