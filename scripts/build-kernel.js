/** Compiles the counting kernel from AssemblyScript to WebAssembly. */
import {execFile} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {readdir, readFile, rename} from 'node:fs/promises';
import {createRequire} from 'node:module';
import path from 'node:path';
import {promisify} from 'node:util';

const require = createRequire(import.meta.url);

const CACHE = 'node_modules/.cache/queens-knight';
const OPTIONS = [
	...['-O3', '--noAssert'],
	...['--enable', 'simd'],
	// The kernel frees nothing, so it needs no collector, and it imports nothing.
	...['--runtime', 'stub'],
	...['--use', 'abort='],
];

/** A name that changes with anything that the output depends on. */
async function fingerprint(files) {
	const texts = await Promise.all(files.map(file => readFile(file, 'utf8')));
	const {version} = require('assemblyscript/package.json');
	return createHash('sha256')
		.update(JSON.stringify([version, OPTIONS, texts]))
		.digest('hex');
}

async function compile(entry, target) {
	// An interrupted build must not leave half a file under the final name.
	const draft = `${target}.${process.pid}.wasm`;
	await promisify(execFile)(process.execPath, [
		require.resolve('assemblyscript/bin/asc.js'),
		...[path.relative('.', entry), '--outFile', draft, ...OPTIONS],
	]);
	await rename(draft, target);
}

/** The compiler takes longer than all the rest of the build, so its output is cached. */
async function load({path: entry}) {
	const folder = path.dirname(entry);
	const watchFiles = (await readdir(folder)).sort().map(name => path.join(folder, name));
	const cached = `${CACHE}/${await fingerprint(watchFiles)}.wasm`;
	try {
		if (!existsSync(cached)) await compile(entry, cached);
		return {contents: await readFile(cached), loader: 'base64', watchFiles};
	} catch (error) {
		return {errors: [{text: error.message}], watchFiles};
	}
}

/** An esbuild plugin. It makes its entry point a module that exports the WebAssembly, in base 64. */
export const assemblyScript = {
	name: 'assemblyscript',
	setup: build => build.onLoad({filter: /\.ts$/}, load),
};
