/** Finds the students in a course site's download. It only reads. */
import {lstatSync, readFileSync} from 'node:fs';
import {decodeBuffer} from 'encoding-sniffer';
import {ARCHIVE, isLink, isSourceFile, listFolder, type Upload} from '../files.ts';
import {
	findTitle,
	isCanvasDownload,
	parseReceipt,
	parseSiteNames,
	removeUploadNumber,
	type SiteName,
} from './sites.ts';

export interface Student {
	readonly name: string;
	/** The site's id for the student. It is empty if there is none. */
	readonly id: string;
	/** What counts of all that the student handed in, under the names that the student gave. */
	readonly uploads: readonly Upload[];
	readonly remarks: readonly string[];
}

export interface Download {
	readonly students: readonly Student[];
	/** The files that belong to nobody. */
	readonly unclaimed: readonly Upload[];
	/** Whether any of the names is a course site's. */
	readonly isFromSite: boolean;
}

type SiteUpload = Upload & SiteName;

/** What macOS and Windows add to a folder. */
const SYSTEM_FILE = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;

const MOST_TEXT_BYTES = 2 ** 20;

const listUploads = (folder: Upload): Upload[] =>
	listFolder(Buffer.from(folder.path)).filter(({name}) => !SYSTEM_FILE.test(name));

/** Gives no text for a link, a huge file, or a named pipe, whose reader would wait for ever. */
function readText(upload: Upload): string {
	try {
		const path = Buffer.from(upload.path);
		const stats = lstatSync(path);
		if (!stats.isFile() || stats.size > MOST_TEXT_BYTES) return '';
		return decodeBuffer(readFileSync(path), {defaultEncoding: 'utf-8', maxBytes: 3});
	} catch {
		// The marking reports a file that cannot be read.
		return '';
	}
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
	// In `#include "queens-4.h"` the number is the student's own.
	const isIncluded = (file: string) =>
		uploads.some(upload => readText(upload).includes(`"${file}"`));
	const attempts = new Map<string, SiteUpload[]>();
	const restore = ({file}: SiteUpload) => {
		const plain = removeUploadNumber(file);
		return plain === file || isIncluded(file) ? file : plain;
	};
	for (const upload of uploads.toSorted((a, b) => Number(b.attempt) - Number(a.attempt))) {
		const key = restore(upload).toLowerCase();
		attempts.set(key, [...(attempts.get(key) ?? []), upload]);
	}
	const latestFirst = [...attempts.values()].reverse();
	const counted = latestFirst.map(([latest]) => ({...latest!, file: restore(latest!)}));
	const listNames = (some: readonly SiteUpload[]) => some.map(({file}) => file).join(', ');
	const later = latestFirst.flatMap(([latest, earlier]) =>
		earlier || restore(latest!) !== latest!.file ? latest! : [],
	);
	const replaced = listNames(latestFirst.flatMap(all => all.slice(1)));
	const remarks = [];
	if (later.length > 0) {
		const instead = replaced && `, in place of ${replaced}`;
		remarks.push(`The latest attempt was marked (${listNames(later)})${instead}.`);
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
	const filesFirst = listing.toSorted((a, b) => Number(a.isFolder) - Number(b.isFolder));
	const siteNames = parseSiteNames(filesFirst.map(({name}) => name));
	const isCanvas = isCanvasDownload(siteNames.filter((_, at) => !filesFirst[at]!.isFolder));
	for (const [at, upload] of filesFirst.entries()) {
		const parsed = siteNames[at];
		const key = `${parsed?.site} ${parsed?.owner}`;
		// Canvas makes no folders, so `lab_1_2026_ann/` is a student. But it may be an unpacked zip.
		const isLookalike =
			parsed?.site === 'Canvas' && (upload.isFolder ? !owners.has(key) : !isCanvas);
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
		isFromSite: groups.length > 0,
	};
}

/** Where each student is a folder, `Name.zip` is a student too. It joins `Name/`, if it was unpacked there. */
function addArchives(download: Download): Download {
	if (download.isFromSite) return download;
	const archives = download.unclaimed.filter(({name}) => ARCHIVE.test(name));
	// An archive that is alone is most likely the whole download.
	if (download.students.length + archives.length < 2) return download;
	const students = new Map(download.students.map(student => [student.name, student]));
	for (const archive of archives) {
		const name = archive.name.replace(ARCHIVE, '');
		const uploads = [...(students.get(name)?.uploads ?? []), archive];
		students.set(name, {name, id: '', uploads, remarks: []});
	}
	const unclaimed = download.unclaimed.filter(file => !archives.includes(file));
	return {...download, students: [...students.values()], unclaimed};
}

/** Unzipping often puts the whole download in one more folder, which looks like a single student. */
function unwrap(outer: Download): Download {
	const [only, other] = outer.students;
	if (!only || outer.isFromSite || other) return addArchives(outer);
	const folder = only.uploads[0]!;
	if (isLink(Buffer.from(folder.path))) return addArchives(outer);
	const {name} = folder;
	const inner = unwrap(groupByStudent(listUploads(folder)));
	const isClass =
		inner.isFromSite ||
		(inner.students.length > 1 && !inner.unclaimed.some(file => isSourceFile(file.name)));
	if (!isClass) return addArchives(outer);
	const inside = inner.unclaimed.map(file => ({...file, name: `${name}/${file.name}`}));
	return {...inner, unclaimed: [...outer.unclaimed, ...inside]};
}

/** The students are in the order of their names, which is the same on every machine. */
export function findStudents(folder: Upload): Download {
	const download = unwrap(groupByStudent(listUploads(folder)));
	const collator = new Intl.Collator('en', {numeric: true});
	return {
		...download,
		students: download.students.toSorted(
			(a, b) => collator.compare(a.name, b.name) || collator.compare(a.id, b.id),
		),
	};
}
