// Starts a command on Linux, in a sandbox if any paths are given:
//
//   launcher [READABLE_PATH...] -- COMMAND...
//
// The command can then read those paths, and read and write the current folder. The sandbox is the
// kernel's Landlock, which needs no privilege. Its numbers are written out here, since the headers
// of an older system lack them.
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { IO_URING_SETUP = 425, CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum {
	EXECUTE = 1 << 0,
	WRITE_FILE = 1 << 1,
	READ_FILE = 1 << 2,
	READ_FOLDER = 1 << 3,
	REMOVE = 1 << 4 | 1 << 5,
	MAKE_FOLDER = 1 << 7,
	MAKE_FILE = 1 << 8,
	TRUNCATE = 1 << 14
};

struct Ruleset {
	uint64_t files, network, scopes;
};
struct __attribute__((packed)) Rule {
	uint64_t rights;
	int32_t file;
};

// The path is left open, or the kernel could forget /proc/self, and its rule with it.
static bool allow(int ruleset, const char *path, uint64_t rights) {
	Rule rule = {rights, open(path, O_PATH | (strcmp(path, "/proc/self") ? O_CLOEXEC : 0))};
	return syscall(ADD_RULE, ruleset, 1, &rule, 0) == 0;
}

static bool limitFiles(char **paths, char **end) {
	// Each version of Landlock can refuse more. All that this kernel can refuse is refused.
	const long version = syscall(CREATE_RULESET, 0, 0, 1);
	if (version < 1) return false;
	const int kindsOfAccess = version >= 5 ? 16 : version >= 3 ? 15 : version >= 2 ? 14 : 13;
	const Ruleset refused = {(1u << kindsOfAccess) - 1, version >= 4 ? 3u : 0u, version >= 6 ? 3u : 0u};
	const int ruleset = static_cast<int>(syscall(CREATE_RULESET, &refused, sizeof refused, 0));

	// A path may be a file or a folder, or not be there at all.
	for (; paths < end; paths++) {
		if (!allow(ruleset, *paths, EXECUTE | READ_FILE | READ_FOLDER)) allow(ruleset, *paths, EXECUTE | READ_FILE);
	}
	const uint64_t readAndWrite = (READ_FILE | WRITE_FILE | TRUNCATE) & refused.files;
	allow(ruleset, "/dev/null", readAndWrite);
	// No link can be made, since mark writes in this folder too, and would follow it.
	return allow(ruleset, ".", readAndWrite | EXECUTE | READ_FOLDER | REMOVE | MAKE_FOLDER | MAKE_FILE) &&
		syscall(RESTRICT_SELF, ruleset, 0) == 0;
}

// Landlock does not cover UDP or local sockets, so no socket may be made at all. Nor may a process
// leave its group, in which mark finds it and stops it.
static bool limitCalls() {
#if defined __x86_64__ || defined __aarch64__
#ifdef __x86_64__
	const uint32_t processor = AUDIT_ARCH_X86_64;
#else
	const uint32_t processor = AUDIT_ARCH_AARCH64;
#endif
	const uint32_t firstX32Call = 0x40000000;
#define REFUSE_IF(test, value) BPF_JUMP(BPF_JMP | test, value, 0, 1), REFUSE
#define REFUSE BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EACCES)
	sock_filter steps[] = {
		BPF_STMT(BPF_LD | BPF_ABS, offsetof(seccomp_data, arch)),
		BPF_JUMP(BPF_JMP | BPF_JEQ, processor, 1, 0),
		REFUSE,
		BPF_STMT(BPF_LD | BPF_ABS, offsetof(seccomp_data, nr)),
		REFUSE_IF(BPF_JGE, firstX32Call),
		REFUSE_IF(BPF_JEQ, SYS_socket),
		REFUSE_IF(BPF_JEQ, IO_URING_SETUP),
		REFUSE_IF(BPF_JEQ, SYS_setsid),
		REFUSE_IF(BPF_JEQ, SYS_setpgid),
		BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
	};
	sock_fprog filter = {sizeof steps / sizeof *steps, steps};
	return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
#else
	return true;
#endif
}

static int fail(const char *what) {
	fprintf(stderr, "queens-knight: %s: %s\n", what, strerror(errno));
	return 126;
}

int main(int, char **arguments) {
	char **paths = arguments + 1;
	char **end = paths;
	while (strcmp(*end, "--") != 0) end++;

	// Things then lie at the same addresses in every run. A container may refuse this.
	personality(ADDR_NO_RANDOMIZE);
	if (end > paths && !(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && limitFiles(paths, end) && limitCalls())) {
		return fail("Landlock");
	}
	execvp(end[1], end + 1);
	return fail(end[1]);
}
