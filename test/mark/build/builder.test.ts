import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {Builder, SANITIZE} from '../../../source/mark/build/builder.ts';
import {SourceFiles} from '../../../source/mark/build/sources.ts';
import {Workspace} from '../../../source/mark/build/workspace.ts';
import {handIn} from '../../support/knight-submissions.ts';
import {classroom, lacksCompiler} from '../../support/marking.ts';

const room = classroom();

function builderFor(text, {command = ['c++'], compileSeconds = 60} = {}) {
	const toolchain = {compiler: {command}, sandbox: {}, compileSeconds, seconds: 20, objects: {}};
	const workspace = new Workspace(handIn(room.cwd, {}), toolchain, 1);
	return new Builder(workspace, new SourceFiles([{name: 'one.cpp', text}]));
}

const build = async (builder, flags = []) =>
	builder.link([(await builder.compile('one.cpp', flags)).value], 'one.cpp', flags);

describe.skipIf(lacksCompiler)('the builder', () => {
	test('stops a compiler that never ends', async () => {
		room.script('stuck', 'sleep 600');
		const builder = builderFor('', {command: [path.join(room.cwd, 'stuck')], compileSeconds: 0.2});
		expect((await builder.compile('one.cpp')).reason).toEqual({
			kind: 'hang',
			sentence: 'one.cpp does not compile: the compiler hung, or needed more than 0.2 s',
		});
	});

	test('names a function that is never defined, with no scratch path', async () => {
		const {reason} = await build(builderFor('int absent(); int main() { return absent(); }'));
		expect(reason.listing).toEqual([expect.stringMatching(/^[^/]*absent\(\)[^/]*$/)]);
	});

	test.runIf(process.platform === 'linux')('gives a program no more than 1 GB', async () => {
		const builder = builderFor(
			'#include <stdlib.h>\nint main() { return malloc(1200 << 20) ? 1 : 0; }',
		);
		const {ending} = await builder.workspace.createRun((await build(builder)).value)('', {
			bytes: 100,
		});
		expect(ending).toEqual({kind: 'exit'});
	});

	test.for([
		['int cells[2] = {};', 'index 2 out of bounds'],
		['int *cells = new int[2]();', 'a bad use of memory (heap-buffer-overflow)'],
	])('remarks on the line of a read past %s', async ([declaration, words], {skip}) => {
		const builder = builderFor(
			`int main(int count, char **) {\n${declaration}\nreturn cells[count + 1];\n}`,
		);
		const built = await build(builder, SANITIZE);
		skip(!built.ok, 'this compiler has no sanitizers');
		await builder.createSanitizedRun(built.value)('', {bytes: 100});
		expect(builder.listRemarks(['one.cpp'])).toEqual([
			expect.stringContaining(`one.cpp, line 3: ${words}`),
		]);
	});
});
