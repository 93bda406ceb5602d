// Makes the calls that inputs/queens-calls.ts lists on standard input, and reports each one.
// It is included before the student's files, so that their macros cannot change it. So the class is
// a template's parameter here. It includes no standard header, which could hide one that they lack.
#include "channel.h"

namespace queens_knight {
// These lists have the same order in inputs/queens-calls.ts and judge/queens-constructor.ts.
enum Setup { Dirty, Clean, Repaired, Skipped };
enum Action { Construct, Members, Read, Fill, Print, Solve, Check, Record };
enum Matrix { Pointer, Missing, Fixed, OtherType, Unset };

// Fresh memory is all zeros, which would hide a member or a cell that is never set.
const int Dirt = 7;

// These are in queens-support.cpp.
extern int setup;
void readInput();
bool hasInput();
int take();
// Fills the memory that malloc gives next, as `new` does by itself.
void dirtyMalloc();
int **makeMatrix(int size, bool isOneBlock);

// These are in recorder.cpp.
const int MostRecordedSize = 12;
void startRecording(const int *const *rows, int size, int **const *member);
void stopRecording(bool wasSeen);

template <class Type> struct MatrixKind { enum { value = OtherType }; };
template <> struct MatrixKind<int **> { enum { value = Pointer }; };
template <> struct MatrixKind<int **const> { enum { value = Pointer }; };
template <class Row, int Rows> struct MatrixKind<Row[Rows]> { enum { value = Fixed }; };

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

template <class T> auto callPrint(T &object, int) -> decltype((void)object.print_chessboard()) {
	object.print_chessboard();
}
template <class T> void callPrint(T &, long) { channel::stopForMissing("void print_chessboard()"); }

template <class T> auto callSolve(T &object, int) -> decltype((void)object.solve_NQ(0, 0)) {
	object.solve_NQ(0, 0);
}
template <class T> void callSolve(T &, long) { channel::stopForMissing("void solve_NQ(int row, int col)"); }

template <class T> auto callCheck(T &object, int **board, int size, int) -> decltype(int(object.check_chessboard(board, size))) {
	return object.check_chessboard(board, size);
}
template <class T> int callCheck(T &, int **, int, long) {
	channel::stopForMissing("int check_chessboard(int **board, const int n)");
}

// An object is never deleted, since a destructor is no part of the assignment.
template <class T> T *construct(int size) {
	if (setup == Dirty) dirtyMalloc();
	T *object = setup == Skipped ? static_cast<T *>(operator new(sizeof(T))) : new T(size);
	if (setup >= Repaired) {
		setSize(*object, size, 0);
		setMatrix(*object, makeMatrix(size, true), 0);
	}
	return object;
}

template <class T> bool isInside(const void *address, T *object) {
	return address >= static_cast<void *>(object) && address < static_cast<void *>(object + 1);
}

template <class T> int classifyMatrix(T *object) {
	int kind = getKind(*object, 0);
	if (kind != Pointer) return kind;
	int **rows = getMatrix(*object, 0);
	int **dirt;
	__builtin_memset(&dirt, Dirt, sizeof dirt);
	if (!rows || rows == dirt) return Unset;
	return isInside(rows, object) || isInside(rows[0], object) ? Fixed : Pointer;
}

// Any matrix of ints can be watched, also a fixed array or a vector.
template <class T> auto getRow(T &object, int row, int) -> decltype(static_cast<const int *>(&object.chessboard[0][0])) {
	return &object.chessboard[row][0];
}
template <class T> const int *getRow(T &, int, long) { return 0; }

template <class T> auto findMember(T &object, int) -> decltype(static_cast<int **const *>(&object.chessboard)) {
	return &object.chessboard;
}
template <class T> int **const *findMember(T &, long) { return 0; }

template <class T> void recordSolve(T &object, int size) {
	static const int *rows[MostRecordedSize];
	for (int row = 0; row < size; row++) rows[row] = getRow(object, row, 0);
	startRecording(rows, size, findMember(object, 0));
	callSolve(object, 0);
	stopRecording(rows[0] == getRow(object, 0, 0));
}

template <class T> void makeCall(int action, T *&object, int size) {
	channel::offerInput();
	if (action == Construct) object = construct<T>(size);
	if (action == Print) callPrint(*object, 0);
	if (action == Solve) callSolve(*object, 0);
	if (action == Record) recordSolve(*object, size);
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
		channel::add(callCheck(*object, board, size, 0));
	}
	channel::endCall();
}

template <class T> void makeCalls() {
	static T *objectOfSize[100];
	// The student's code may have read some input before main.
	channel::offerInput();
	readInput();
	setup = take();
	while (hasInput()) {
		int action = take();
		int objectSize = take();
		makeCall(action, objectOfSize[objectSize], take());
	}
}
}
