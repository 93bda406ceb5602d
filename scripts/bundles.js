/** What esbuild makes, each as its options. */
import {basename} from 'node:path';
import {assemblyScript} from './build-kernel.js';

const SOURCE_STACKS = 'scripts/source-stacks.js';
/** The parser knows a command's `UsageError` by its class, so the two must share one copy. */
const USAGE_ERROR = /source.cli.command\.ts$/;

/** Turns the imports that match into imports of another file in dist/. */
const apart = (filter, path) => ({
	name: path,
	setup: build => build.onResolve({filter}, () => ({path, external: true})),
});

/**
 * Has the files that match required from CommonJS bundles of their own, by default of the same name.
 * Under `apart`, an `import()` would stay one, and start Node's loader of ES modules.
 */
const required = (filter, name) => ({
	name: 'required',
	setup(build) {
		build.onLoad({filter}, ({path}) => {
			const bundle = `./${name ?? basename(path, '.ts')}.cjs`;
			const contents = `export * from '${bundle}'; export default require('${bundle}').default;`;
			return {contents, pluginData: {isStandIn: true}};
		});
		build.onResolve(
			{filter: /\.cjs$/},
			({pluginData}) => pluginData?.isStandIn && {external: true},
		);
	},
});

const shared = {
	bundle: true,
	platform: 'node',
	target: 'node20.19',
	format: 'esm',
	outdir: 'dist',
	logLevel: 'warning',
	// The C++ that `mark` builds is imported as text. Vitest needs `?raw` after the name for that.
	loader: {'.cpp': 'text', '.h': 'text'},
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

/** Node starts CommonJS sooner than an ES module, and reads all of a file, used or not. */
const commonJs = {
	...ours,
	format: 'cjs',
	outExtension: {'.js': '.cjs'},
	define: {'import.meta': 'importMeta'},
	banner: {
		js: "'use strict'; const importMeta = {url: require('node:url').pathToFileURL(__filename).href, dirname: __dirname};",
	},
};

/** The parser. It loads one command, and meow only if there is a flag. */
const program = {
	...commonJs,
	entryPoints: {program: 'cli.tsx'},
	inject: [SOURCE_STACKS],
	plugins: [
		required(/source.cli.commands.[\w-]+\.ts$/),
		required(USAGE_ERROR),
		required(/meow.build.index\.js$/, 'meow'),
	],
};

/** A line command never reads React, and only one that takes input reads the decoder's tables. */
const commandPlugins = [
	...shared.plugins,
	required(USAGE_ERROR),
	apart(/\/effects\/session\.ts$/, './session.js'),
	apart(/^encoding-sniffer$/, './decoder.cjs'),
];
const commands = {
	...commonJs,
	entryPoints: ['source/cli/commands/*.ts'],
	plugins: [...commandPlugins, required(/source.cli.recording\.ts$/)],
};

/** Only a command with `--program` reads the code that builds C++. */
const recording = {...commonJs, entryPoints: ['source/cli/recording.ts'], plugins: commandPlugins};

const parts = {
	...commonJs,
	entryPoints: {command: 'source/cli/command.ts', decoder: 'encoding-sniffer', meow: 'meow'},
};

/** The CommonJS among the dependencies requires Node's own modules. */
const REQUIRE_BANNER = {
	js: "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);",
};

/** The full screen. Ink and Yoga await at their top level, which takes an ES module. */
const session = {
	...ours,
	entryPoints: ['source/screen/effects/session.ts'],
	splitting: true,
	alias: {'react-devtools-core': './scripts/no-devtools.js'},
	define: {
		// React's development build leaks memory while animating.
		'process.env.NODE_ENV': '"production"',
		// Yoga would fetch its own data: URL, and so load Node's HTTP stack. It can decode it instead.
		fetch: 'undefined',
	},
	banner: REQUIRE_BANNER,
};

const workers = {
	...ours,
	entryPoints: ['source/**/*.worker.ts'],
	entryNames: '[name]',
	banner: REQUIRE_BANNER,
	inject: [SOURCE_STACKS],
};

/** The library runs in its user's process, whose stacks are not ours to change. */
const library = {...shared, entryPoints: ['source/index.ts'], sourcemap: true};

export const bundles = [program, commands, recording, parts, session, workers, library];
