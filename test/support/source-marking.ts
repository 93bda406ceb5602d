/** Marks C++ source in the test's own process. Our own C++ is built once for each set of options. */
import {spawnSync} from 'node:child_process';
import {vi} from 'vitest';
import {toUpload} from '../../source/mark/files.ts';
import {createMarker} from '../../source/mark/mark.ts';
import {totalScore} from '../../source/mark/results.ts';
import {prepareSourceJob} from '../../source/mark/source/mark-source.ts';

export const hasClang = spawnSync('clang++', ['--version']).status === 0;
export const COMPILERS = hasClang ? ['c++', 'clang++'] : ['c++'];

const jobs = new Map();

export function getJob(game, {sizes = [6], seconds = 3, CXX = 'c++', CXXFLAGS = ''} = {}) {
	const key = JSON.stringify([game, sizes, seconds, CXX, CXXFLAGS]);
	if (!jobs.has(key)) {
		vi.stubEnv('CXX', CXX).stubEnv('CXXFLAGS', CXXFLAGS);
		jobs.set(key, prepareSourceJob(game, sizes, {seconds}));
		vi.unstubAllEnvs();
	}
	return jobs.get(key);
}

/** Also gives the `score`, and the sentence of each failed case, by name, in `failures`. */
export async function markFolder(game, folder, options = {}) {
	const mark = createMarker(await getJob(game, options));
	const marked = await mark({command: [folder], uploads: [toUpload(folder)]});
	const failed = marked.results.filter(({failure}) => failure);
	const failures = Object.fromEntries(failed.map(({name, failure}) => [name, failure.sentence]));
	return {...marked, failures, score: totalScore(marked.results)};
}
