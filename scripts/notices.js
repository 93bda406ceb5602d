/** The licence notices of the packages that went into the bundles. */
import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]es?|copying|notice)(-\w+)?(\.md|\.txt)?$/i;
const OPENING_COMMENT = /^\/\*.*?\*\//s;
const PREFACE = `The files in this folder include the packages below. One that comes with no licence file
has the notice from its code, and the terms of the licence that it names. tinypool/ has its own.`;

const read = (...parts) => readFileSync(path.join(...parts), 'utf8').trim();
const distinct = values => [...new Set(values)].filter(Boolean);

const licencesIn = folder =>
	readdirSync(folder)
		.filter(file => LICENCE_FILE.test(file))
		.map(file => read(folder, file));

function noticeFor(folder, files) {
	const {name, version, license} = JSON.parse(read(folder, 'package.json'));
	// A package that is itself a bundle, as meow is, keeps more licences beside its code.
	let texts = distinct([folder, ...files.map(file => path.posix.dirname(file))]).flatMap(
		licencesIn,
	);
	if (texts.length === 0) {
		texts = distinct(files.map(file => OPENING_COMMENT.exec(read(file))?.[0]));
	}
	if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence notice to ship.`);
	return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** `inputs` are paths, as in esbuild's metafile. */
export function noticesFor(inputs) {
	const folderOf = file => PACKAGE_FOLDER.exec(file)?.[0];
	const filesIn = folder => inputs.filter(file => folderOf(file) === folder);
	const folders = distinct(inputs.map(folderOf)).sort();
	const notices = folders.map(folder => noticeFor(folder, filesIn(folder)));
	return `${[PREFACE, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
