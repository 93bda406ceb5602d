/** Reads the names that course sites give to the files and folders of a download. */
import {ARCHIVE} from '../files.ts';

/** What the name of a file or a folder says about it. */
export interface SiteName {
	readonly site: 'Moodle' | 'Canvas' | 'Blackboard';
	/** The same for all that one student handed in, and for nothing else. */
	readonly owner: string;
	readonly student: string;
	readonly id: string;
	/** The name that the student gave the file. It is empty for a folder or a file of the site's own. */
	readonly file: string;
	/** Blackboard's date of the attempt, or Canvas's number for the upload. A later one is greater. */
	readonly attempt?: string;
	readonly isLate?: boolean;
}

/** `Full Name_101_assignsubmission_file`, and then nothing, `_` or `_walk.cpp`. A group may have no id. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/is;
/** `Title_username_attempt_2026-11-22-19-58-01`, and then `_walk.cpp`, or `.txt` for the receipt. `attempt` is translated. */
const BLACKBOARD = /^(.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/is;
/** What follows a Canvas id: `9001_walk.cpp`, or `text.html` for typed text, or `link.html`. */
const CANVAS_FILE = /^(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
/** `lastfirst_LATE_101_`, or in anonymous grading `LATE_anon_x7Kp2_`. */
const CANVAS_OWNER = /^(?<student>.*?)_(?<late>late_)?(?<id>\d+)_$/is;
const CANVAS_ANONYMOUS = /^(?<late>late_)?(?<student>anon)_(?<id>[a-z\d]{5})_$/i;
/** A shorter number, as in `team_3`, is more likely the end of a group's name. */
const SHORTEST_USUAL_ID = 3;

function parseMoodle(name: string): SiteName[] {
	const [whole, student = '', id = '', file = ''] = MOODLE.exec(name) ?? [];
	return whole ? [{site: 'Moodle', owner: `${student}_${id}`, student, id, file}] : [];
}

function parseBlackboard(name: string): SiteName[] {
	const [whole, owner = '', attempt = '', file = ''] = BLACKBOARD.exec(name) ?? [];
	return whole ? [{site: 'Blackboard', owner, student: owner, id: owner, file, attempt}] : [];
}

/** A group's name can end with a number, and a file's can start with one. So there can be several readings. */
const parseCanvas = (name: string): SiteName[] =>
	[...name.matchAll(/_/g)].flatMap(({index}) => {
		const start = name.slice(0, index + 1);
		const who = (CANVAS_ANONYMOUS.exec(start) ?? CANVAS_OWNER.exec(start))?.groups;
		const [rest, attempt = '0', file, page = ''] = CANVAS_FILE.exec(name.slice(index + 1)) ?? [];
		if (!who || !rest) return [];
		const {student = '', id = '', late} = who;
		const owner = `${student}_${id}`;
		return {site: 'Canvas', owner, student, id, file: file ?? page, attempt, isLate: !!late};
	});

const PARSERS = [parseMoodle, parseBlackboard, parseCanvas];

/** Reads all the names of one download, since the others show how to read a name that is unclear. */
export function parseSiteNames(names: readonly string[]): Array<SiteName | undefined> {
	const bySite = PARSERS.map(parse => names.map(parse));
	const countFits = (site: readonly SiteName[][]) => site.filter(each => each.length > 0).length;
	// A name that fits two sites belongs to the one that most of the download fits.
	const most = Math.max(...bySite.map(countFits));
	const usual = bySite.find(site => countFits(site) > most / 2) ?? [];
	const readings = names.map(
		(_, at) => [usual, ...bySite].find(site => site[at]?.length)?.[at] ?? [],
	);
	const certain = new Set(readings.filter(each => each.length === 1).map(([only]) => only!.owner));
	return readings.map(
		each =>
			each.find(({owner}) => certain.has(owner)) ??
			each.find(({id}) => id.length >= SHORTEST_USUAL_ID) ??
			each[0],
	);
}

/** Students' own zips, such as `Lab_1_20231234_ann.zip`, can look like Canvas's, and would all be one student. */
export function isCanvasDownload(names: ReadonlyArray<SiteName | undefined>): boolean {
	const all = names.filter(name => name?.site === 'Canvas').map(name => name!);
	if (all.some(({file}) => !ARCHIVE.test(file))) return true;
	const files = all.map(({file}) => removeUploadNumber(file));
	const isOneName = all.every(({owner}) => owner === all[0]!.owner) && new Set(files).size > 1;
	return !isOneName && all.some(({id}) => id.length >= SHORTEST_USUAL_ID);
}

/** Canvas calls the later uploads of `walk.cpp` `walk-1.cpp` to `walk-7.cpp`, and then adds a UUID. */
export const removeUploadNumber = (file: string): string =>
	file.replace(/-([1-7]|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/i, '');

/** Blackboard's title may hold a `_`, and so may a username. The title is the start that all owners share. */
export function findTitle(owners: readonly string[]): string {
	let title = '';
	for (const word of owners[0]?.match(/[^_]*_/g) ?? []) {
		if (!owners.every(owner => owner.startsWith(title + word))) break;
		title += word;
	}
	return title;
}

/** Blackboard's receipt starts with `Name: Full Name (username)`. */
export function parseReceipt(text: string): {student: string; id: string} | undefined {
	const [, student, id] = /^[^:]*: *(.+) \((.+)\)\s*$/.exec(text.split(/[\r\n]/)[0]!) ?? [];
	return student && id ? {student, id} : undefined;
}
