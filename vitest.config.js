import {defineConfig} from 'vitest/config';

const SLOW = 'test/**/*.slow.test.{ts,tsx}';

export default defineConfig({
	test: {
		projects: [
			{extends: true, test: {name: 'quick', include: ['test/**/*.test.{ts,tsx}'], exclude: [SLOW]}},
			{extends: true, test: {name: 'slow', include: [SLOW]}},
		],
		setupFiles: ['test/support/seed.ts'],
		// Much of a test's time is spent waiting for a program, so no core is held back.
		maxWorkers: '100%',
		// No test measures time. This only stops one that hangs, even on a busy machine.
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
