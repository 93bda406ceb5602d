/** Builds and marks the two files of a knight submission, each without the other. */
import type {Builder} from './build/builder.ts';
import HEADER from './build/cpp/KnightsPath.h?raw';
import {prepareToolchain} from './build/toolchain.ts';
import {CASES, scoreCases, type CaseFailure} from './cases.ts';
import {findFile, type Submission} from './submission.ts';

export const prepareKnightToolchain = (seconds: number, sizes: readonly number[]) =>
	prepareToolchain(
		seconds,
		sizes.slice(0, 0).map(() => ({name: '', text: ''})),
		{'KnightsPath.h': HEADER},
	);

export function createKnightSourceJudge(sizes: readonly number[]) {
	return async (builder: Builder, submission: Submission) => {
		builder.addFiles(submission, {'KnightsPath.h': HEADER});
		const failures = new Map<string, CaseFailure | undefined>();
		for (const [part, name] of [
			['class', 'KnightsPath.cpp'],
			['client', 'walk.cpp'],
		] as const) {
			const file = findFile(submission, name);
			const built = file && (await builder.compile(file.name, [`-DBOARD_SIZE=${sizes[0]}`]));
			const failure = !built
				? {sentence: `${name} was not handed in`}
				: built.ok
					? {sentence: 'is not tested yet'}
					: built.reason;
			for (const key of Object.keys(CASES.knightSource))
				if (key.startsWith(part)) failures.set(key, failure);
		}
		return scoreCases(CASES.knightSource, failures);
	};
}
