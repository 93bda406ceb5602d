/** The manual's links lead somewhere, and its reference leaves no command or flag out. */
import {existsSync, readdirSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {COMMANDS, MENU} from '../../source/cli/catalogue.ts';
import {PAGES, readPage, ROOT} from './pages.ts';

/** The target in `[text](target)` or `src="target"`. */
const LINK_TARGET = /(?<=\]\()[^)]+|(?<=src=")[^"]+/g;
/** A path from the project's root, in backticks: `source/index.ts`. */
const PROJECT_PATH = /(?<=`)(?:source|test|scripts|bench|docs)\/[\w./-]*(?=`)/g;

const readProse = page => readPage(page).replace(/^```.*?^```/gms, '');
const exists = file => existsSync(path.join(ROOT, file));

/** "## Add a key" has the anchor "add-a-key". */
const listAnchors = page =>
	readProse(page)
		.match(/(?<=^#+ ).*/gm)
		.map(heading =>
			heading
				.toLowerCase()
				.replace(/[^\w -]/g, '')
				.replaceAll(' ', '-'),
		);

const listLinks = page =>
	(readProse(page).match(LINK_TARGET) ?? [])
		.filter(target => !target.startsWith('https:'))
		.map(target => {
			const [file, anchor] = target.split('#');
			return {file: file ? path.join(path.dirname(page), file) : page, anchor};
		});

test.each(PAGES)('every link in %s leads to a file or a heading', page => {
	const broken = listLinks(page).filter(
		({file, anchor}) => !exists(file) || (anchor && !listAnchors(file).includes(anchor)),
	);
	expect(broken).toEqual([]);
});

test.each(PAGES)('every path that %s names exists', page => {
	const named = readProse(page).match(PROJECT_PATH) ?? [];
	expect(named.filter(file => !exists(file))).toEqual([]);
});

test('the README links to every page, and every picture is shown', () => {
	const fromReadme = listLinks('README.md').map(({file}) => file);
	expect(PAGES.filter(page => !fromReadme.includes(page))).toEqual(['README.md']);

	const linked = PAGES.flatMap(listLinks).map(({file}) => path.basename(file));
	const pictures = readdirSync(path.join(ROOT, 'docs/media'));
	expect(pictures.filter(picture => !linked.includes(picture))).toEqual([]);
});

test('the changelog has an entry for this version', () => {
	const {version} = JSON.parse(readPage('package.json'));
	expect(readPage('CHANGELOG.md')).toContain(`\n## ${version}\n`);
});

const reference = readProse('docs/reference.md');
const findSection = title =>
	reference.split(/^## /m).find(section => section.startsWith(`${title}\n`));

test.each([MENU, ...COMMANDS])('the reference has $name, with all its flags', ({name, flags}) => {
	// A line command has a section of its own name. The others share "The full screen".
	const section = findSection(name) ?? findSection('The full screen');
	if (name !== MENU.name) expect(section).toMatch(new RegExp(`\`${name}[ \`]`));

	const described = `${findSection('All commands')}${section}`.match(/(?<=`--)[a-z-]+/g);
	expect(flags.map(flag => flag.name).filter(flag => !described.includes(flag))).toEqual([]);
});
