// Calls the member functions of a student's KnightsPath, as standard input says, and reports what
// they do. It is compiled with -fno-access-control. inputs/knight-calls.ts writes its input.
#include "KnightsPath.h"
#include "mark/channel.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

using namespace queens_knight;

static const int N = KnightsPath::N;
static const int MEMBERS = N * N + 5;
// What a member holds if the constructor does not set it.
static const int UNSET = -7777;

static int &member(KnightsPath &knight, int index) {
	int *others[] = {&knight.currentR, &knight.currentC, &knight.steps, &knight.previousR, &knight.previousC};
	return index < N * N ? knight.board[index / N][index % N] : *others[index - N * N];
}

static void addMembers(KnightsPath &knight) {
	for (int index = 0; index < MEMBERS; index++) channel::add(member(knight, index));
}

static int readNumber() {
	int number = 0;
	if (std::scanf("%d", &number) != 1) std::exit(2);
	return number;
}

int main(int count, char **) {
	// Memory around the object looks unvisited, so a read outside the board gives the same result
	// on every computer. An argument leaves that memory out, so that a sanitizer sees the read.
	const int margin = count > 1 ? 0 : 1024;
	const int bytes = sizeof(KnightsPath) + 2 * margin;
	char *memory = static_cast<char *>(std::malloc(bytes));
	KnightsPath &knight = *reinterpret_cast<KnightsPath *>(memory + margin);

	char name[16];
	while (std::scanf("%15s", name) == 1) {
		auto is = [&](const char *other) { return std::strcmp(name, other) == 0; };
		const int row = readNumber();
		const int col = readNumber();
		// Every call starts from a right position, whatever the other member functions do.
		std::memset(memory, -1, bytes);
		for (int index = 0; index < MEMBERS; index++) member(knight, index) = is("KnightsPath") ? UNSET : -1;
		for (int changes = readNumber(); changes > 0; changes--) {
			const int index = readNumber();
			member(knight, index) = readNumber();
		}

		if (is("KnightsPath")) {
			new (&knight) KnightsPath(row, col);
			addMembers(knight);
		} else if (is("move")) {
			channel::add(knight.move(row, col));
			addMembers(knight);
		} else if (is("listValid")) {
			for (int r = -2; r < N + 2; r++) {
				for (int c = -2; c < N + 2; c++) {
					if (knight.isValid(r, c)) channel::add(r), channel::add(c);
				}
			}
		}
		if (is("print")) knight.print();
		if (is("getSteps")) channel::add(knight.getSteps());
		if (is("isValid")) channel::add(knight.isValid(row, col));
		if (is("hasMoreMoves")) channel::add(knight.hasMoreMoves());
		channel::endCall();
	}
	return 0;
}
