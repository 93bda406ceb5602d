/**
 * Fits Ink into the bundle. React, the components and Yoga's layout are Ink's own; the last stage,
 * from laid-out text to a frame, is replaced by source/terminal/ink/, where the reasons are given.
 * Ink's version is pinned, and the build fails if a module named here is no longer loaded.
 */
import path from 'node:path';

const ours = file => JSON.stringify(path.resolve('source/terminal/ink', file));

const REPLACEMENTS = {
	'ink/build/output.js': `export {default} from ${ours('output.ts')}`,
	'ink/build/measure-text.js': `export {measureText as default} from ${ours('text.ts')}`,
	'ink/build/wrap-text.js': `export {truncate as default} from ${ours('text.ts')}`,
	'string-width/index.js': `export {stringWidth as default} from ${ours('text.ts')}`,
	// Ink scans all text for stray control sequences on every frame. Users' text is cleaned as it is typed.
	'ink/build/sanitize-ansi.js': 'export default text => text',
	// Ink reaches for the React developer tools when DEV=true. The program has none to offer.
	'ink/build/devtools.js': '',
};

export const inkPlugin = {
	name: 'ink',
	setup(build) {
		const unused = new Set(Object.keys(REPLACEMENTS));
		build.onLoad({filter: /node_modules/}, file => {
			const name = file.path.replaceAll('\\', '/').split('node_modules/').at(-1);
			if (!Object.hasOwn(REPLACEMENTS, name)) return undefined;
			unused.delete(name);
			return {contents: REPLACEMENTS[name], resolveDir: '.'};
		});
		build.onEnd(() => ({
			errors: [...unused].map(name => ({text: `Ink no longer loads ${name}.`})),
		}));
	},
};
