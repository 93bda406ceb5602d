/** The save file on disk. If something goes wrong with it, the player is told, and the game goes on. */
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import {NOTHING_SAVED, type SavedState} from '../state/state.ts';
import {printable} from '../../describe/words.ts';
import {
	errorCodeOf,
	createFileError,
	followLinks,
	readText,
	replaceText,
	retryingRename,
} from './disk.ts';
import {formatSave, parseSave} from './format.ts';
import {mergeSaves} from './merge.ts';

export function defaultSavePath(): string {
	// The XDG specification says to ignore a relative path, which env-paths would use.
	if (!path.isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
	return path.join(envPaths('queens-knight', {suffix: ''}).data, 'save.json');
}

const CAUSES: Record<string, string> = {
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk quota is used up',
	EFBIG: 'the limit on file size is too low',
	EROFS: 'the disk is read-only',
	EACCES: 'permission to use the save file is denied',
	EPERM: 'permission to use the save file is denied',
	EBUSY: 'another program is holding the save file',
	EISDIR: "a folder has the save file's name",
	ENOTDIR: "a file has the save folder's name",
	ELOOP: "the save file's links go round in a circle",
	ELOCKED: 'another copy is holding the save file',
	ENEWER: 'the save file is from a newer version, and is left as it is',
};

/** How often to start again because another copy saved first. */
const TRIES = 20;

interface SaveContents {
	readonly text: string;
	readonly saved: SavedState;
}

export class SaveFile {
	readonly #path: string;
	readonly #warn: (sentence: string) => void;
	readonly #onNews: ((theirs: SavedState) => void) | undefined;
	/** What this copy held when it last wrote or loaded the file. */
	#base = NOTHING_SAVED;
	/** What this copy last saw in the file. */
	#seen: SaveContents | undefined;
	#trouble: string | undefined;
	readonly #damage: string[] = [];

	/** `onNews` is told what another copy has saved. */
	constructor(
		file: string,
		warn: (sentence: string) => void,
		onNews?: (theirs: SavedState) => void,
	) {
		this.#path = file;
		this.#warn = warn;
		this.#onNews = onNews;
	}

	/** The warnings that still hold. */
	get warnings(): string[] {
		return this.#trouble ? [...this.#damage, this.#trouble] : this.#damage;
	}

	load(): SavedState {
		try {
			this.#seen = this.#read(followLinks(this.#path));
			this.#base = this.#seen?.saved ?? NOTHING_SAVED;
		} catch (error) {
			this.#report(error);
		}
		return this.#base;
	}

	/** Reads the file now, and passes on what another copy has saved. */
	look(): void {
		try {
			const theirs = this.#read(followLinks(this.#path));
			if (theirs && theirs !== this.#seen) this.#onNews?.((this.#seen = theirs).saved);
		} catch (error) {
			this.#report(error);
		}
	}

	/** Saves, keeping what other copies have saved. Returns false if it fails. */
	async save(ours: SavedState): Promise<boolean> {
		try {
			const file = followLinks(this.#path);
			for (let tries = 0; tries < TRIES; tries++) {
				const theirs = await retryingRename(() => this.#read(file));
				if (theirs && theirs !== this.#seen) this.#onNews?.(theirs.saved);
				const saved = theirs ? mergeSaves(this.#base, ours, theirs.saved) : ours;
				const text = formatSave(saved);
				if (await replaceText(file, theirs?.text, text)) {
					this.#base = ours;
					this.#seen = {text, saved};
					this.#trouble = undefined;
					return true;
				}
			}
			throw createFileError('ELOCKED');
		} catch (error) {
			this.#report(error);
			return false;
		}
	}

	/** Reads the file. Returns `undefined` if it is missing or damaged, and throws if it is newer. */
	#read(file: string): SaveContents | undefined {
		const text = readText(file);
		if (text === undefined) return undefined;
		if (text === this.#seen?.text) return this.#seen;

		const parsed = parseSave(text);
		if (parsed.ok) return {text, saved: parsed.value};
		if (parsed.reason === 'newer') throw createFileError('ENEWER');
		this.#setAside(file);
		return undefined;
	}

	#setAside(file: string): void {
		const nameFor = (number: number) => file.replace(/(\.json)?$/, `.damaged-${number}.json`);
		let number = 1;
		while (fs.existsSync(nameFor(number))) number++;
		fs.renameSync(file, nameFor(number));
		const name = printable(path.basename(nameFor(number)));
		const sentence = `The save file was damaged: it is kept as ${name}.`;
		this.#damage.push(sentence);
		this.#warn(sentence);
	}

	/** The same trouble is reported once, not at every move. */
	#report(error: unknown): void {
		const code = errorCodeOf(error);
		if (code === undefined) throw error;
		const sentence = `Not saving: ${CAUSES[code] ?? `the save file cannot be used (${code})`}.`;
		if (sentence !== this.#trouble) this.#warn(sentence);
		this.#trouble = sentence;
	}
}
