/** The table, the spreadsheet and the feedback of a class, and what is refused before the marking. */
import {readdirSync, readFileSync, symlinkSync} from 'node:fs';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {scoreCases} from '../../../source/mark/results.ts';
import {
	formatSpreadsheet,
	nameFeedbackFiles,
	prepareOutFolder,
	writeOutFolder,
} from '../../../source/mark/class/out-folder.ts';
import {remarkOnSameFiles} from '../../../source/mark/class/same-files.ts';
import {leaveUnmarked} from '../../../source/mark/mark.ts';
import {formatJson, formatReport} from '../../../source/mark/report/report.ts';
import {PLAIN} from '../../../source/mark/report/style.ts';
import {formatMostFailed, formatTable} from '../../../source/mark/report/table.ts';
import {makeFolder} from '../../support/downloads.ts';
import {call} from '../../support/run.ts';

const NAMES = ['a/one', 'a/two', 'b/one', 'b/two'];
const TABLE = Object.fromEntries(NAMES.map(name => [name, {marks: 25, description: 'it works'}]));

const toFailure = sentence => ({
	sentence,
	...(sentence.includes('compile') && {kind: 'not built'}),
});

/** `sentences` has one for each failed case, in order. */
const marked = (name, id, sentences = [], remarks = []) => ({
	student: {name, id},
	command: [name],
	remarks,
	results: scoreCases(
		TABLE,
		new Map(NAMES.map((key, at) => [key, sentences[at] && toFailure(sentences[at])])),
	),
});

const CLASS = [
	marked('Student One', '101'),
	marked('学生二', '102', ['a.cpp does not compile', 'a.cpp does not compile'], ['It was late.']),
	marked('Three\x1b[2J\n', '103', [undefined, 'wrong', 'wrong']),
];

test('the table lines up wide names, and shows no control character', () => {
	expect(formatTable(CLASS, PLAIN) + formatMostFailed(CLASS, PLAIN)).toBe(`\
student      id   score  cases  failed
Student One  101    100  ✓✓✓✓
学生二       102     50  ✗✗✓✓   a.cpp does not compile
  It was late.
Three[2J     103     50  ✓✗✗✓   a/two, b/one

3 students: 1 with full marks, and a mean of 67

The cases that most students failed
  a/two  1 of 2 tested
  b/one  1 of 3 tested
`);
});

test('a student who could not be marked has no total, and is left out of the mean', () => {
	const work = {command: ['Two'], student: {name: 'Two', id: '102'}};
	const all = [leaveUnmarked({form: 'source'}, work, 'the disk is full'), CLASS[0]];
	expect(formatSpreadsheet(all).split('\r\n')[1]).toBe(
		'Two,102,,,,,,"This was not marked, because the disk is full."',
	);
	expect(formatTable(all, PLAIN)).toMatch(
		/^Two +102 +not marked\n.*disk is full[^]*1 not marked, .* mean of 100/m,
	);
	expect(JSON.parse(formatJson(all[0], 'posix'))).toMatchObject({score: null, tests: []});
	expect(formatReport(all[0], PLAIN)).toBe('This was not marked, because the disk is full.\n');
});

test('the same file gets a remark, which names classmates only for the teacher', () => {
	const all = remarkOnSameFiles(
		[...'aaaaabbc'].map((hash, at) => ({
			...marked(`S${at}`, ''),
			fingerprints: [{file: 'a.cpp', hash}],
		})),
	);
	expect(all.map(({remarks}) => remarks[0]?.split('a file of ')[1])).toEqual([
		...['S1, S2, S3', 'S0, S2, S3', 'S0, S1, S3', 'S0, S1, S2', 'S0, S1, S2'].map(
			names => `${names} and 1 other.`,
		),
		...['S6.', 'S5.', undefined],
	]);
	const out = makeFolder();
	writeOutFolder(out, all);
	expect(readFileSync(`${out}/feedback/S5.txt`, 'utf8')).toContain('a file of 1 other student.');
});

test('one very long name does not widen the other rows', () => {
	expect(formatTable([CLASS[0], marked('x'.repeat(200), '102')], PLAIN)).toContain(
		'\nStudent One  101',
	);
});

test('the spreadsheet has a byte-order mark, and a column for each case', () => {
	expect(formatSpreadsheet(CLASS).split('\r\n')).toEqual([
		'\uFEFFstudent,id,total,a/one,a/two,b/one,b/two,remarks',
		'Student One,101,100,25,25,25,25,',
		'学生二,102,50,0,0,25,25,a.cpp does not compile. It was late.',
		'Three[2J,103,50,25,0,0,25,',
		'',
	]);
});

test.each(['=1+1', '+1', '-1', '@A1', ' =1', '\t=1', '\u200B=1', '＝1'])(
	'no cell starts with %j',
	text => {
		const cells = formatSpreadsheet([marked(text, text, [], [text])])
			.split('\r\n')[1]
			.split(',');
		expect([cells[0], cells[1], cells.at(-1)].join('')).toMatch(/^(['\\][^']+){3}$/);
	},
);

test('the names of feedback files are safe, and differ in more than letter case', () => {
	const students = ['Student One', 'student one', '../up', 'CON', '...', '学生'].map(name => ({
		name,
		id: '',
	}));
	expect(nameFeedbackFiles(students).join(' ')).toBe(
		'Student_One.txt student_one-2.txt up.txt CON_.txt student.txt 学生.txt',
	);

	const name = fc.oneof(fc.string({unit: 'binary'}), fc.constant('𠀀'.repeat(100)));
	const property = fc.property(fc.array(fc.record({name, id: fc.string()})), students => {
		const files = nameFeedbackFiles(students);
		expect(new Set(files.map(file => file.toLowerCase())).size).toBe(students.length);
		for (const file of files) {
			expect(file).toMatch(/^(?!-)[^\p{C}\s/\\:*?"<>|.]+\.txt$/u);
			expect(Buffer.byteLength(file)).toBeLessThan(256);
		}
	});
	fc.assert(property, {seed: 1});
});

test('--out writes beside other files, and only once', () => {
	const out = makeFolder({'download/': '', 'notes.txt': 'mine'});
	expect(prepareOutFolder(out, `${out}/download`)).toBeUndefined();
	expect(writeOutFolder(out, CLASS)).toBeUndefined();
	expect(readFileSync(`${out}/feedback/学生二_102.txt`, 'utf8')).toMatch(
		/^学生二 \(102\)\n[^]*50 of 100/,
	);

	expect(prepareOutFolder(out, `${out}/download`)).toContain('already has');
	expect(writeOutFolder(out, CLASS.slice(1))).toContain('EEXIST');
	expect(readFileSync(`${out}/marks.csv`, 'utf8')).toBe(formatSpreadsheet(CLASS));
});

test.each([
	['download', 'inside the download'],
	['download/new/marks', 'inside the download'],
	['download/..marks', 'inside the download'],
	['link/marks', 'inside the download'],
	['edited', 'already has Marks.csv'],
	['edited/Marks.csv', 'cannot be written'],
])('--out %s is refused', (out, words) => {
	const folder = makeFolder({'download/': '', 'edited/Marks.csv': ''});
	symlinkSync(`${folder}/download`, `${folder}/link`, 'junction');
	expect(prepareOutFolder(`${folder}/${out}`, `${folder}/download`)).toContain(words);
	expect(readdirSync(`${folder}/download`)).toEqual([]);
});

test.each([
	['--class @/absent', 'is not a folder'],
	['--class @/download/One', 'has no submissions'],
	['--class @/download --out @/marks', 'No C++ compiler'],
	['--class @/download @/download', 'A class is one folder'],
	['--out @/marks @/download', 'A class is one folder'],
	['@/download/One @/download/Two', '--class FOLDER'],
	['@/download', 'put --class before it'],
	['--class @/download --user root', '--user'],
	['--no-sandbox ./walk', '--no-sandbox is for source'],
	['--class @/download/empty.zip', 'is damaged, or is not a zip'],
	['--user nobody ./walk', '--user is for source'],
])('mark knight %s is refused in one sentence', async (line, words) => {
	const folder = makeFolder({
		'download/One/walk.cpp': '',
		'download/Two/': '',
		'download/empty.zip': '',
		'download/three_3_9_a.h': '',
		'download/four_4_9_a.h': '',
	});
	vi.stubEnv('CXX', `${folder}/no-compiler`);
	onTestFinished(() => void vi.unstubAllEnvs());
	const args = line.split(' ').map(word => word.replace('@', folder));
	const {status, stdout, stderr} = await call(['mark', 'knight', ...args]);
	expect([status, stdout, readdirSync(folder)]).toEqual([2, '', ['download']]);
	expect(stderr).toContain(words);
	expect(stderr).toMatch(/^.*\.\n$/);
});
