/** Finds the students in a course site's download. It only reads. */
import {isUtf8} from 'node:buffer';
import {readSource} from '../build/sources.ts';
import {isFile, isFolder, isSourceFile, listEntries} from '../submission.ts';
import {
	findTitle,
	parseReceipt,
	parseSiteName,
	removeUploadNumber,
	type SiteName,
} from './sites.ts';

/** A file or a folder. It is plain data, so that it can be sent to another process. */
interface Upload {
	readonly name: string;
	/** Bytes, since a name from a zip need not be valid UTF-8. */
	readonly path: readonly number[];
	readonly isFolder: boolean;
}

export interface Student {
	readonly name: string;
	/** The site's id for the student. It is empty if there is none. */
	readonly id: string;
	/** What counts of all that the student handed in, under the names that the student gave. */
	readonly uploads: readonly Upload[];
	readonly remarks: readonly string[];
}

interface Download {
	readonly students: readonly Student[];
	/** The files that belong to nobody. */
	readonly unclaimed: readonly Upload[];
}

type SiteUpload = Upload & SiteName;

export const ARCHIVE = /\.(zip|rar|7z|tar|tgz|(tar\.)?gz)$/i;

/** What macOS and Windows add to a folder. */
const SYSTEM_FILE = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;

/** Bytes that are not text are spelt out, so that two such names stay different. */
const decodeName = (bytes: Buffer) =>
	isUtf8(bytes)
		? bytes.toString().normalize()
		: bytes.toString('latin1').replace(/[^ -~]/g, byte => `\\x${byte.charCodeAt(0).toString(16)}`);

const listFolder = (folder: Buffer): Upload[] =>
	listEntries(folder)
		.map(({entry, file}) => ({
			name: decodeName(entry.name),
			path: [...file],
			isFolder: isFolder(file),
		}))
		.filter(({name}) => !SYSTEM_FILE.test(name));

/** Gives no text for a huge file, or for a named pipe, whose reader would wait for ever. */
function readText({name, path: bytes}: Upload): string {
	const path = Buffer.from(bytes);
	const text = isFile(path) ? readSource({name, path}) : undefined;
	return text?.ok ? text.value : '';
}

const restoreName = (upload: SiteUpload): Upload => ({
	name: upload.file || upload.name,
	path: upload.path,
	isFolder: upload.isFolder,
});

function readBlackboardStudent(uploads: readonly SiteUpload[], title: string): Student {
	const {owner} = uploads[0]!;
	const dates = [...new Set(uploads.map(upload => upload.attempt))].sort();
	const latest = uploads.filter(upload => upload.attempt === dates.at(-1));
	const receipt = uploads
		.filter(({file}) => !file)
		.map(upload => parseReceipt(readText(upload)))
		.find(said => said && owner.endsWith(`_${said.id}`));
	const id = receipt?.id ?? owner.slice(title.length);
	const remark = `The latest of ${dates.length} attempts was marked (${dates.at(-1)}).`;
	return {
		name: receipt?.student ?? id,
		id,
		uploads: latest.filter(({file}) => file).map(restoreName),
		remarks: dates.length > 1 ? [remark] : [],
	};
}

function readCanvasStudent(uploads: readonly SiteUpload[]): Student {
	// In `#include "queens-8.h"` the number is the student's own.
	const isIncluded = (file: string) =>
		uploads.some(upload => readText(upload).includes(`"${file}"`));
	const latest = new Map<string, SiteUpload>();
	const renamed = new Map<string, string>();
	for (const upload of uploads.toSorted((a, b) => Number(a.attempt) - Number(b.attempt))) {
		const plain = removeUploadNumber(upload.file);
		const file = plain === upload.file || isIncluded(upload.file) ? upload.file : plain;
		const key = file.toLowerCase();
		if (file !== upload.file || latest.has(key)) renamed.set(key, upload.file);
		latest.set(key, {...upload, file});
	}
	const counted = [...latest.values()];
	const remarks = [];
	if (renamed.size > 0) {
		remarks.push(`The latest attempt was marked (${[...renamed.values()].join(', ')}).`);
	}
	if (counted.some(({isLate}) => isLate)) remarks.push('Canvas says that it was late.');
	const {student, id} = uploads[0]!;
	return {name: student, id, uploads: counted.map(restoreName), remarks};
}

function readSiteStudent(uploads: readonly SiteUpload[], title: string): Student {
	const {site, student, id} = uploads[0]!;
	if (site === 'Blackboard') return readBlackboardStudent(uploads, title);
	if (site === 'Canvas') return readCanvasStudent(uploads);
	return {name: student, id, uploads: uploads.map(restoreName), remarks: []};
}

function groupByStudent(listing: readonly Upload[]): Download {
	const owners = new Map<string, SiteUpload[]>();
	const students: Student[] = [];
	const unclaimed: Upload[] = [];
	for (const upload of listing.toSorted((a, b) => Number(a.isFolder) - Number(b.isFolder))) {
		const parsed = parseSiteName(upload.name);
		const key = `${parsed?.site} ${parsed?.owner}`;
		// Canvas makes no folders, so `lab_1_2026_ann/` is a student. But it may be an unpacked zip.
		const isLookalike = parsed?.site === 'Canvas' && upload.isFolder && !owners.has(key);
		if (parsed && !isLookalike) {
			owners.set(key, [...(owners.get(key) ?? []), {...upload, ...parsed}]);
		} else if (upload.isFolder && !upload.name.startsWith('.')) {
			students.push({name: upload.name, id: '', uploads: [upload], remarks: []});
		} else {
			unclaimed.push(upload);
		}
	}
	const groups = [...owners.values()];
	const title = findTitle(
		groups.flatMap(([first]) => (first!.site === 'Blackboard' ? first!.owner : [])),
	);
	return {
		students: [...students, ...groups.map(group => readSiteStudent(group, title))],
		unclaimed,
	};
}

/** Where each student is a folder, `Name.zip` is a student too. It joins `Name/`, if it was unpacked there. */
function addArchives(download: Download): Download {
	if (download.students.some(({id}) => id)) return download;
	const archives = download.unclaimed.filter(({name}) => ARCHIVE.test(name));
	// An archive that is alone is most likely the whole download, not yet unzipped.
	if (download.students.length + archives.length < 2) return download;
	const students = new Map(download.students.map(student => [student.name, student]));
	for (const archive of archives) {
		const name = archive.name.replace(ARCHIVE, '');
		const uploads = [...(students.get(name)?.uploads ?? []), archive];
		students.set(name, {name, id: '', uploads, remarks: []});
	}
	const unclaimed = download.unclaimed.filter(file => !archives.includes(file));
	return {students: [...students.values()], unclaimed};
}

/** Unzipping often puts the whole download in one more folder, which looks like a single student. */
function unwrap(outer: Download): Download {
	const [only, other] = outer.students;
	if (!only || only.id || other) return addArchives(outer);
	const {name, path: folder} = only.uploads[0]!;
	const inner = unwrap(groupByStudent(listFolder(Buffer.from(folder))));
	const isClass =
		inner.students.some(({id}) => id) ||
		(inner.students.length > 1 && !inner.unclaimed.some(file => isSourceFile(file.name)));
	if (!isClass) return addArchives(outer);
	const inside = inner.unclaimed.map(file => ({...file, name: `${name}/${file.name}`}));
	return {students: inner.students, unclaimed: [...outer.unclaimed, ...inside]};
}

/** The students are in the order of their names, which is the same on every machine. */
export function findStudents(folder: string) {
	const {students, unclaimed} = unwrap(groupByStudent(listFolder(Buffer.from(folder))));
	const collator = new Intl.Collator('en', {numeric: true});
	return {
		students: students.toSorted(
			(a, b) => collator.compare(a.name, b.name) || collator.compare(a.id, b.id),
		),
		unclaimed: unclaimed.map(({name}) => name),
	};
}
