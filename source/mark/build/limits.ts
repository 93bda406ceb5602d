/** Limits on the memory and the files of the compiler, and of the programs that it builds. */

const MEMORY_MB = 1024;
export const SANITIZER_ENV = {
	ASAN_OPTIONS: `detect_leaks=0:hard_rss_limit_mb=${MEMORY_MB}:max_allocation_size_mb=${MEMORY_MB}`,
	UBSAN_OPTIONS: 'print_stacktrace=0',
};

/** The shell stays, so a program that kills its parent does not kill us. It then ends as the program did. */
const RUN_AS_CHILD =
	'exec 4>&2 2>/dev/null; (exec "$@" 2>&4 4>&-); code=$?; [ $code -gt 128 ] && kill -$((code - 128)) $$; exit $code';

/** Caps memory and the size of a file. A sanitizer reserves terabytes, so it has to cap itself. */
export function addLimits(command: readonly string[], isSanitized = false): readonly string[] {
	if (process.platform === 'win32') return command;
	const memory = isSanitized ? '' : `ulimit -v ${MEMORY_MB * 1024};`;
	const script = `{ ulimit -c 0; ulimit -f 262144; ${memory} } 2>/dev/null; ${RUN_AS_CHILD}`;
	return ['/bin/sh', '-c', script, 'sh', ...command];
}
