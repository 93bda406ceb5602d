/** Builds dist/: the program, the library with its types, the workers and the counting kernel. */
import {execFile} from 'node:child_process';
import {readdir, rm} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';
import {build} from 'esbuild';
import {buildKernel} from './build-kernel.js';
import {inkPlugin} from './ink-plugin.js';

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

/** The program is split so that each command loads only its own code. */
const buildProgram = () =>
	build({
		...shared,
		entryPoints: ['cli.tsx'],
		splitting: true,
		chunkNames: 'chunks/[name]-[hash]',
		plugins: [inkPlugin],
		define: {
			...shared.define,
			// Yoga would load Node's whole HTTP client to "fetch" the WebAssembly that it carries inline.
			fetch: 'undefined',
			__filename: 'import.meta.url',
		},
		// Bundled CommonJS packages still use `__filename`, and `require` for Node's own modules.
		banner: {
			js: "import {createRequire as $createRequire} from 'node:module'; const require = $createRequire(import.meta.url);",
		},
	});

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
await Promise.all([buildProgram(), buildLibrary(), buildTypes(), buildWorkers(), buildKernel()]);
