/** Who is in a download, and which files are theirs. */
import {execFileSync} from 'node:child_process';
import {lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {findStudents} from '../../../source/mark/class/students.ts';
import {listFolder, toUpload} from '../../../source/mark/files.ts';
import {addPrefix, makeFolder} from '../../support/downloads.ts';

function listFiles({name, path, isFolder}) {
	const file = Buffer.from(path);
	const stats = lstatSync(file);
	if (name.startsWith('._') || !(stats.isFile() || stats.isDirectory())) return [];
	return isFolder ? listFolder(file).flatMap(listFiles) : [`${name}=${readFileSync(file)}`];
}

/** Each student as one line: the name, the id, each file with its text, and the remarks. */
const listStudents = folder =>
	findStudents(toUpload(folder)).students.map(({name, id, uploads, remarks}) =>
		[name, id, uploads.flatMap(listFiles).join(' '), ...remarks].join('|'),
	);

const listUnclaimed = folder => findStudents(toUpload(folder)).unclaimed.map(({name}) => name);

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
			'onestudent_102_9003_queens-4.h': 'a',
			'onestudent_102_9004_queens.cpp': '"queens-4.h"',
			'threestudent_103_text.html': 'b',
			'twostudent_104_9005_hw.zip': 'c',
			'twostudent_104_9005_hw/walk.cpp': 'd',
		},
		[
			'onestudent|101|Walk.cpp=new|The latest attempt was marked (Walk-1.cpp), in place of walk.cpp.|Canvas says that it was late.',
			'onestudent|102|queens-4.h=a queens.cpp="queens-4.h"',
			'threestudent|103|text.html=b',
			'twostudent|104|walk.cpp=d hw.zip=c',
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
		expect(listUnclaimed(folder)).toEqual([`${wrapper}index.html`]);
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
		expect(listUnclaimed(folder)).toEqual(unclaimed);
	},
);

const TIME = '2026-11-22-19-58-01';
const UUID = '0f8fad5b-d9cb-469f-a165-70867728950e';

test.each([
	[
		[1, 2, 3].map(n => `Lab_2_115500${n}_尝试_${TIME}_walk.cpp`),
		[1, 2, 3].map(n => `115500${n}|115500${n}|walk.cpp=`),
	],
	[
		[`TP_a_Tentative_${TIME}_a_1_2_b.cpp`, `TP_b_Tentative_${TIME}_walk.cpp`],
		['a|a|a_1_2_b.cpp=', 'b|b|walk.cpp='],
	],
	[
		[`one_101_9001_my_walk_${TIME}_b.cpp`, 'one_101_9002_a.cpp', 'two_102_9003_a.cpp'],
		[`one|101|my_walk_${TIME}_b.cpp= a.cpp=`, 'two|102|a.cpp='],
	],
	[
		['one_101_9001_walk-7.cpp', `one_101_9002_walk-${UUID}.cpp`],
		[`one|101|walk.cpp=|The latest attempt was marked (walk-${UUID}.cpp), in place of walk-7.cpp.`],
	],
	[
		['CS_101_20231234_ann.zip', 'CS_101_20235678_bob.zip'],
		[
			'CS_101_20231234_ann||CS_101_20231234_ann.zip=',
			'CS_101_20235678_bob||CS_101_20235678_bob.zip=',
		],
	],
	[
		['ann.zip', 'hw_3_2026_bob.zip'],
		['ann||ann.zip=', 'hw_3_2026_bob||hw_3_2026_bob.zip='],
	],
	[
		['one_101_9001_hw.zip', 'two_102_9002_hw.zip'],
		['one|101|hw.zip=', 'two|102|hw.zip='],
	],
	[['one_101_9001_NQueens-1155123456.cpp'], ['one|101|NQueens-1155123456.cpp=']],
	[['one_101_9001_1155123456_walk.cpp'], ['one|101|1155123456_walk.cpp=']],
	[
		['anon_x7Kp2_9001_walk.cpp', 'LATE_anon_Ab3dE_9002_walk.cpp', 'anon_12345_9003_1_walk.cpp'],
		[
			'anon|12345|1_walk.cpp=',
			'anon|Ab3dE|walk.cpp=|Canvas says that it was late.',
			'anon|x7Kp2|walk.cpp=',
		],
	],
	[
		['team_3_101_9001_walk.cpp', 'lab_3_102_9002_walk.cpp', 'team_4_LATE_103_9003_walk.cpp'],
		[
			'lab_3|102|walk.cpp=',
			'team_3|101|walk.cpp=',
			'team_4|103|walk.cpp=|Canvas says that it was late.',
		],
	],
	[['one_7_9001_2026_a.cpp', 'one_7_9002_b.cpp'], ['one|7|2026_a.cpp= b.cpp=']],
	[
		[
			'Default group_assignsubmission_file/a.cpp',
			'Default group_assignsubmission_onlinetext/b.html',
		],
		['Default group||a.cpp= b.html='],
	],
	[
		['Team_3_assignsubmission_file/a.cpp', 'Lab_3_assignsubmission_file/a.cpp'],
		['Lab|3|a.cpp=', 'Team|3|a.cpp='],
	],
])('nobody is merged or split in %o', (names, students) => {
	const folder = makeFolder(Object.fromEntries(names.map(name => [name, ''])));
	expect(listStudents(folder)).toEqual(students);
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
		'%d5%c5||walk.cpp=213',
		'%d6%c5||walk.cpp=214',
		'links||',
		'loop|101|',
		'pipe|102||The latest attempt was marked (walk-1.cpp).',
		'receipt|receipt|',
	]);
	expect(listUnclaimed(folder)).toEqual(['dangling']);
});
