/** `--starter`: writes the files that a student starts from. It writes all of them, or none. */
import {closeSync, mkdirSync, openSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {joinWithAnd} from '../../describe/words.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {formatCommand} from '../report/shell.ts';
import type {Shell} from '../report/style.ts';
import {makeKnightStarter} from './knight.ts';
import {makeQueensStarter} from './queens.ts';

export const STARTERS = {knight: makeKnightStarter, queens: makeQueensStarter};

/** Returns what to tell the student, or the reason why nothing was written. */
export function writeStarter(
	game: keyof typeof STARTERS,
	folder: string,
	shell: Shell,
): Result<string, string> {
	const files = STARTERS[game]();
	const created: string[] = [];
	// A name that starts with a dash would be read as a flag.
	const show = (name: string) => formatCommand([name.replace(/^-/, './-')], shell);
	try {
		mkdirSync(folder, {recursive: true});
		for (const [name, text] of Object.entries(files)) {
			// `wx` fails if the name is taken, even by a link that leads nowhere.
			const file = path.join(folder, name);
			closeSync(openSync(file, 'wx'));
			created.push(file);
			writeFileSync(file, text);
		}
	} catch (error) {
		for (const file of created) rmSync(file);
		const {code, path: file = folder} = error as NodeJS.ErrnoException;
		const cause = code === 'EEXIST' ? 'already exists' : `could not be written (${code})`;
		return refuse(`${show(file)} ${cause}, so nothing was written: name a new folder.`);
	}
	return accept(
		`Wrote ${joinWithAnd(Object.keys(files))} in ${show(folder)}.\n` +
			`README.md has the task. To see what to write first, run:\n\n` +
			`  queens-knight mark ${game} ${show(folder)}\n`,
	);
}
