/** What is read of a submission: its folders, links, zips and bytes. */
import {readdirSync, symlinkSync} from 'node:fs';
import {expect, test} from 'vitest';
import {SourceFiles} from '../../source/mark/build/sources.ts';
import {openDownload} from '../../source/mark/class/download.ts';
import {listFolder, toUpload} from '../../source/mark/files.ts';
import {
	blameUnopenedArchive,
	describeSkipped,
	readSubmission,
} from '../../source/mark/submission.ts';
import {DOWNLOAD_LIMITS, SUBMISSION_LIMITS, Unzipper} from '../../source/mark/zip.ts';
import {makeFolder, makeZip} from '../support/downloads.ts';

async function read(folder) {
	const submission = await readSubmission([toUpload(folder)]);
	return [
		...submission.files.map(({name, text}) => `${name}=${text}`),
		...describeSkipped(submission),
	];
}

test('a zip is opened, and a zip inside it, but no deeper', async () => {
	const inner = makeZip({'b.cpp': 'b', 'deep.zip': makeZip({'c.cpp': 'c'})});
	const zip = makeZip({'src\\a.cpp': 'a', 'in.ZIP': inner, '__MACOSX/._a.cpp': '', 'a.pdf': 'x'});
	expect(await read(makeFolder({'hw.zip': zip}))).toEqual([
		'hw.zip/in.ZIP/b.cpp=b',
		'hw.zip/src/a.cpp=a',
		'hw.zip/in.ZIP/deep.zip lies inside 2 other zips, so it was not opened.',
	]);
});

test.each([
	['is damaged', 'not a zip'],
	['is damaged', makeZip({'a.cpp': {claims: 5}})],
	['unpacks to more than 64 MB', makeZip({'a.cpp': {claims: 2 ** 31}})],
	[
		'holds two files with one name',
		makeZip([
			['a.cpp', '1'],
			['a.cpp', '2'],
		]),
	],
	['holds a name that is too long', makeZip({[`${'a'.repeat(300)}.cpp`]: ''})],
	['holds more than 10,000 files', makeZip(Array.from({length: 10_001}, () => ['a', '']))],
])('a zip that %s is refused, and is no zero', async (words, zip) => {
	const alone = await readSubmission([toUpload(makeFolder({'hw.zip': zip}))]);
	expect(() => blameUnopenedArchive(alone)).toThrow(`hw.zip ${words}`);
	expect(await read(makeFolder({'hw.zip': zip, 'a.cpp': 'a'}))).toEqual([
		'a.cpp=a',
		expect.stringContaining(`hw.zip ${words}`),
	]);
});

test.skipIf(process.platform === 'win32').each([
	[() => ({'../../a.cpp': '', '..\\b.cpp': ''}), ['a.cpp', 'b.cpp']],
	[outside => ({[`${outside}/a.cpp`]: ''}), [expect.any(String)]],
	[outside => ({way: {linkTo: outside}, 'way/a.cpp': ''}), ['way']],
])('no entry is written outside its folder: %#', async (listEntries, written) => {
	const folder = makeFolder({'outside/': '', 'outside/in/side/': ''});
	const zip = `${makeFolder({zip: makeZip(listEntries(`${folder}/outside`))})}/zip`;
	await new Unzipper(SUBMISSION_LIMITS).unzip(Buffer.from(zip), `${folder}/outside/in/side`);
	expect(
		['outside', 'outside/in', 'outside/in/side'].map(name => readdirSync(`${folder}/${name}`)),
	).toEqual([['in'], ['side'], written]);
});

test('two names in a download that are not UTF-8 stay two students', async () => {
	const names = [0xd5, 0xd6].map(byte => Buffer.from([byte, 0xc5, ...Buffer.from('/a.cpp')]));
	const folder = makeFolder({'all.zip': makeZip(names.map(name => [name, '']))});
	const {students} = await openDownload(toUpload(folder), DOWNLOAD_LIMITS);
	expect(students.map(({name}) => name)).toEqual(['%d5%c5', '%d6%c5']);
});

test.skipIf(process.platform === 'win32')(
	'a link is followed only inside the submission',
	async () => {
		const folder = makeFolder({
			'answer.cpp': 'secret',
			'One/real.txt': 'own',
			'Two/a.cpp': 'secret',
		});
		const links = {
			'a.cpp': '../Two/a.cpp',
			'b.h': `${folder}/answer.cpp`,
			'c.cpp': 'real.txt',
			d: '../Two',
		};
		for (const [name, target] of Object.entries(links)) {
			symlinkSync(target, `${folder}/One/${name}`);
		}
		const leaves = name => `${name} is a link that leaves the submission, so it was not followed.`;
		expect(await read(`${folder}/One`)).toEqual([
			'c.cpp=own',
			...['a.cpp', 'b.h', 'd'].map(leaves),
		]);
		const zip = makeZip({'a.cpp': {linkTo: `${folder}/answer.cpp`}});
		expect(await read(makeFolder({'hw.zip': zip}))).toEqual([leaves('hw.zip/a.cpp')]);

		// On a course site, the link is itself the upload.
		const [file, , , linkedFolder] = listFolder(Buffer.from(`${folder}/One`));
		expect(describeSkipped(await readSubmission([file]))).toEqual([leaves('a.cpp')]);
		await expect(readSubmission([linkedFolder])).rejects.toThrow('is a link');
	},
);

const TEXT = '// é\nint a;\n';

test.each([
	['UTF-8', Buffer.from(TEXT), Buffer.from(TEXT)],
	['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), Buffer.from(TEXT)],
	['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), Buffer.from(TEXT)],
	['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(), Buffer.from(TEXT)],
	['Windows-1252', Buffer.from('"é" \x81', 'latin1'), Buffer.from('"é" \x81', 'latin1')],
	[
		'Big5',
		Buffer.from('//\xA5\\\r\n#a \\\nb', 'latin1'),
		Buffer.from('//\xA5\r\n#a \\\nb', 'latin1'),
	],
])('the compiler gets the right bytes for %s', async (_, saved, bytes) => {
	const {files} = await readSubmission([toUpload(makeFolder({'a.cpp': saved}))]);
	expect(new SourceFiles(files).toBytes('a.cpp')).toEqual(bytes);
});

test('an #include gets the file at its own path, and no file takes the name of a folder', () => {
	const names = ['backup/a.h', 'include/a.h', 'b.cpp/b.cpp'];
	const files = new SourceFiles(names.map(name => ({name, text: '#include "../include/a.h"'})));
	expect(files.withIncluded(['b.cpp/b.cpp'])).toEqual(['b.cpp/b.cpp', 'include/a.h']);
});

test('an #include gets the nearest file of its name, and a comment includes nothing', () => {
	const files = new SourceFiles(
		Object.entries({
			'new/a.cpp': '#include ".\\A.H"\n// #include "b.h"',
			'mark/a.h': 'old',
			'new/a.h': 'new',
			'deep/b.h': '',
		}).map(([name, text]) => ({name, text})),
	);
	expect(files.names).toEqual(['a.cpp', 'copy/mark/a.h', 'new/a.h', 'b.h']);
	expect(files.withIncluded(['a.cpp'])).toEqual(['a.cpp', 'new/a.h']);
});
