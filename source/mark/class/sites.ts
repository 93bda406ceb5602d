/** Reads the names that course sites give to the files and folders of a download. */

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

/** `Full Name_101_assignsubmission_file`, and then nothing, `_` or `_walk.cpp`. */
const MOODLE = /^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/is;
/** `Title_username_attempt_2026-11-22-19-58-01`, and then `_walk.cpp`, or `.txt` for the receipt. */
const BLACKBOARD = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/is;
/** `lastfirst_LATE_101_9001_walk.cpp`. Typed text is `lastfirst_101_text.html`, and a link is alike. */
const CANVAS = /^(.*?)_(late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;

export function parseSiteName(name: string): SiteName | undefined {
	const moodle = MOODLE.exec(name);
	if (moodle) {
		const [, student = '', id = '', file = ''] = moodle;
		return {site: 'Moodle', owner: id, student, id, file};
	}
	const blackboard = BLACKBOARD.exec(name);
	if (blackboard) {
		const [, owner = '', attempt = '', file = ''] = blackboard;
		return {site: 'Blackboard', owner, student: owner, id: owner, file, attempt};
	}
	const canvas = CANVAS.exec(name);
	if (!canvas) return undefined;
	const [, student = '', late, id = '', attempt = '0', file, page = ''] = canvas;
	return {site: 'Canvas', owner: id, student, id, file: file ?? page, attempt, isLate: !!late};
}

/** Canvas calls the second upload of `walk.cpp` `walk-1.cpp`. */
export const removeUploadNumber = (file: string): string => file.replace(/-\d+(?=\.\w+$)/, '');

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
