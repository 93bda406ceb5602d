// Makes the calls that inputs/queens-calls.ts lists on standard input, and reports each one.
// The student's files are included before this one, with their `main` renamed.
#undef main
#include "channel.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace queens_calls {
// These lists have the same order in inputs/queens-calls.ts and judge/queens-constructor.ts.
enum Setup { DIRTY, CLEAN, REPAIRED, SKIPPED };
enum Action { CONSTRUCT, MEMBERS, READ, FILL, PRINT, SOLVE, CHECK };
enum Matrix { POINTER, MISSING, FIXED, OTHER_TYPE, UNSET };

// Fresh memory is all zeros, which would hide a member or a cell that is never set.
const int DIRT = 7;
int setup = CLEAN;

template <class Type> struct MatrixKind { enum { value = OTHER_TYPE }; };
template <> struct MatrixKind<int **> { enum { value = POINTER }; };
template <> struct MatrixKind<int **const> { enum { value = POINTER }; };
template <class Row, size_t ROWS> struct MatrixKind<Row[ROWS]> { enum { value = FIXED }; };

// Of each pair, the first is called if the class has such a member, and otherwise the second.
template <class T> auto getKind(T &object, int) -> decltype((void)object.chessboard, 0) {
	return MatrixKind<decltype(object.chessboard)>::value;
}
template <class T> int getKind(T &, long) { return MISSING; }

template <class T> auto getMatrix(T &object, int) -> decltype(static_cast<int **>(object.chessboard)) {
	return object.chessboard;
}
template <class T> int **getMatrix(T &, long) { return 0; }

template <class T> auto setMatrix(T &object, int **rows, int) -> decltype((void)(object.chessboard = rows)) {
	object.chessboard = rows;
}
template <class T> void setMatrix(T &, int **, long) {}

template <class T> auto addSize(T &object, int) -> decltype((void)static_cast<int>(object.N)) {
	channel::add(static_cast<int>(object.N));
}
template <class T> void addSize(T &, long) {}

template <class T> auto setSize(T &object, int size, int) -> decltype((void)(object.N = size)) {
	object.N = size;
}
template <class T> void setSize(T &, int, long) {}

// All the input is read first, in case the student's code reads some too.
int input[1 << 16];
int inputLength = 0;
int inputAt = 0;
int take() { return input[inputAt++]; }

int **makeMatrix(int size, bool isOneBlock) {
	int **rows = new int *[size];
	int *block = isOneBlock ? new int[size * size]() : 0;
	for (int row = 0; row < size; row++) rows[row] = block ? block + row * size : new int[size]();
	return rows;
}

// An object is never deleted, since a destructor is no part of the assignment.
NQueens *construct(int size) {
	if (setup == DIRTY) {
		// This is for a class that uses malloc.
		volatile char *used = static_cast<char *>(std::malloc(1 << 16));
		for (int at = 0; at < 1 << 16; at++) used[at] = DIRT;
		std::free(const_cast<char *>(used));
	}
	NQueens *object =
		setup == SKIPPED ? static_cast<NQueens *>(operator new(sizeof(NQueens))) : new NQueens(size);
	if (setup >= REPAIRED) {
		setSize(*object, size, 0);
		setMatrix(*object, makeMatrix(size, true), 0);
	}
	return object;
}

bool isInside(const void *address, NQueens *object) {
	return address >= static_cast<void *>(object) && address < static_cast<void *>(object + 1);
}

int classifyMatrix(NQueens *object) {
	int kind = getKind(*object, 0);
	if (kind != POINTER) return kind;
	int **rows = getMatrix(*object, 0);
	int **dirt;
	std::memset(&dirt, DIRT, sizeof dirt);
	if (!rows || rows == dirt) return UNSET;
	return isInside(rows, object) || isInside(rows[0], object) ? FIXED : POINTER;
}

void makeCall(int action, NQueens *&object, int size) {
	if (action == CONSTRUCT) object = construct(size);
	if (action == PRINT) object->print_chessboard();
	if (action == SOLVE) object->solve_NQ(0, 0);
	if (action == MEMBERS) {
		channel::add(classifyMatrix(object));
		addSize(*object, 0);
	}
	if (action == READ || action == FILL) {
		int **rows = getMatrix(*object, 0);
		for (int at = 0; at < size * size; at++) {
			if (action == READ) channel::add(rows[at / size][at % size]);
			else rows[at / size][at % size] = take();
		}
	}
	if (action == CHECK) {
		int **board = makeMatrix(size, false);
		for (int at = 0; at < size * size; at++) board[at / size][at % size] = take();
		channel::add(object->check_chessboard(board, size));
	}
	channel::endCall();
}

void makeCalls() {
	static NQueens *objects[26];
	while (std::scanf("%d", &input[inputLength]) == 1) inputLength++;
	setup = take();
	while (inputAt < inputLength) {
		int action = take();
		int object = take();
		makeCall(action, objects[object], take());
	}
}
}

// `new` gives the same bytes on every machine, so that the marks are the same too.
__attribute__((noinline)) void *operator new(size_t bytes) {
	void *memory = std::calloc(bytes ? bytes : 1, 1);
	if (!memory) throw std::bad_alloc();
	if (queens_calls::setup == queens_calls::DIRTY) std::memset(memory, queens_calls::DIRT, bytes);
	return memory;
}
__attribute__((noinline)) void operator delete(void *memory) noexcept { std::free(memory); }
void *operator new[](size_t bytes) { return operator new(bytes); }
void operator delete[](void *memory) noexcept { operator delete(memory); }
void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
void operator delete[](void *memory, size_t) noexcept { operator delete(memory); }

int main() {
	queens_calls::makeCalls();
	return 0;
}
