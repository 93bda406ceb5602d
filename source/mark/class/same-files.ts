/** Remarks on students whose files are the same. A student's own feedback names no classmate. */
import {joinWithAnd, plural} from '../../describe/words.ts';
import type {MarkedStudent} from '../results.ts';

const MOST_NAMES = 3;

const nameStudent = ({student: {name, id}}: MarkedStudent) =>
	id && id !== name ? `${name} (${id})` : name;

export function remarkOnSameFiles(all: readonly MarkedStudent[]): MarkedStudent[] {
	const owners = new Map<string, Set<MarkedStudent>>();
	for (const marked of all) {
		for (const {hash} of marked.fingerprints ?? []) {
			owners.set(hash, (owners.get(hash) ?? new Set<MarkedStudent>()).add(marked));
		}
	}
	const groups = new Map([...owners].map(([hash, students]) => [hash, [...students]]));

	return all.map(marked => {
		const remarks = [...marked.remarks];
		const feedbackRemarks = [...marked.remarks];
		for (const {file, hash} of marked.fingerprints ?? []) {
			const group = groups.get(hash)!;
			if (group.length === 1) continue;
			const say = (who: string) =>
				`Apart from white space and comments, ${file} is the same as a file of ${who}.`;
			const first = group.slice(0, MOST_NAMES + 1).filter(other => other !== marked);
			const names = first.slice(0, MOST_NAMES).map(nameStudent);
			const rest = group.length - 1 - names.length;
			remarks.push(say(joinWithAnd(rest > 0 ? [...names, plural(rest, 'other')] : names)));
			feedbackRemarks.push(say(plural(group.length - 1, 'other student')));
		}
		return {...marked, remarks, feedbackRemarks};
	});
}
