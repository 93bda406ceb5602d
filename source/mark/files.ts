/** The kinds of file that students hand in, and how to list a folder of them. */
import {isUtf8} from 'node:buffer';
import {existsSync, lstatSync, readdirSync, realpathSync, statSync} from 'node:fs';
import path from 'node:path';

/** A file or a folder. It is plain data, so that it can be sent to another process. */
export interface Upload {
	/** Its own name, without anything that a course site added. */
	readonly name: string;
	/** Where it lies, in bytes, since a name from a zip need not be valid UTF-8. It is never written to. */
	readonly path: readonly number[];
	/** Whether it is a folder, or a link to one. */
	readonly isFolder: boolean;
}

/** Hidden files, which include macOS's `._` files, what macOS adds to a zip, and CMake's own programs. */
export const isIgnored = (name: string): boolean =>
	name.startsWith('.') || ['__MACOSX', 'CMakeFiles'].includes(name);

export const isSourceFile = (name: string): boolean => /\.(cpp|cc|cxx|c\+\+|c)$/i.test(name);
export const isHeaderFile = (name: string): boolean => /\.(h|hpp|hh|hxx|inl|tpp)$/i.test(name);
export const isCodeFile = (name: string): boolean => isSourceFile(name) || isHeaderFile(name);
export const isZipFile = (name: string): boolean => /\.zip$/i.test(name);
export const ARCHIVE = /\.(zip|rar|7z|tar|tgz|(tar\.)?gz)$/i;

/** A link that is broken, or that loops, gives `undefined`. */
function readStats(read: typeof lstatSync, file: string | Buffer) {
	try {
		return read(file);
	} catch {
		return undefined;
	}
}

export const isFile = (file: string | Buffer) => readStats(statSync, file)?.isFile() ?? false;
export const isFolder = (file: string | Buffer) =>
	readStats(statSync, file)?.isDirectory() ?? false;
export const isLink = (file: Buffer) => readStats(lstatSync, file)?.isSymbolicLink() ?? false;

/** Source is handed in as a folder or a zip. */
export const isFolderOrZip = (file: string): boolean =>
	isFolder(file) || (isZipFile(file) && isFile(file));

/** Whether a path, which need not exist yet, is this folder or lies in it. Links are followed. */
export function isInside(file: string | Buffer, folder: string | Buffer): boolean {
	if (!existsSync(folder)) return false;
	if (!existsSync(file)) {
		const parent = path.dirname(file.toString());
		return parent !== file.toString() && isInside(parent, folder);
	}
	const [from, to] = [folder, file].map(each => realpathSync.native(each, 'latin1'));
	const way = path.relative(from!, to!);
	return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** Bytes that are not text are spelt out, so that two such names stay different. */
export const decodeName = (bytes: Buffer): string =>
	isUtf8(bytes)
		? bytes.toString().normalize()
		: bytes.toString('latin1').replace(/[^ -~]/g, byte => `%${byte.charCodeAt(0).toString(16)}`);

/** A file or a folder that the user has named. Unlike a student's own links, a link here is followed. */
export const toUpload = (file: string): Upload => ({
	name: path.basename(file),
	path: [...realpathSync.native(file, 'buffer')],
	isFolder: isFolder(file),
});

/** A folder's entries, in an order that is the same on every machine. */
export const listFolder = (folder: Buffer): Upload[] =>
	readdirSync(folder, {encoding: 'buffer'})
		.sort((a, b) => a.compare(b))
		.map(name => {
			const file = Buffer.concat([folder, Buffer.from(path.sep), name]);
			return {name: decodeName(name), path: [...file], isFolder: isFolder(file)};
		});

/** Words that follow the name of a file or a folder. */
export function describeReadError(error: unknown): string {
	const {code} = error as NodeJS.ErrnoException;
	if (!code) throw error;
	return ['EACCES', 'EPERM'].includes(code)
		? 'may not be read: check its permissions'
		: `could not be read (${code})`;
}
