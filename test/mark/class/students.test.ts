/** Who is in a download, and which files are theirs. */
import {execFileSync} from 'node:child_process';
import {mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {listFiles} from '../../../source/mark/class/mark-student.ts';
import {findStudents} from '../../../source/mark/class/students.ts';
import {describeRepeatedFile, readSubmission} from '../../../source/mark/submission.ts';
import {addPrefix, makeFolder} from '../../support/downloads.ts';

/** Each student as one line: the name, the id, each file with its text, and the remarks. */
const listStudents = folder =>
	findStudents(folder).students.map(student => {
		const files = listFiles(student).map(({name, path}) => `${name}=${readFileSync(path)}`);
		return [student.name, student.id, files.join(' '), ...student.remarks].join('|');
	});

const FIRST = 'attempt_2026-11-22-19-58-01';
const SECOND = 'attempt_2026-11-23-08-00-00';

const DOWNLOADS = {
	'a folder for each student': [
		{
			'Student 10/hw/src/walk.cpp': 'a',
			'Student 10/hw/._walk.cpp': '',
			'Student 2/': '',
			'lab_1_2026_one/walk.cpp': 'b',
			'lab_1_2026_two/report.pdf': 'c',
		},
		[
			'lab_1_2026_one||walk.cpp=b',
			'lab_1_2026_two||report.pdf=c',
			'Student 2||',
			'Student 10||walk.cpp=a',
		],
	],
	Moodle: [
		{
			'Student One_101_assignsubmission_file/walk.cpp': 'a',
			'Student One_101_assignsubmission_onlinetext/onlinetext.html': 'b',
			'Student One_102_assignsubmission_file_/deep/walk.cpp': 'c',
			'学生三_103_assignsubmission_file_my_1_2_walk.cpp': 'd',
			'学生三_103_assignsubmission_file_._walk.cpp': '',
			'. Four_104_assignsubmission_file/': '',
		},
		[
			'. Four|104|',
			'Student One|101|walk.cpp=a onlinetext.html=b',
			'Student One|102|walk.cpp=c',
			'学生三|103|my_1_2_walk.cpp=d',
		],
	],
	Canvas: [
		{
			'onestudent_101_999_walk.cpp': 'old',
			'onestudent_LATE_101_1000_Walk-1.cpp': 'new',
			'onestudent_102_9003_queens-8.h': 'a',
			'onestudent_102_9004_queens.cpp': '"queens-8.h"',
			'threestudent_103_text.html': 'b',
			'twostudent_104_9005_hw.zip': 'c',
			'twostudent_104_9005_hw/walk.cpp': 'd',
		},
		[
			'onestudent|101|Walk.cpp=new|The latest attempt was marked (Walk-1.cpp).|Canvas says that it was late.',
			'onestudent|102|queens-8.h=a queens.cpp="queens-8.h"',
			'threestudent|103|text.html=b',
			'twostudent|104|hw.zip=c walk.cpp=d',
		],
	],
	Blackboard: [
		{
			[`HW_1_a_one_${FIRST}.txt`]: '\uFEFFName: Student One (a_one)\r\nAssignment: HW_1\r\n',
			[`HW_1_a_one_${FIRST}_walk.cpp`]: 'old',
			[`HW_1_a_one_${FIRST}_other.cpp`]: 'old',
			[`HW_1_a_one_${SECOND}_walk.cpp`]: 'new',
			[`HW_1_b_one_${FIRST}.txt`]: 'Name: Student Two (b_one)\n',
			[`HW_1_c_three_${FIRST}_notes.txt`]: 'a',
		},
		[
			'c_three|c_three|notes.txt=a',
			'Student One|a_one|walk.cpp=new|The latest of 2 attempts was marked (2026-11-23-08-00-00).',
			'Student Two|b_one|',
		],
	],
};

describe.each(Object.entries(DOWNLOADS))('%s', (_, [files, students]) => {
	test.each(['', 'hw/', 'hw/hw/'])('is read from "%s", and a stray file is listed', wrapper => {
		const folder = makeFolder({
			...addPrefix(wrapper, {...files, 'index.html': '', '.DS_Store': ''}),
			...addPrefix(`__MACOSX/${wrapper}`, files),
		});
		expect(listStudents(folder)).toEqual(students);
		expect(findStudents(folder).unclaimed).toEqual([`${wrapper}index.html`]);
	});
});

test.each([
	[{'One/src/walk.cpp': 'a'}, 'One||walk.cpp=a'],
	[{'One/walk.cpp': 'a', 'One/build/': '', 'One/notes/': ''}, 'One||walk.cpp=a'],
	[{'hw/one_101_9001_walk.cpp': 'a'}, 'one|101|walk.cpp=a'],
])('a class of one is found in %o', (files, student) => {
	expect(listStudents(makeFolder(files))).toEqual([student]);
});

test.each([
	[{'One/walk.cpp': 'a', 'Two.zip': 'b'}, ['One||walk.cpp=a', 'Two||Two.zip=b'], []],
	[{'hw/One.zip': 'a', 'hw/Two.tar.gz': 'b'}, ['One||One.zip=a', 'Two||Two.tar.gz=b'], []],
	[{'One/walk.cpp': 'a', 'One.zip': 'b', 'Two/': ''}, ['One||walk.cpp=a One.zip=b', 'Two||'], []],
	[{'hw/One/': '', 'hw/Two/': '', 'all.zip': ''}, ['One||', 'Two||'], ['all.zip']],
	[{'one_101_9001_walk.cpp': 'a', 'all.zip': ''}, ['one|101|walk.cpp=a'], ['all.zip']],
	[{'all.zip': ''}, [], ['all.zip']],
])(
	'a loose archive in %o is a student, unless it may be the download',
	(files, students, unclaimed) => {
		const folder = makeFolder(files);
		expect(listStudents(folder)).toEqual(students);
		expect(findStudents(folder).unclaimed).toEqual(unclaimed);
	},
);

test('a class that is marked as one submission gets a remark', () => {
	const describeFiles = files => describeRepeatedFile(readSubmission(makeFolder(files)));
	expect(describeFiles({'One/walk.cpp': '', 'Two/Walk.cpp': ''})).toEqual([
		expect.stringMatching(/only .*One.walk.cpp counts.*--class/),
	]);
	expect(describeFiles({'a/walk.cpp': '', 'a/notes.txt': '', 'b/notes.txt': ''})).toEqual([]);
});

test.skipIf(process.platform !== 'linux')('odd files and names cost nobody a row', () => {
	const folder = makeFolder({'links/': ''});
	symlinkSync('absent', `${folder}/links/walk.cpp`);
	symlinkSync('.', `${folder}/links/again`);
	symlinkSync('loop_101_1_walk.cpp', `${folder}/loop_101_1_walk.cpp`);
	symlinkSync('absent', `${folder}/dangling`);
	execFileSync('mkfifo', ['pipe_102_2_walk-1.cpp', `HW_receipt_${FIRST}.txt`], {cwd: folder});
	for (const byte of [0xd5, 0xd6]) {
		const student = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from([byte, 0xc5])]);
		mkdirSync(student);
		writeFileSync(Buffer.concat([student, Buffer.from('/walk.cpp')]), String(byte));
	}
	expect(listStudents(folder)).toEqual([
		'\\xd5\\xc5||walk.cpp=213',
		'\\xd6\\xc5||walk.cpp=214',
		'links||',
		'loop|101|',
		'pipe|102||The latest attempt was marked (walk-1.cpp).',
		'receipt|receipt|',
	]);
	expect(findStudents(folder).unclaimed).toEqual(['dangling']);
});
