/** Finds the user that `--user` names, as whom the compiler and a student's code then run. */
import {spawnSync} from 'node:child_process';
import {quote} from '../../describe/words.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';

export interface SystemUser {
	readonly uid: number;
	readonly gid: number;
}

/** A refusal is a sentence. */
export function findUser(name: string): Result<SystemUser, string> {
	if (process.getuid?.() !== 0) return refuse('Only root can use --user: leave it out.');
	const ask = (flag: string) =>
		parseInt(spawnSync('id', [flag, '--', name], {encoding: 'utf8'}).stdout);
	const user = {uid: ask('-u'), gid: ask('-g')};
	return user.uid > 0
		? accept(user)
		: refuse(`--user must name a user other than root, such as nobody, not ${quote(name)}.`);
}
