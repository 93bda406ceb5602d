/** Replaces a file safely: the new text goes into a draft, which is then renamed over the file. */
import fs from 'node:fs';
import {lstat, mkdir, open, readdir, rm} from 'node:fs/promises';
import path from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';

/** A lock lasts for one read and one rename. A lock this old was left by a copy that crashed. */
const STALE_MS = 200;
const RETRY_MS = 10;
const LOCK_TRIES = 100;

/** On Windows, a rename fails with one of these codes while a virus scanner has the file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320];

/** A draft's name is the file's name plus a UUID, so it cannot be mistaken for a user's backup. */
const DRAFT_NAME = /^(.*)\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** An older draft is removed. The wait is long, in case two machines' clocks differ. */
const ABANDONED_MS = 10 * 60_000;

export const errorCodeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

export const createFileError = (code: string): Error => Object.assign(new Error(code), {code});

/** The file's text, or `undefined` if there is no such file. */
export function readText(file: string): string | undefined {
	try {
		return fs.readFileSync(file, 'utf8');
	} catch (error) {
		if (errorCodeOf(error) === 'ENOENT') return undefined;
		throw error;
	}
}

/** Where a path leads, even through a symbolic link to something that is not there yet. */
export function followLinks(file: string): string {
	try {
		return fs.realpathSync(file);
	} catch (error) {
		if (errorCodeOf(error) !== 'ENOENT' || path.dirname(file) === file) throw error;
	}
	const folder = followLinks(path.dirname(file));
	const entry = path.join(folder, path.basename(file));
	const isLink = fs.lstatSync(entry, {throwIfNoEntry: false})?.isSymbolicLink();
	return isLink ? followLinks(path.resolve(folder, fs.readlinkSync(entry))) : entry;
}

/** Runs `work`. If it cannot rename a file that another program holds, tries again for a while. */
export async function retryingRename<Value>(work: () => Value | Promise<Value>): Promise<Value> {
	for (const pause of RENAME_PAUSES_MS) {
		try {
			return await work();
		} catch (error) {
			const {syscall, code = ''} = error as NodeJS.ErrnoException;
			if (syscall !== 'rename' || !HELD.includes(code)) throw error;
		}
		await delay(pause);
	}
	return work();
}

/** Makes a folder. Returns false if the folder was there already. */
async function claim(folder: string): Promise<boolean> {
	try {
		await mkdir(folder);
		return true;
	} catch (error) {
		if (errorCodeOf(error) === 'EEXIST') return false;
		throw error;
	}
}

/** Node's own recursive `mkdir` reports a read-only or full disk as a folder that is missing. */
async function makeFolder(folder: string): Promise<void> {
	if (fs.existsSync(folder)) return;
	const parent = path.dirname(folder);
	if (parent !== folder) await makeFolder(parent);
	await claim(folder);
}

/** The lock is a folder, because only one of the copies that try to make it can succeed. */
async function withLock<Value>(file: string, work: () => Value): Promise<Value> {
	const lock = `${file}.lock`;
	const unlock = () => fs.rmSync(lock, {recursive: true, force: true});
	for (let tries = 1; !(await claim(lock)); tries++) {
		if (tries === LOCK_TRIES) throw createFileError('ELOCKED');
		const made = fs.lstatSync(lock, {throwIfNoEntry: false})?.mtimeMs;
		// A clock that was put back leaves a lock dated in the future.
		if (made !== undefined && Math.abs(Date.now() - made) > STALE_MS) unlock();
		else await delay(RETRY_MS);
	}
	try {
		return work();
	} finally {
		unlock();
	}
}

async function writeDraft(draft: string, text: string, original?: fs.Stats): Promise<void> {
	const handle = await open(draft, 'wx');
	try {
		if (original) {
			// Not every disk has permissions, and not every user may change a file's owner.
			await Promise.allSettled([
				handle.chmod(original.mode),
				handle.chown(original.uid, original.gid),
			]);
		}
		// Unlike `write`, this goes on after a short write, and so meets the error that caused it.
		await handle.writeFile(text);
		await handle.sync();
	} finally {
		await handle.close();
	}
}

/** Removes the drafts of copies that were killed. A failure here does not stop the save. */
async function removeOldDrafts(file: string): Promise<void> {
	const folder = path.dirname(file);
	const names = await readdir(folder).catch(() => []);
	const drafts = names.filter(name => DRAFT_NAME.exec(name)?.[1] === path.basename(file));
	await Promise.allSettled(
		drafts.map(async name => {
			const draft = path.join(folder, name);
			if (Date.now() - (await lstat(draft)).mtimeMs > ABANDONED_MS) await rm(draft);
		}),
	);
}

/** Puts `text` in the file if the file still holds `expected`. Returns whether it did. */
export async function replaceText(
	file: string,
	expected: string | undefined,
	text: string,
): Promise<boolean> {
	await makeFolder(path.dirname(file));
	await removeOldDrafts(file);
	const draft = `${file}.${crypto.randomUUID()}`;
	const putInPlace = () => {
		// A copy that was stopped for long in the middle of a save may find its draft removed.
		const isReady = fs.existsSync(draft) && readText(file) === expected;
		if (isReady) fs.renameSync(draft, file);
		return isReady;
	};
	try {
		await writeDraft(draft, text, fs.statSync(file, {throwIfNoEntry: false}));
		// The lock is released between tries, or another copy would take it for a stale one.
		return await retryingRename(() => withLock(file, putInPlace));
	} finally {
		await rm(draft, {force: true});
	}
}
