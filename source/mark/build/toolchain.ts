/** Finds the compiler and builds our own C++. This is done once, however many submissions follow. */
import {availableParallelism} from 'node:os';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {withScratchFolder} from '../run/cleanup.ts';
import {Builder, OWN, type Toolchain} from './builder.ts';
import {findCompiler} from './compiler.ts';
import CHANNEL from './cpp/channel.cpp?raw';
import STUBS from './cpp/stubs.cpp?raw';

/** C++ of ours that needs nothing of the student's. It is linked as `mark/NAME.o`. */
interface OwnSource {
	readonly name: string;
	readonly text: string;
	readonly flags?: readonly string[];
}

/** `channel.o` and `stubs.o` are always built. `headers` are files that the sources include. A refusal is a sentence. */
export async function prepareToolchain(
	seconds: number,
	sources: readonly OwnSource[],
	headers: Readonly<Record<string, string>> = {},
): Promise<Result<Toolchain, string>> {
	const compileSeconds = Math.max(30, 6 * seconds);
	const compiler = await findCompiler(compileSeconds);
	if (!compiler.ok) return compiler;
	const objects: Record<string, string> = {};
	const toolchain = {compiler: compiler.value, compileSeconds, seconds, objects};
	return withScratchFolder(async folder => {
		const builder = new Builder(folder, toolchain, availableParallelism());
		builder.addFiles([], headers);
		const errors = await Promise.all(
			[{name: 'channel', text: CHANNEL}, {name: 'stubs', text: STUBS}, ...sources].map(
				async ({name, text, flags = []}: OwnSource) => {
					builder.write(`${OWN}/${name}.cpp`, text);
					const built = await builder.compile(`${OWN}/${name}.cpp`, ['-w', '-I.', ...flags]);
					if (!built.ok) return built.reason.listing?.[0] ?? built.reason.sentence;
					objects[`${name}.o`] = builder.read(built.value).toString('base64');
					return undefined;
				},
			),
		);
		const error = errors.find(Boolean);
		return error
			? refuse(`The compiler cannot build the tests (${error}): check CXX and CXXFLAGS.`)
			: accept(toolchain);
	});
}
