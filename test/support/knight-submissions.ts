import {mkdtempSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {expect} from 'vitest';
import {FIXTURES} from './marking.ts';

export const CLASS = 'KnightsPath.cpp';
export const CLIENT = 'walk.cpp';

/** A file of a right submission, with each `[old, new]` replaced. */
export function edited(style, name, ...edits) {
	let text = readFileSync(path.join(FIXTURES, 'knight', style, name), 'utf8');
	for (const [old, replacement] of edits) {
		expect(text).toContain(old);
		text = text.replaceAll(old, () => replacement);
	}
	return text;
}

/** Writes these files in a new folder inside `parent`. */
export function handIn(parent, files) {
	const folder = mkdtempSync(path.join(parent, 'student-'));
	for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
	return folder;
}
