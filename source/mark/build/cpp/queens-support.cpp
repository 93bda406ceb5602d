// The part of queens-calls.h that needs nothing of the student's, and so is compiled only once.
#include "queens-calls.h"
#include <cstdio>
#include <new>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace queens_knight {
int setup = Clean;

// All the input is read first, in case the student's code reads some too.
static int input[1 << 16];
static int inputLength = 0;
static int inputAt = 0;

void readInput() {
	while (std::scanf("%d", &input[inputLength]) == 1) inputLength++;
}

bool hasInput() { return inputAt < inputLength; }

int take() { return input[inputAt++]; }

void dirtyMalloc() {
#ifdef __GLIBC__
	mallopt(M_PERTURB, ~Dirt & 0xFF);
#else
	volatile char *used = static_cast<char *>(__builtin_calloc(1 << 16, 1));
	for (int at = 0; at < 1 << 16; at++) used[at] = Dirt;
	__builtin_free(const_cast<char *>(used));
#endif
}

int **makeMatrix(int size, bool isOneBlock) {
	int **rows = new int *[size];
	int *block = isOneBlock ? new int[size * size]() : 0;
	for (int row = 0; row < size; row++) rows[row] = block ? block + row * size : new int[size]();
	return rows;
}
}

// `new` gives the same bytes on every machine, so that the marks are the same too.
void *operator new(size_t bytes) {
	void *memory = __builtin_calloc(bytes ? bytes : 1, 1);
	if (!memory) throw std::bad_alloc();
	if (queens_knight::setup == queens_knight::Dirty) __builtin_memset(memory, queens_knight::Dirt, bytes);
	return memory;
}
void operator delete(void *memory) noexcept { __builtin_free(memory); }
void *operator new[](size_t bytes) { return operator new(bytes); }
void *operator new(size_t bytes, const std::nothrow_t &) noexcept { return operator new(bytes); }
void *operator new[](size_t bytes, const std::nothrow_t &) noexcept { return operator new(bytes); }
void operator delete[](void *memory) noexcept { operator delete(memory); }
void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
void operator delete[](void *memory, size_t) noexcept { operator delete(memory); }
