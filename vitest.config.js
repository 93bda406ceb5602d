import {readdirSync, readFileSync} from 'node:fs';
import {defineConfig} from 'vitest/config';

const FILES = readdirSync('test', {recursive: true})
	.map(name => `test/${name.replaceAll('\\', '/')}`)
	.filter(file => /\.test\.tsx?$/.test(file));

const isSlow = file => file.includes('.slow.test.');
/** A mocked module, or colours turned on, would outlast the file in a process that it shared. */
const needsOwnProcess = file => /vi\.mock\(|chalk\.level =/.test(readFileSync(file, 'utf8'));

const project = (name, isIncluded, options) => ({
	extends: true,
	test: {name, include: FILES.filter(isIncluded), provide: {isSlow: name === 'slow'}, ...options},
});

export default defineConfig({
	test: {
		projects: [
			// Loading Ink and the source takes longer than most files' tests, so files share a process.
			project('quick', file => !isSlow(file) && !needsOwnProcess(file), {isolate: false}),
			project('quick-isolated', file => !isSlow(file) && needsOwnProcess(file)),
			project('slow', isSlow),
		],
		setupFiles: ['test/support/setup.ts'],
		// Much of a test's time is spent waiting for a program, so no core is held back.
		maxWorkers: '100%',
		// No test measures time. This only stops one that hangs, even on a busy machine.
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
