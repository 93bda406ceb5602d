/** How dependencies are fitted into the bundles. The build fails if one no longer fits. */
import {readFile} from 'node:fs/promises';
import path from 'node:path';

/** A plugin that gives each named module, by its path in node_modules, a new text from its old one. */
function rewriting(name, rewrites) {
	return {
		name,
		setup(build) {
			const unused = new Set(Object.keys(rewrites));
			build.onLoad({filter: /node_modules/}, async file => {
				const module = file.path.replaceAll('\\', '/').split('node_modules/').at(-1);
				if (!Object.hasOwn(rewrites, module)) return undefined;
				const original = await readFile(file.path, 'utf8');
				const contents = rewrites[module](original);
				if (contents !== original) unused.delete(module);
				return {contents};
			});
			build.onEnd(() => ({errors: [...unused].map(module => ({text: `${module} has changed.`}))}));
		},
	};
}

const ours = (file, name) => () =>
	`export {${name} as default} from ${JSON.stringify(path.resolve('source/terminal/ink', file))}`;

/**
 * React, the components and Yoga's layout are Ink's own. The last stage, from laid-out text to a
 * frame, is replaced by source/terminal/ink/, where the reasons are given.
 */
export const ink = rewriting('ink', {
	'ink/build/output.js': ours('output.ts', 'default'),
	'ink/build/measure-text.js': ours('text.ts', 'measureText'),
	'ink/build/wrap-text.js': ours('text.ts', 'truncate'),
	'string-width/index.js': ours('text.ts', 'stringWidth'),
	// Ink scans every frame for stray control sequences. Users' text is cleaned as it is typed.
	'ink/build/sanitize-ansi.js': () => 'export default text => text',
	// Ink awaits the React developer tools when DEV=true. The program has none to offer.
	'ink/build/reconciler.js': text => text.replaceAll('isDev()', 'false'),
	// This finds the size of a terminal that does not tell it, by running programs. Ours always tells.
	'terminal-size/index.js': () => 'export default () => undefined',
});

/** meow loads half of its code to find, read and tidy a package.json, which it is never asked to do. */
export const meow = rewriting('meow', {
	'meow/build/dependencies.js': text =>
		text
			.replace('var normalizeExports = requireNormalize();', 'var normalizeExports = () => {};')
			.replace("import { execFile } from 'node:child_process';", '')
			.replace('promisify(execFile);', '')
			.replace('var libExports = requireLib$1();', 'var libExports = {};'),
});

/**
 * Yoga starts its WebAssembly with a top-level await, which a script cannot have, and by fetching a data
 * URL, which loads Node's whole HTTP client. Its loader has a hook for doing it directly.
 */
export const yoga = rewriting('yoga', {
	'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': text => {
		const [base64] = /(?<=base64,)[^"]{100,}/.exec(text);
		return `${text.replace(base64, '')}\nexport const wasm = Buffer.from('${base64}', 'base64');`;
	},
	'yoga-layout/dist/src/index.js': text =>
		text.replace('import loadYoga', 'import loadYoga, {wasm}').replace(
			'const Yoga = wrapAssembly(await loadYoga());',
			`const assembly = {
				instantiateWasm: (imports, done) => done(new WebAssembly.Instance(new WebAssembly.Module(wasm), imports)),
			};
			loadYoga(assembly);
			const Yoga = wrapAssembly(assembly);`,
		),
});

/** Importing `node:process` copies each of its properties, for every module that does it. */
export const globalProcess = {
	name: 'global-process',
	setup(build) {
		const namespace = 'process';
		build.onResolve({filter: /^node:process$/}, ({path}) => ({path, namespace}));
		build.onLoad({filter: /./, namespace}, () => ({
			contents: 'export default process; export const {cwd, env} = process;',
		}));
	},
};

/** Leaves the full screen out of a bundle, to be loaded from one of its own when it is wanted. */
export const separateSession = {
	name: 'separate-session',
	setup(build) {
		const namespace = 'session';
		build.onResolve({filter: /\/app\/session\.ts$/}, ({path}) => ({path, namespace}));
		build.onLoad({filter: /./, namespace}, () => ({
			contents: "module.exports = loadBundle('session')",
		}));
	},
};
