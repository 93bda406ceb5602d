#include "channel.h"
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace queens_knight {
namespace channel {
static std::FILE *file() {
	static std::FILE *opened = fdopen(3, "w");
	return opened;
}

void add(int number) { std::fprintf(file(), "%d ", number); }

void send() {
	std::fputc('\n', file());
	std::fflush(file());
}

void flushOutput() {
	std::cout.flush();
	std::fflush(stdout);
}

void endCall() {
	std::cout.flush();
	std::fputs("\036\037\036", stdout);
	std::fflush(stdout);
	send();
}

void stopForMissing(const char *declaration) {
	std::fprintf(stderr, "queens-knight needs: %s\n", declaration);
	std::_Exit(1);
}
}
}
