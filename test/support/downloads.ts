/** Makes the folders that course sites give to a teacher. */
import {spawnSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {crc32} from 'node:zlib';
import {onTestFinished} from 'vitest';
import {FIXTURES} from './marking.ts';
import {temporaryFolder} from './terminal.js';

export const hasZip = ['zip', 'unzip'].every(name => spawnSync(name, ['-v']).status === 0);

/** A folder that lasts as long as the test. A name that ends with `/` is an empty folder. */
export function makeFolder(files = {}) {
	const folder = temporaryFolder();
	onTestFinished(() => rmSync(folder, {recursive: true}));
	for (const [name, content] of Object.entries(files)) {
		mkdirSync(path.join(folder, name.replace(/[^/]*$/, '')), {recursive: true});
		if (!name.endsWith('/')) writeFileSync(path.join(folder, name), content as string);
	}
	return folder;
}

/** The files of a right submission, such as `queens/c-style`, by name. */
export const readFixture = name =>
	Object.fromEntries(
		readdirSync(path.join(FIXTURES, name)).map(file => [
			file,
			readFileSync(path.join(FIXTURES, name, file), 'utf8'),
		]),
	);

export const addPrefix = (prefix, files) =>
	Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));

/** The right queens class, whose constructor first runs some C++. */
export function queensThatFirst(code) {
	const files = readFixture('queens/c-style');
	const headers = '#include <signal.h>\n#include <unistd.h>\n';
	return {...files, 'hw5.cpp': headers + files['hw5.cpp'].replace('found(0) {', `$&\n${code}\n`)};
}

/** A zip of these files, which are stored as they are. A name may be bytes, and a content `{linkTo}` or `{claims}`. */
export function makeZip(files) {
	const parts = [];
	const directory = [];
	let offset = 0;
	for (const [given, content] of Array.isArray(files) ? files : Object.entries(files)) {
		const name = Buffer.from(given);
		const data = Buffer.from(content.linkTo ?? (content.claims ? '' : content));
		const shared = Buffer.alloc(26);
		shared.writeUInt16LE(content.claims ? 8 : 0, 4);
		shared.writeUInt32LE(crc32(data), 10);
		shared.writeUInt32LE(data.length, 14);
		shared.writeUInt32LE(content.claims ?? data.length, 18);
		shared.writeUInt16LE(name.length, 22);
		const place = Buffer.alloc(14);
		place.writeUInt16LE(content.linkTo ? 0o120777 : 0o100644, 8);
		place.writeUInt32LE(offset, 10);
		directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x03'), shared, place, name]));
		parts.push(Buffer.concat([Buffer.from('PK\x03\x04'), shared, name, data]));
		offset += parts.at(-1).length;
	}
	const end = Buffer.alloc(22);
	end.write('PK\x05\x06');
	end.writeUInt16LE(directory.length, 8);
	end.writeUInt16LE(directory.length, 10);
	end.writeUInt32LE(Buffer.concat(directory).length, 12);
	end.writeUInt32LE(offset, 16);
	return Buffer.concat([...parts, ...directory, end]);
}
