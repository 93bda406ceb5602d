/** Builds dist/. With --watch it goes on to rebuild the code whenever its source changes. */
import {execFile} from 'node:child_process';
import {chmod, cp, rm, writeFile} from 'node:fs/promises';
import {createRequire} from 'node:module';
import {promisify} from 'node:util';
import {build, context} from 'esbuild';
import {bundles, kernel} from './bundles.js';
import {noticesFor} from './notices.js';

const require = createRequire(import.meta.url);

async function buildCode() {
	await build(kernel);
	const results = await Promise.all(bundles.map(options => build({...options, metafile: true})));
	const inputs = results.flatMap(({metafile}) => Object.keys(metafile.inputs));
	await writeFile('dist/THIRD-PARTY-NOTICES.txt', noticesFor(inputs));
}

const buildTypes = () =>
	promisify(execFile)(process.execPath, [
		require.resolve('typescript/bin/tsc'),
		...['--project', 'tsconfig.types.json'],
	]);

/** Unlike a single build, this outlasts a mistake in the source. */
async function watchCode() {
	for (const options of [kernel, ...bundles]) {
		await (await context({...options, logLevel: 'info'})).watch();
	}
}

if (process.argv.includes('--watch')) {
	await watchCode();
} else {
	await rm('dist', {recursive: true, force: true});
	await Promise.all([buildCode(), buildTypes()]);
}
// As a dependency it would be lost in a global install from git: see prepare.js.
await cp('node_modules/tinypool', 'dist/tinypool', {recursive: true, dereference: true});
await cp('scripts/launcher.cjs', 'dist/cli.cjs');
await chmod('dist/cli.cjs', 0o755);
