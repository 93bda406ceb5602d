// Makes the calls that inputs/queens-calls.ts lists on standard input, and reports each one.
// The student's files are included before this one, with their `main` renamed. So that it cannot clash
// with their macros and globals, it has no names in capitals, and includes as little as it can.
#undef main
#include "channel.h"
#include <cstdio>
#include <new>

namespace queens_calls {
// These lists have the same order in inputs/queens-calls.ts and judge/queens-constructor.ts.
enum Setup { Dirty, Clean, Repaired, Skipped };
enum Action { Construct, Members, Read, Fill, Print, Solve, Check };
enum Matrix { Pointer, Missing, Fixed, OtherType, Unset };

// Fresh memory is all zeros, which would hide a member or a cell that is never set.
const int Dirt = 7;
int setup = Clean;

template <class Type> struct MatrixKind { enum { value = OtherType }; };
template <> struct MatrixKind<int **> { enum { value = Pointer }; };
template <> struct MatrixKind<int **const> { enum { value = Pointer }; };
template <class Row, size_t Rows> struct MatrixKind<Row[Rows]> { enum { value = Fixed }; };

// Of each pair, the first is called if the class has such a member, and otherwise the second.
template <class T> auto getKind(T &object, int) -> decltype((void)object.chessboard, 0) {
	return MatrixKind<decltype(object.chessboard)>::value;
}
template <class T> int getKind(T &, long) { return Missing; }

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
	if (setup == Dirty) {
		// This is for a class that uses malloc.
		volatile char *used = static_cast<char *>(__builtin_calloc(1 << 16, 1));
		for (int at = 0; at < 1 << 16; at++) used[at] = Dirt;
		__builtin_free(const_cast<char *>(used));
	}
	NQueens *object =
		setup == Skipped ? static_cast<NQueens *>(operator new(sizeof(NQueens))) : new NQueens(size);
	if (setup >= Repaired) {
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
	if (kind != Pointer) return kind;
	int **rows = getMatrix(*object, 0);
	int **dirt;
	__builtin_memset(&dirt, Dirt, sizeof dirt);
	if (!rows || rows == dirt) return Unset;
	return isInside(rows, object) || isInside(rows[0], object) ? Fixed : Pointer;
}

void makeCall(int action, NQueens *&object, int size) {
	if (action == Construct) object = construct(size);
	if (action == Print) object->print_chessboard();
	if (action == Solve) object->solve_NQ(0, 0);
	if (action == Members) {
		channel::add(classifyMatrix(object));
		addSize(*object, 0);
	}
	if (action == Read || action == Fill) {
		int **rows = getMatrix(*object, 0);
		for (int at = 0; at < size * size; at++) {
			if (action == Read) channel::add(rows[at / size][at % size]);
			else rows[at / size][at % size] = take();
		}
	}
	if (action == Check) {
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
	void *memory = __builtin_calloc(bytes ? bytes : 1, 1);
	if (!memory) throw std::bad_alloc();
	if (queens_calls::setup == queens_calls::Dirty) __builtin_memset(memory, queens_calls::Dirt, bytes);
	return memory;
}
__attribute__((noinline)) void operator delete(void *memory) noexcept { __builtin_free(memory); }
void *operator new[](size_t bytes) { return operator new(bytes); }
void *operator new(size_t bytes, const std::nothrow_t &) noexcept { return operator new(bytes); }
void *operator new[](size_t bytes, const std::nothrow_t &) noexcept { return operator new(bytes); }
void operator delete[](void *memory) noexcept { operator delete(memory); }
void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
void operator delete[](void *memory, size_t) noexcept { operator delete(memory); }

int main() {
	queens_calls::makeCalls();
	return 0;
}
