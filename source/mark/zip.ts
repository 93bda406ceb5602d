/** Unpacks a zip into a scratch folder, within limits. */
import {createWriteStream, mkdirSync, openSync, symlinkSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {buffer} from 'node:stream/consumers';
import {pipeline} from 'node:stream/promises';
import type {Entry} from 'yauzl';
import {formatNumber, quote} from '../describe/words.ts';
import {decodeName, describeReadError, isCodeFile, isZipFile} from './files.ts';

export interface ZipLimits {
	readonly files: number;
	/** Only code, zips and text are unpacked, so only they count. */
	readonly megabytes: number;
}

export const SUBMISSION_LIMITS: ZipLimits = {files: 10_000, megabytes: 64};
export const DOWNLOAD_LIMITS: ZipLimits = {files: 200_000, megabytes: 4096};

const LONGEST_LINK = 4096;

/** A name can lead nowhere but down. Windows writes `\` between folders. */
const listSteps = ({fileNameRaw}: Entry): string[] =>
	decodeName(fileNameRaw)
		.split(/[\\/]/)
		.filter(step => !/^\.{0,2}$/.test(step))
		.map(step => step.replace(process.platform === 'win32' ? /[\0:]/g : /\0/g, '_'));

const isFolderEntry = ({fileNameRaw}: Entry) => /[\\/]$/.test(fileNameRaw.toString('latin1'));

const isLinkEntry = ({externalFileAttributes, uncompressedSize}: Entry) =>
	externalFileAttributes >>> 28 === 0o12 && uncompressedSize <= LONGEST_LINK;

/** Blackboard's receipts are text. Any other file is left empty, since only its name is used. */
const isNeeded = (name: string) => isCodeFile(name) || isZipFile(name) || /\.txt$/i.test(name);

/** Opens zips, which all count towards the same limits. */
export class Unzipper {
	readonly #limits: ZipLimits;
	#files = 0;
	#bytes = 0;

	constructor(limits: ZipLimits) {
		this.#limits = limits;
	}

	/** If the zip is to blame for a failure, it returns words that follow the zip's name. Otherwise it throws. */
	async unzip(zip: Buffer, folder: string): Promise<string | undefined> {
		try {
			return await this.#unzip(zip, folder);
		} catch (error) {
			const {code = '', syscall, message} = error as NodeJS.ErrnoException;
			if (['EEXIST', 'EISDIR', 'ENOTDIR'].includes(code)) return 'holds two files with one name';
			if (code === 'ENAMETOOLONG') return 'holds a name that is too long';
			if (code === 'EACCES') return describeReadError(error);
			if (syscall) throw error;
			return `is damaged, or is not a zip (${quote(message, 60)})`;
		}
	}

	async #unzip(file: Buffer, folder: string): Promise<string | undefined> {
		const {files, megabytes} = this.#limits;
		const {default: yauzl} = await import('yauzl');
		const zip = await yauzl.fromFdPromise(openSync(file, 'r'), {decodeStrings: false});
		try {
			this.#files += zip.entryCount;
			if (this.#files > files) return `holds more than ${formatNumber(files)} files`;
			// The library checks each size that a zip states, so the limits are known before any writing.
			const entries = [];
			for await (const entry of zip.eachEntry()) {
				const target = path.join(folder, ...listSteps(entry));
				if (isNeeded(target)) this.#bytes += entry.uncompressedSize;
				if (entry.isEncrypted()) return 'needs a password';
				if (this.#bytes > megabytes * 2 ** 20) return `unpacks to more than ${megabytes} MB`;
				entries.push({entry, target});
			}
			// All folders are made first, so that nothing is ever written through a link.
			for (const {entry, target} of entries) {
				mkdirSync(isFolderEntry(entry) ? target : path.dirname(target), {recursive: true});
			}
			for (const {entry, target} of entries.filter(({entry}) => !isFolderEntry(entry))) {
				const open = () => zip.openReadStreamPromise(entry);
				if (isLinkEntry(entry)) symlinkSync((await buffer(await open())).toString(), target);
				else if (!isNeeded(target)) writeFileSync(target, '', {flag: 'wx'});
				else await pipeline(await open(), createWriteStream(target, {flags: 'wx'}));
			}
			return undefined;
		} finally {
			zip.close();
		}
	}
}
