/** Finds the C++ compiler. */
import {existsSync} from 'node:fs';
import {quote} from '../../describe/words.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {resolveCommand} from '../run/command.ts';
import {describeFailure} from '../run/outcome.ts';
import {Runner} from '../run/runner.ts';

/** `$CXXFLAGS` come later, so they can change these. */
const DEFAULT_FLAGS = ['-std=gnu++17', '-O0'];

/** Splits at white space, except inside quotes. */
const splitWords = (text = ''): string[] =>
	(text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map(word => word.replace(/(["'])(.*?)\1/g, '$2'));

/** The command that compiles: `$CXX`, or else `c++`, with its flags. A refusal is a sentence. */
export async function findCompiler(seconds: number): Promise<Result<string[], string>> {
	const name = process.env.CXX?.trim() || 'c++';
	const compiler = resolveCommand(existsSync(name) ? [name] : splitWords(name));
	const command = [...compiler, ...DEFAULT_FLAGS, ...splitWords(process.env.CXXFLAGS)];
	try {
		const check = new Runner([...command, '-w', '-fsyntax-only', '-x', 'c++', '-'], seconds);
		const outcome = await check.run('\n', {bytes: 2 ** 16});
		if (['exit', 'children'].includes(outcome.ending.kind)) return accept(command);
		return refuse(
			`The compiler ${quote(name)} ${describeFailure(outcome)}: check CXX and CXXFLAGS.`,
		);
	} catch (error) {
		const {syscall, code} = error as NodeJS.ErrnoException;
		if (!syscall) throw error;
		return refuse(
			syscall.startsWith('spawn')
				? `No C++ compiler was found as ${quote(name)}: install g++ or clang++, or set CXX to its path.`
				: `No scratch file could be made (${code}): set TMPDIR to a folder that can be written.`,
		);
	}
}
