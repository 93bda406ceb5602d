/** Right queens submissions score 100, and each planted fault loses only its own cases. */
import {renameSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {classroom, failuresIn, lacksCompiler} from '../support/marking.ts';
import {FAULTS, findStyle, STYLES, writeEdited} from '../support/queens-submissions.ts';
import {hasClang, markFolder} from '../support/source-marking.ts';

const room = classroom();

async function mark(folder) {
	const {results, remarks: all} = await markFolder('queens', folder);
	// These submissions are kept short, so most have no stack.
	const remarks = all.filter(remark => !remark.includes('no sign of a stack'));
	const failed = results.filter(({failure}) => failure);
	const {sentence, notes = [], listing = []} = failed[0]?.failure ?? {};
	const words = [sentence, ...notes, ...listing].join('\n');
	return {lost: failed.map(({name}) => name), words, remarks};
}

const edit = (name, edits) => writeEdited(path.join(room.cwd, name), edits);

describe.skipIf(lacksCompiler)('a queens submission', () => {
	test.each(STYLES)('in the style %s loses nothing', async style => {
		expect(await mark(findStyle(style))).toMatchObject({lost: [], remarks: []});
	});

	test.each(Object.keys(FAULTS))('with %s loses only its own cases', async name => {
		const [lost, words, ...edits] = FAULTS[name];
		expect(await mark(edit(name, edits))).toMatchObject({
			lost,
			words: expect.stringContaining(words),
		});
	});

	test('is told if the other cases used a board of ours', async () => {
		const {remarks} = await mark(edit('fixed', FAULTS['a fixed array'].slice(2)));
		expect(remarks).toContainEqual(expect.stringContaining('the other cases used a board of ours'));
		expect(remarks).toContainEqual(expect.stringContaining('The board is a fixed array'));
	});

	test('loses nothing by waiting for input', async () => {
		const pause = `if (row == 0) while (getchar() != '\\n'); if (row == N) {`;
		expect((await mark(edit('pause', [['if (row == N) {', pause]]))).lost).toEqual([]);
	});

	test('may have other files, odd names, and a .cpp that does not include its header', async () => {
		const folder = edit('odd', [['#include "NQueens.h"', '']]);
		renameSync(path.join(folder, 'NQueens.cpp'), path.join(folder, '-my "八" queens.CPP'));
		writeFileSync(path.join(folder, '-a.cpp'), '#include "NQueens.h"\nint main() {}');
		expect((await mark(folder)).lost).toEqual([]);
	});

	test('may have renamed its header, and not its #include', async () => {
		const folder = edit('renamed', []);
		renameSync(path.join(folder, 'NQueens.h'), path.join(folder, '101_hw3.h'));
		expect((await mark(folder)).lost).toEqual([]);
	});

	test('may use for itself the names that C libraries and our driver use', async () => {
		const names =
			'int channel;\n#define rows 8\n#define object 1\nstatic int index;\nint abs(int n) { return n < 0 ? -n : n; }';
		expect((await mark(edit('names', [['#include <stdlib.h>', names]]))).lost).toEqual([]);
	});

	test('is told which file is missing', async () => {
		const folder = edit('half', []);
		rmSync(path.join(folder, 'NQueens.cpp'));
		expect((await mark(folder)).words).toContain('no .cpp file was handed in');
	});

	test('gets a remark, and loses nothing, for a missing #include or a read out of bounds', async () => {
		const {lost, remarks} = await mark(
			edit('remarks', [
				['#include <stdio.h>', ''],
				['int size = n;', 'int size = n; volatile int beyond = board[0][n];'],
			]),
		);
		expect(lost).toEqual([]);
		expect(remarks).toEqual([
			expect.stringContaining('NQueens.cpp lacks a standard #include'),
			expect.stringContaining('NQueens.cpp, line 40'),
		]);
	});

	test.skipIf(!hasClang).each([
		['c-style', () => findStyle('c-style'), []],
		['a fixed array', name => edit('clang', FAULTS[name].slice(2)), ['constructor']],
	])('with clang, %s gets the same marks', (name, makeFolder, lost) => {
		const [line] = room.json('queens', [makeFolder(name)], {CXX: 'clang++'});
		expect(Object.keys(failuresIn(line))).toEqual(lost);
	});
});

describe.skipIf(lacksCompiler)('the printed driver', () => {
	function markWithDriver(source) {
		writeFileSync(path.join(room.cwd, 'driver.cpp'), room.mark(['queens', '--driver']).stdout);
		room.compile('queens', '-w', '-Dmain=unused_main', '-include', source, 'driver.cpp');
		return failuresIn(room.json('queens', ['./queens'])[0]);
	}

	test('builds with a header that has a main and no include guard', () => {
		expect(markWithDriver(path.join(findStyle('all-in-header'), 'queens.cpp'))).toEqual({});
	});

	test.each([
		['a static N', 'print', 'on print 4'],
		['exit after solving', 'solve', 'the class called exit'],
		['a solve that works once', 'solve', '2 missing'],
		['N in place of n', 'check', 'on check 1'],
	])('finds %s', (name, lost, words) => {
		const folder = edit(`driver ${name}`, FAULTS[name].slice(2));
		expect(markWithDriver(path.join(folder, 'NQueens.cpp'))[lost]).toContain(words);
	});
});
