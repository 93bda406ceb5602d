/** Compiles the counting kernel from AssemblyScript to dist/count.wasm. */
import {execFile} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {copyFile, mkdir, readdir, readFile, rename} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';

const require = createRequire(import.meta.url);

const SOURCE = 'source/engine/queens/count/assembly';
const CACHE = 'node_modules/.cache/queens-knight';
const OPTIONS = [
	...['-O3', '--noAssert'],
	...['--enable', 'simd'],
	// The kernel frees nothing, so it needs no collector, and it imports nothing.
	...['--runtime', 'stub'],
	...['--use', 'abort='],
];

/** A name that changes with anything that the output depends on. */
async function fingerprint() {
	const files = (await readdir(SOURCE)).sort();
	const texts = await Promise.all(files.map(file => readFile(`${SOURCE}/${file}`, 'utf8')));
	const {version} = require('assemblyscript/package.json');
	return createHash('sha256')
		.update(JSON.stringify([version, OPTIONS, files, texts]))
		.digest('hex');
}

async function compile(target) {
	// An interrupted build must not leave half a file under the final name.
	const draft = `${target}.${process.pid}.wasm`;
	await promisify(execFile)(process.execPath, [
		require.resolve('assemblyscript/bin/asc.js'),
		...[`${SOURCE}/index.ts`, '--outFile', draft, ...OPTIONS],
	]);
	await rename(draft, target);
}

/** The compiler takes longer than all the rest of the build, so its output is cached. */
export async function buildKernel() {
	const cached = `${CACHE}/${await fingerprint()}.wasm`;
	if (!existsSync(cached)) await compile(cached);
	await mkdir('dist', {recursive: true});
	await copyFile(cached, 'dist/count.wasm');
}
