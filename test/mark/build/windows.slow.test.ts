/** MinGW does not resolve weak symbols as Linux does. This runs only where it and Wine are installed. */
import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {Builder} from '../../../source/mark/build/builder.ts';
import CHANNEL from '../../../source/mark/build/cpp/channel.cpp?raw';
import {SourceFiles} from '../../../source/mark/build/sources.ts';
import {Workspace} from '../../../source/mark/build/workspace.ts';
import {makeFolder} from '../../support/downloads.ts';

const MINGW = 'x86_64-w64-mingw32';
const isInstalled = name => spawnSync(name, ['--version']).status === 0;

const HALF_DONE = `#include <stdio.h>
struct NQueens { NQueens(int); void print_chessboard(); void solve_NQ(int, int); };
NQueens::NQueens(int) {}
void NQueens::print_chessboard() { puts("printed"); fflush(stdout); }
int main() { NQueens queens(4); queens.print_chessboard(); queens.solve_NQ(0, 0); }`;

test.runIf([`${MINGW}-g++`, 'wine'].every(isInstalled))(
	'on Windows, a member function that is not defined stops only its own call',
	async () => {
		const folder = makeFolder();
		const compiler = {command: [`${MINGW}-g++`, '-static'], nm: `${MINGW}-nm`};
		const workspace = new Workspace(
			folder,
			{compiler, sandbox: {}, compileSeconds: 60, objects: {}},
			1,
		);
		const builder = new Builder(workspace, new SourceFiles([{name: 'a.cpp', text: HALF_DONE}]));
		const objects = [
			(await builder.compile('a.cpp')).value,
			await builder.compileOwn('channel', CHANNEL),
		];
		const {value: program} = await builder.linkClass('queens', objects, 'a.cpp', []);
		const {stdout, stderr} = spawnSync('wine', [program], {cwd: folder, encoding: 'utf8'});
		expect(stdout).toContain('printed');
		expect(stderr).toContain('queens-knight needs: void solve_NQ(int row, int col)');
	},
);
