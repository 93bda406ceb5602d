import path from 'node:path';

/**
 * The path of a file in dist/, which is where threads and WebAssembly are loaded from. Once it is
 * bundled this code is in dist/ itself; under test it runs from source/workers/.
 */
export function builtFile(name: string): string {
	const here = import.meta.dirname;
	return path.join(path.basename(here) === 'dist' ? here : path.join(here, '../../dist'), name);
}
