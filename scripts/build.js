/** Builds dist/: the program, the library with its types, the workers and the counting kernel. */
import {execFile} from 'node:child_process';
import {chmod, copyFile, mkdir, rm} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';
import {build} from 'esbuild';
import {buildBundle} from './build-bundle.js';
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

/** The parser and the line commands. */
const buildProgram = () =>
	buildBundle('program', {
		...shared,
		entryPoints: ['cli.tsx'],
		plugins: [plugins.meow, plugins.globalProcess, plugins.separateSession],
	});

/** The full screen, with React and Ink. */
const buildSession = () =>
	buildBundle('session', {
		...shared,
		entryPoints: ['source/app/session.ts'],
		plugins: [plugins.ink, plugins.yoga, plugins.globalProcess],
	});

/** The library is not minified: its names show in users' stack traces. */
const buildLibrary = () => build({...shared, entryPoints: ['source/index.ts'], minify: false});

const buildTypes = () =>
	promisify(execFile)(process.execPath, [
		require.resolve('typescript/bin/tsc'),
		...['--project', 'tsconfig.types.json'],
	]);

async function buildWorkers() {
	await build({...shared, entryPoints: ['source/**/*.worker.ts'], entryNames: '[name]'});
}

await rm('dist', {recursive: true, force: true});
await mkdir('dist');
await copyFile('scripts/launcher.cjs', 'dist/cli.cjs');
await chmod('dist/cli.cjs', 0o755);
await Promise.all([
	buildProgram(),
	buildSession(),
	buildLibrary(),
	buildTypes(),
	buildWorkers(),
	buildKernel(),
]);
