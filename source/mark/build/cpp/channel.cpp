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

// What cin reads: a 0 on every line. Code that wants some other answer would ask for ever.
struct Zeros : std::streambuf {
	char line[2] = {'0', '\n'};
	int linesLeft = 0;

	int underflow() override {
		if (linesLeft-- == 0) {
			std::fputs("queens-knight has no more input\n", stderr);
			std::_Exit(1);
		}
		setg(line, line, line + 2);
		return line[0];
	}
};

void offerInput() {
	static Zeros zeros;
	zeros.linesLeft = 1000;
	std::cin.rdbuf(&zeros);
	// scanf and getchar get the requests again, which are lines of numbers too.
	std::rewind(stdin);
}

void stopForMissing(const char *declaration) {
	std::fprintf(stderr, "queens-knight needs: %s\n", declaration);
	std::_Exit(1);
}
}
}
