/** Runs before each file of tests. Files share a process, so this also tidies up after each. */
import fc from 'fast-check';
import {afterAll, vi} from 'vitest';

// Every run tries the same cases, so a failure can always be repeated.
fc.configureGlobal({seed: 2026});

afterAll(() => {
	vi.restoreAllMocks();
	vi.useRealTimers();
	vi.unstubAllEnvs();
});
