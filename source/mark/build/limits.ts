/** Limits on the memory and the files of the compiler, and of the programs that it builds. */

const MEMORY_MB = 1024;
const FILE_MB = {compiler: 64, program: 16};
const BLOCKS_IN_A_MB = 2048;

/** What a program needs to start. It gets no other variable, since one may hold a secret. */
const KEPT_VARIABLES = ['PATH', 'LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'SystemRoot'];

export const makeProgramEnv = (): NodeJS.ProcessEnv => ({
	...Object.fromEntries(KEPT_VARIABLES.map(name => [name, process.env[name]])),
	ASAN_OPTIONS: `detect_leaks=0:hard_rss_limit_mb=${MEMORY_MB}:max_allocation_size_mb=${MEMORY_MB}`,
	UBSAN_OPTIONS: 'print_stacktrace=0',
	// glibc then gives out memory that holds zeros, whatever it held before.
	GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0:glibc.malloc.perturb=255',
});

/** The shell stays, so a program that kills its parent does not kill us. It then ends as the program did. */
const RUN_AS_CHILD =
	'exec 4>&2 2>/dev/null; (exec "$@" 2>&4 4>&-); code=$?; [ $code -gt 128 ] && kill -$((code - 128)) $$; exit $code';

/** Caps memory and the size of a file. A sanitizer reserves terabytes, so it has to cap itself. */
export function addLimits(
	command: readonly string[],
	kind: keyof typeof FILE_MB,
	isSanitized = false,
): readonly string[] {
	if (process.platform === 'win32') return command;
	const memory = isSanitized ? '' : `ulimit -v ${MEMORY_MB * 1024};`;
	const limits = `ulimit -c 0; ulimit -f ${FILE_MB[kind] * BLOCKS_IN_A_MB}; ${memory}`;
	// The shell's own errors start with the name after the script, as the launcher's do.
	return [
		'/bin/sh',
		'-c',
		`{ ${limits} } 2>/dev/null; ${RUN_AS_CHILD}`,
		'queens-knight',
		...command,
	];
}
