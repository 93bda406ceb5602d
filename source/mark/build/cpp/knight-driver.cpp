// Calls the member functions of a student's KnightsPath, as standard input says, and reports what
// they do. It is compiled with -fno-access-control. inputs/knight-calls.ts writes its input.
#include "KnightsPath.h"
#include "mark/channel.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

using namespace queens_knight;

// These lists have the same order in inputs/knight-calls.ts.
enum Call { CONSTRUCT, PRINT, GET_STEPS, IS_VALID, HAS_MORE_MOVES, MOVE, LIST_VALID };
enum Setup { SET, PLAY };

// A student's own class may have no member N.
static const int N = sizeof(KnightsPath::board) / sizeof(KnightsPath::board[0]);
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

// All the requests are read first, in case the student's code reads input too.
// <vector> would take longer to compile than all the rest of this file.
static int *readRequests(size_t &count) {
	std::fseek(stdin, 0, SEEK_END);
	int *numbers = new int[std::ftell(stdin) / 2 + 1];
	std::rewind(stdin);
	for (count = 0; std::scanf("%d", &numbers[count]) == 1;) count++;
	return numbers;
}

static void makeCall(KnightsPath &knight, int call, int row, int col) {
	channel::offerInput();
	if (call == CONSTRUCT) new (&knight) KnightsPath(row, col);
	if (call == PRINT) knight.print();
	if (call == GET_STEPS) channel::add(knight.getSteps());
	if (call == IS_VALID) channel::add(knight.isValid(row, col));
	if (call == HAS_MORE_MOVES) channel::add(knight.hasMoreMoves());
	if (call == MOVE) channel::add(knight.move(row, col));
	if (call == CONSTRUCT || call == MOVE) addMembers(knight);
	if (call == LIST_VALID) {
		for (int r = -2; r < N + 2; r++) {
			for (int c = -2; c < N + 2; c++) {
				if (knight.isValid(r, c)) channel::add(r), channel::add(c);
			}
		}
	}
	channel::endCall();
}

int main(int count, char **) {
	// Memory around the object looks unvisited, so a read outside the board gives the same result
	// on every computer. An argument leaves that memory out, so that a sanitizer sees the read.
	const int margin = count > 1 ? 0 : 1024;
	const int bytes = sizeof(KnightsPath) + 2 * margin;
	char *memory = static_cast<char *>(std::malloc(bytes));
	KnightsPath &knight = *reinterpret_cast<KnightsPath *>(memory + margin);

	size_t at = 0, end = 0;
	const int *requests = readRequests(end);
	auto take = [&] { return requests[at++]; };
	while (at < end) {
		const int call = take(), row = take(), col = take(), setup = take(), pairs = take();
		std::memset(memory, -1, bytes);
		if (call == CONSTRUCT || setup == PLAY) {
			for (int index = 0; index < MEMBERS; index++) member(knight, index) = UNSET;
		}
		bool isPlayed = true;
		for (int pair = 0; pair < pairs; pair++) {
			const int first = take(), second = take();
			if (setup == SET) {
				member(knight, first) = second;
				continue;
			}
			channel::offerInput();
			if (pair == 0) new (&knight) KnightsPath(first, second);
			else isPlayed = isPlayed && knight.move(first, second);
		}
		if (setup == PLAY) channel::add(isPlayed), channel::endCall();
		makeCall(knight, call, row, col);
	}
	return 0;
}
