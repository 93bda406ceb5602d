/** Builds one of the bundles that launcher.cjs runs, and its bytecode. */
import {writeFile} from 'node:fs/promises';
import v8 from 'node:v8';
import {Script} from 'node:vm';
import {build} from 'esbuild';

const OPENING = `'use strict'; (function ({module, require, loadBundle, __filename, __dirname, importModule}) {
const importMeta = {url: __filename, dirname: __dirname};`;

/** V8 would leave each function for when it is first called. Its flags must be as usual by the end. */
function compile(code) {
	v8.setFlagsFromString('--no-lazy');
	const script = new Script(code);
	v8.setFlagsFromString('--lazy');
	return script.createCachedData();
}

export async function buildBundle(name, options) {
	const {outputFiles} = await build({
		...options,
		format: 'cjs',
		write: false,
		define: {...options.define, 'import.meta': 'importMeta'},
	});
	const body = outputFiles[0].text.replaceAll(/\bimport\("/g, 'importModule("');
	const code = `${OPENING}\n${body}})`;
	await writeFile(`dist/${name}.bundle.js`, code);
	await writeFile(
		`dist/${name}.${process.version}-${process.platform}-${process.arch}.bin`,
		compile(code),
	);
}
