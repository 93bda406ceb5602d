/** Builds dist/: the program, the library with its types, the workers and the counting kernel. */
import {execFile} from 'node:child_process';
import {readdir, rm} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';
import {build} from 'esbuild';
import {buildKernel} from './build-kernel.js';
import * as plugins from './plugins.js';

const require = createRequire(import.meta.url);

const shared = {
	bundle: true,
	minify: true,
	platform: 'node',
	target: 'node20.19',
	format: 'esm',
	outdir: 'dist',
	logLevel: 'warning',
	// React's development build leaks memory while animating.
	define: {'process.env.NODE_ENV': '"production"'},
	// tinypool starts its threads from files of its own, so it stays a package.
	external: ['tinypool'],
};

/** The program's own bundles are CommonJS, which Node starts a good deal sooner than modules. */
const program = {
	...shared,
	format: 'cjs',
	outExtension: {'.js': '.cjs'},
	define: {...shared.define, 'import.meta': 'importMeta'},
	// Those who are given `import.meta.url` here take a path just as well.
	banner: {js: "'use strict'; const importMeta = {url: __filename};"},
};

/** The parser and the line commands. */
const buildProgram = () =>
	build({...program, entryPoints: ['cli.tsx'], plugins: [plugins.meow, plugins.separateSession]});

/** The full screen, with React and Ink. */
const buildSession = () =>
	build({...program, entryPoints: ['source/app/session.ts'], plugins: [plugins.ink, plugins.yoga]});

/** The library is not minified: its names show in users' stack traces. */
const buildLibrary = () => build({...shared, entryPoints: ['source/index.ts'], minify: false});

const buildTypes = () =>
	promisify(execFile)(process.execPath, [
		require.resolve('typescript/bin/tsc'),
		...['--project', 'tsconfig.types.json'],
	]);

async function buildWorkers() {
	const files = await readdir('source/workers');
	const workers = files.filter(file => file.endsWith('.worker.ts'));
	await build({...shared, entryPoints: workers.map(file => `source/workers/${file}`)});
}

await rm('dist', {recursive: true, force: true});
await Promise.all([
	buildProgram(),
	buildSession(),
	buildLibrary(),
	buildTypes(),
	buildWorkers(),
	buildKernel(),
]);
