/** The save file on disk. Whatever goes wrong with it costs a sentence, never the game or the file. */
import {existsSync, readFileSync, renameSync} from 'node:fs';
import {mkdir} from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';
import {mapPuzzles} from '../../game/puzzles/index.ts';
import {mergeBests} from '../../game/state/bests.ts';
import {NOTHING_SAVED, type Saved} from '../../game/state/state.ts';
import {formatSave, parseSave} from './format.ts';

export const defaultSavePath = (): string =>
	path.join(envPaths('queens-knight', {suffix: ''}).data, 'save.json');

const CAUSES: Record<string, string> = {
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk quota is used up',
	EROFS: 'the disk is read-only',
	EACCES: 'permission to use the save file is denied',
	EPERM: 'permission to use the save file is denied',
	EISDIR: "a folder has the save file's name",
	ENOTDIR: "a file has the save folder's name",
	ELOCKED: 'another copy is holding the save file',
	ENEWER: 'the save file is from a newer version, and is left as it is',
};

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Node's own recursive `mkdir` reports a read-only or full disk as a folder that is missing. */
async function makeFolder(folder: string): Promise<void> {
	if (existsSync(folder)) return;
	const parent = path.dirname(folder);
	if (parent !== folder) await makeFolder(parent);
	await mkdir(folder).catch((error: unknown) => {
		if (codeOf(error) !== 'EEXIST') throw error;
	});
}

/** A lock left by a killed copy counts as stale after the shortest time that the library allows. */
const LOCKING = {
	realpath: false,
	stale: 2000,
	retries: {retries: 80, factor: 1, minTimeout: 40},
	onCompromised() {},
};

export class SaveFile {
	readonly #path: string;
	readonly #warn: (sentence: string) => void;
	/** What this copy started from, and what it last saw in the file. */
	#loaded = NOTHING_SAVED;
	#seen: {text: string; saved: Saved} | undefined;
	#trouble: string | undefined;

	constructor(file: string, warn: (sentence: string) => void) {
		this.#path = file;
		this.#warn = warn;
	}

	load(): Saved {
		try {
			this.#loaded = this.#read() ?? NOTHING_SAVED;
		} catch (error) {
			this.#report(error);
		}
		return this.#loaded;
	}

	/** Reads, merges and writes under a lock, so that two running copies keep each other's work. */
	async save(ours: Saved): Promise<void> {
		try {
			const [{default: lockfile}, {default: writeAtomically}] = await Promise.all([
				import('proper-lockfile'),
				import('write-file-atomic'),
			]);
			await makeFolder(path.dirname(this.#path));
			const unlock = await lockfile.lock(this.#path, LOCKING);
			try {
				const saved = this.#merge(ours, this.#read() ?? ours);
				const text = formatSave(saved);
				await writeAtomically(this.#path, text);
				this.#seen = {text, saved};
				this.#trouble = undefined;
			} finally {
				await unlock();
			}
		} catch (error) {
			this.#report(error);
		}
	}

	/** The better of each best is kept, and so is their game of a puzzle not played in this copy. */
	#merge(ours: Saved, theirs: Saved): Saved {
		const puzzles = mapPuzzles(id => {
			const isUntouched = ours.puzzles[id].history === this.#loaded.puzzles[id].history;
			return {
				history: (isUntouched ? theirs : ours).puzzles[id].history,
				bests: mergeBests(ours.puzzles[id].bests, theirs.puzzles[id].bests),
			};
		});
		return {mode: ours.mode, settings: ours.settings, puzzles};
	}

	/** What the file holds, or `undefined` if it is free to be written. Throws if it is neither. */
	#read(): Saved | undefined {
		let text: string;
		try {
			text = readFileSync(this.#path, 'utf8');
		} catch (error) {
			if (codeOf(error) === 'ENOENT') return undefined;
			throw error;
		}
		if (text === this.#seen?.text) return this.#seen.saved;

		const parsed = parseSave(text);
		if (parsed.ok) return parsed.value;
		if (parsed.reason === 'newer') throw Object.assign(new Error(parsed.reason), {code: 'ENEWER'});
		this.#setAside();
		return undefined;
	}

	#setAside(): void {
		const nameFor = (number: number) => this.#path.replace(/(\.json)?$/, `.damaged-${number}.json`);
		let number = 1;
		while (existsSync(nameFor(number))) number++;
		renameSync(this.#path, nameFor(number));
		this.#warn(`The save file was damaged: it is kept as ${path.basename(nameFor(number))}.`);
	}

	/** The same trouble is reported once, not at every move. */
	#report(error: unknown): void {
		const code = codeOf(error);
		if (code === undefined) throw error;
		const sentence = `Not saving: ${CAUSES[code] ?? `the save file cannot be used (${code})`}.`;
		if (sentence !== this.#trouble) this.#warn(sentence);
		this.#trouble = sentence;
	}
}
