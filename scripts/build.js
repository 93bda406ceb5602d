/** Builds dist/: the program, the library with its types, the workers and the counting kernel. */
import {execFile} from 'node:child_process';
import {chmod, copyFile, mkdir, rm} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';
import {build} from 'esbuild';
import {buildKernel} from './build-kernel.js';

const require = createRequire(import.meta.url);

const shared = {
	bundle: true,
	minify: true,
	sourcemap: true,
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

/** Each command is a chunk of its own, so a line command never loads React. */
const buildProgram = () =>
	build({
		...shared,
		entryPoints: {program: 'cli.tsx'},
		splitting: true,
		alias: {'react-devtools-core': './scripts/no-devtools.js'},
		// What the CommonJS dependencies expect to find.
		banner: {
			js: "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);",
		},
		define: {...shared.define, __filename: 'import.meta.filename'},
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
await Promise.all([buildProgram(), buildLibrary(), buildTypes(), buildWorkers(), buildKernel()]);
