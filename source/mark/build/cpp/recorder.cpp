// Records where a student's search puts and lifts its queens. The compiler calls the hooks below at
// every block of the student's code, and at every call and return. Each hook compares the board with
// its last copy. Notes go between the student's own output, so that their order is known.
// record/notes.ts reads them.
#include "queens-calls.h"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __ELF__
#include <link.h>
#endif

namespace queens_knight {
namespace {
const int *const *board;
int size;
// The class's `chessboard`, if that is an int **, and its value at the start.
int **const *member;
int **firstMatrix;
bool hasQueen[MostRecordedSize][MostRecordedSize];
// The queens' cells, oldest first.
int queens[MostRecordedSize * MostRecordedSize];
int queenCount;
int stepsLeft;

// Where the code that is running now began. Addresses count from `programStart`.
const void *blockStart;
uintptr_t programStart;
// A function may have one more block after the hook of its return. That block makes no step.
const void *returningFrame;

// For a search that goes on without a step: the outermost code that it still runs.
long mostIdleBlocks, idleBlocks;
const void *outermostFrame, *outermostBlock;

void note(char kind, int cell, const void *address) {
	channel::flushOutput();
	// A return address lies just past its call.
	unsigned long offset = reinterpret_cast<uintptr_t>(address) - programStart - 1;
	printf("\036%c %d %lx\037", kind, cell, offset);
	fflush(stdout);
}

void takeStep(char kind, int cell) {
	if (stepsLeft-- == 0) {
		note('C', 0, 0);
		_Exit(0);
	}
	hasQueen[cell / size][cell % size] = kind == '+';
	idleBlocks = 0;
	outermostFrame = 0;
	note(kind, cell, blockStart);
}

// One block may change several cells. Then the lifts come first, from the newest queen back.
void noteChanges() {
	for (int at = queenCount - 1; at >= 0; at--) {
		int cell = queens[at];
		int value = board[cell / size][cell % size];
		if (value == 1) continue;
		// A cell that goes from 1 to 2 counts attacks, so its 1 was no queen.
		if (value == 2) return stopRecording(false);
		queenCount--;
		for (int later = at; later < queenCount; later++) queens[later] = queens[later + 1];
		takeStep('-', cell);
	}
	for (int row = 0; row < size; row++) {
		for (int col = 0; col < size; col++) {
			if (board[row][col] != 1 || hasQueen[row][col]) continue;
			takeStep('+', queens[queenCount++] = row * size + col);
		}
	}
}

// A search may put a copy in the place of the board, or exchange its rows.
bool hasBoardMoved() {
	if (!member) return false;
	if (*member != firstMatrix) return true;
	for (int row = 0; row < size; row++) {
		if (firstMatrix[row] != board[row]) return true;
	}
	return false;
}

void moveOn(const void *next, const void *returning = 0) {
	if (hasBoardMoved()) return stopRecording(false);
	noteChanges();
	blockStart = next;
	returningFrame = returning;
}

void countIdleBlock(const void *frame) {
	if (++idleBlocks > mostIdleBlocks / 2 && frame > outermostFrame) {
		outermostFrame = frame;
		outermostBlock = blockStart;
	}
	if (idleBlocks < mostIdleBlocks) return;
	note('S', 0, outermostBlock);
	_Exit(0);
}

#ifdef __ELF__
int keepFirstAddress(dl_phdr_info *info, size_t, void *) {
	programStart = info->dlpi_addr;
	return 1;
}
#endif
}

void startRecording(const int *const *rows, int boardSize, int **const *boardMember) {
#ifdef __ELF__
	dl_iterate_phdr(keepFirstAddress, 0);
#endif
	stepsLeft = take();
	mostIdleBlocks = take();
	size = boardSize;
	member = boardMember;
	if (member) firstMatrix = *member;
	board = rows;
	if (!rows[0]) stopRecording(false);
}

void stopRecording(bool wasSeen) {
	board = 0;
	if (!wasSeen) note('U', 0, 0);
}
}

extern "C" {
void __sanitizer_cov_trace_pc() {
	if (!queens_knight::board || __builtin_frame_address(0) == queens_knight::returningFrame) return;
	queens_knight::moveOn(__builtin_return_address(0));
	if (queens_knight::mostIdleBlocks) queens_knight::countIdleBlock(__builtin_frame_address(0));
}

void __cyg_profile_func_enter(void *, void *) {
	if (queens_knight::board) queens_knight::moveOn(__builtin_return_address(0));
}

void __cyg_profile_func_exit(void *, void *caller) {
	if (queens_knight::board) queens_knight::moveOn(caller, __builtin_frame_address(0));
}
}
