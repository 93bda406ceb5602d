import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/seed.ts'],
		// No test measures time. This only stops one that hangs, even on a busy machine.
		testTimeout: 120_000,
		hookTimeout: 120_000,
	},
});
