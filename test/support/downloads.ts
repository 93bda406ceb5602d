/** Makes the folders that course sites give to a teacher. */
import {spawnSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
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
