/** What esbuild makes, each as its options. */
import {assemblyScript} from './build-kernel.js';

const SOURCE_STACKS = 'scripts/source-stacks.js';

/** Turns the imports that match into imports of another file in dist/. */
const apart = (filter, path) => ({
	name: path,
	setup: build => build.onResolve({filter}, () => ({path, external: true})),
});

const shared = {
	bundle: true,
	platform: 'node',
	target: 'node20.19',
	format: 'esm',
	outdir: 'dist',
	logLevel: 'warning',
	// tinypool starts its threads from files of its own, so the build copies it whole.
	plugins: [apart(/^tinypool$/, './tinypool/dist/index.js')],
};

/** For what runs in a process or a thread of ours. Names are kept, since stacks show them. */
const ours = {
	...shared,
	minifySyntax: true,
	minifyWhitespace: true,
	sourcemap: true,
};

/** Code, not a file to be read, so that it goes wherever a user's bundler takes the library. */
export const kernel = {
	...shared,
	entryPoints: {kernel: 'source/engine/queens/count/assembly/index.ts'},
	plugins: [assemblyScript],
};

/** The parser and the line commands. Node starts CommonJS sooner than an ES module. */
const program = {
	...ours,
	entryPoints: {program: 'cli.tsx'},
	inject: [SOURCE_STACKS],
	format: 'cjs',
	outExtension: {'.js': '.cjs'},
	// A line command never reads React, and only one that takes input reads the decoder's tables.
	plugins: [
		...shared.plugins,
		apart(/\/app\/session\.ts$/, './session.js'),
		apart(/^encoding-sniffer$/, './decoder.cjs'),
	],
	define: {'import.meta': 'importMeta'},
	banner: {
		js: "'use strict'; const importMeta = {url: require('node:url').pathToFileURL(__filename).href, dirname: __dirname};",
	},
};

const decoder = {
	...ours,
	entryPoints: {decoder: 'encoding-sniffer'},
	format: 'cjs',
	outExtension: {'.js': '.cjs'},
};

/** The full screen. Ink and Yoga await at their top level, which takes an ES module. */
const session = {
	...ours,
	entryPoints: ['source/app/session.ts'],
	splitting: true,
	alias: {'react-devtools-core': './scripts/no-devtools.js'},
	// React's development build leaks memory while animating.
	define: {'process.env.NODE_ENV': '"production"'},
	// The CommonJS among the dependencies requires Node's own modules.
	banner: {
		js: "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);",
	},
};

const workers = {
	...ours,
	entryPoints: ['source/**/*.worker.ts'],
	entryNames: '[name]',
	inject: [SOURCE_STACKS],
};

/** The library runs in its user's process, whose stacks are not ours to change. */
const library = {...shared, entryPoints: ['source/index.ts'], sourcemap: true};

export const bundles = [program, decoder, session, workers, library];
