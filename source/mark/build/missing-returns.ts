/**
 * What a function gives if it ends without a `return` depends on the compiler. So `return {};` is added
 * before its last brace, and it gives 0 or false with every compiler.
 */
import type {SourceFiles} from './sources.ts';
import type {Warning} from './warnings.ts';

export interface WarnedBuild {
	readonly warnings: readonly Warning[];
	/** Compiles the file again. It gives the compiler's errors, if that fails. */
	readonly findErrors: () => Promise<string | undefined>;
}

/** Gives the warnings whose functions got a `return`. One that returns a reference, say, cannot take it. */
export async function addMissingReturns(
	files: SourceFiles,
	builds: readonly WarnedBuild[],
	rewrite: (name: string, text: string) => void,
): Promise<Warning[]> {
	const lacking = builds.filter(({warnings}) => warnings.some(({brace}) => brace !== undefined));
	let mended = lacking.flatMap(({warnings}) => warnings).filter(({brace}) => brace !== undefined);
	const names = new Set(mended.map(({file}) => file));
	for (;;) {
		for (const name of names) {
			const braces = new Set(mended.filter(({file}) => file === name).map(({brace}) => brace));
			const addReturn = (brace: string, at: number) => (braces.has(at) ? 'return {};}' : brace);
			rewrite(name, files.readText(name).replace(/\}/g, addReturn));
		}
		const errors = (await Promise.all(lacking.map(({findErrors}) => findErrors()))).join('');
		if (!errors || mended.length === 0) return mended;
		const isRefused = ({file, line}: Warning) =>
			errors.split('\n').some(said => said.includes(`${file}:${line}:`) && said.includes('error'));
		mended = mended.some(isRefused) ? mended.filter(warning => !isRefused(warning)) : [];
	}
}
