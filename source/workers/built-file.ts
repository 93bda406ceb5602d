import {createRequire} from 'node:module';

/**
 * The path of a file in dist/. Threads and WebAssembly load built files, and the package's
 * `#dist` import finds them from the source, from any bundle and from an installed copy alike.
 */
export function builtFile(name: string): string {
	return createRequire(import.meta.url).resolve(`#dist/${name}`);
}
