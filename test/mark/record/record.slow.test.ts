import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {describeReview} from '../../../source/describe/findings.ts';
import {recordFolder} from '../../../source/mark/record/folder.ts';
import {classroom, lacksCompiler} from '../../support/marking.ts';
import {run} from '../../support/run.ts';
import {FAULTY_SEARCHES, RIGHT_SEARCHES, writeClass} from '../../support/searches-in-cpp.ts';
import {COMPILERS, getJob} from '../../support/source-marking.ts';

const {cwd, mark, json, script} = classroom();
const faulty = name => FAULTY_SEARCHES.find(fault => fault.name === name).search;

describe.skipIf(lacksCompiler).each(COMPILERS)('with %s', CXX => {
	async function record(name, search, size = undefined) {
		const folder = path.join(cwd, CXX, name);
		const lines = writeClass(folder, search);
		const {value: review, reason} = await recordFolder(
			await getJob('queens', {CXX, seconds: 30}),
			folder,
			size,
			expect.unreachable,
		);
		expect(reason).toBeUndefined();
		// Every line that is given must do what its step says.
		for (const {kind, line} of review.recording.steps.slice(0, 100)) {
			expect(lines[line - 1]).toMatch(
				kind === 'place' ? /chessboard.*\] = 1;/ : /chessboard.*\] = 0;/,
			);
		}
		return {...review, words: describeReview(review).join(' '), lines};
	}

	test.each(Object.entries(RIGHT_SEARCHES))('a search %s is not faulted', async (name, search) => {
		const {finding, recording} = await record(name, search);
		expect(finding).toBeUndefined();
		expect(recording.printed).toHaveLength(2);
	});

	test.each(FAULTY_SEARCHES)('$name is explained', async ({name, search, says, line}) => {
		const {finding, words, lines} = await record(name, search);
		expect(words).toMatch(says);
		if (line) expect(lines[finding.line - 1]).toContain(line);
	});

	test('8 queens take 2,056 placements, and as many lifts', async () => {
		const {recording, finding} = await record('eight', RIGHT_SEARCHES.plain, 8);
		expect([recording.steps.length, recording.printed.length, finding]).toEqual([
			4112,
			92,
			undefined,
		]);
	});
});

describe.skipIf(lacksCompiler)('the commands', () => {
	const write = (name, search) => {
		writeClass(path.join(cwd, name), search);
		return path.join(cwd, name);
	};

	test('mark leads with the finding and its board, and ends with the command that watches it', () => {
		write('my work', faulty('no rising diagonal'));
		const report = mark(['queens', 'my work']).stdout.replace(/\s+/g, ' ');
		expect(report).toMatch(
			/solve on 4×4, at step \d+, line \d+ put a queen on C2, which D1 attacks/,
		);
		expect(report).toMatch(/A B C D 0 \. Q \. \. .* NQueens.cpp:\d+: chessboard\[row\]\[c\] = 1;/);
		expect(report).toMatch(/watch it: queens-knight queens --program 'my work' \S+ check\/count/);
	});

	test('a compiler that cannot record costs the finding, and no mark', () => {
		script('old-c++', 'case "$*" in *-fsanitize-coverage*) exit 1;; esac; exec c++ "$@"');
		write('right', RIGHT_SEARCHES.plain);
		write('wrong', faulty('no lift'));
		const env = {CXX: path.join(cwd, 'old-c++')};
		const [[right], [wrong]] = ['right', 'wrong'].map(name => json('queens', [name], env));
		expect([right.score, wrong.score]).toEqual([100, 60]);
		expect(wrong.tests[2].output).toMatch(/printed nothing$/);
	});

	test('a fault that 4×4 does not show is recorded on a larger board', () => {
		const search = RIGHT_SEARCHES.plain.replace('c < N;', 'c < 4;');
		const {status, stderr} = run(['trace', 'queens', '--program', write('four', search)]);
		expect([status, stderr]).toEqual([1, expect.stringContaining('never tried E2')]);
	});

	test('a search that does not use chessboard is shown the lines to print', () => {
		const search = 'void NQueens::solve_NQ(int, int) { puts("1 3 0 2"); }';
		const {stderr} = run(['trace', 'queens', '--program', write('apart', search)]);
		expect(stderr).toMatch(/does not seem to keep its queens in[^]*"\+ ROW COL"/);
	});

	test('code that does not compile is refused with its first errors', () => {
		const folder = write('broken', '');
		writeFileSync(path.join(folder, 'NQueens.cpp'), 'int x = y; // \x1B[2J\n');
		const {status, stdout, stderr} = run(['trace', 'queens', '--program', folder]);
		expect([status, stdout]).toEqual([2, '']);
		expect(stderr).toMatch(/NQueens.cpp does not compile\.\nNQueens.cpp:1:\d+: error/);
		expect(stderr).not.toContain('\x1B');
	});
});
