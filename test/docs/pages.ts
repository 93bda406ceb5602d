/** The README, the changelog and the manual, as the tests of this folder read them. */
import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Each page's path from the project's root. */
export const PAGES = [
	'README.md',
	'CHANGELOG.md',
	...readdirSync(path.join(ROOT, 'docs'), {recursive: true})
		.filter(file => file.endsWith('.md'))
		.map(file => path.join('docs', file)),
];

export const readPage = page => readFileSync(path.join(ROOT, page), 'utf8');

/** The text of a page's code blocks in one language. */
export const findCodeBlocks = (page, language) =>
	readPage(page).match(new RegExp(`(?<=^\`\`\`${language}\n).*?(?=^\`\`\`)`, 'gms')) ?? [];
