import fc from 'fast-check';

// Every run tries the same cases, so a failure can always be repeated.
fc.configureGlobal({seed: 2026});
