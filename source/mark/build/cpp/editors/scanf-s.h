// Stands in for Microsoft's scanf_s and printf_s.
#pragma once
#include <stdio.h>

namespace queens_knight {
// scanf_s takes a size after the address for each %c and %s. scanf takes only the addresses.
template <class T> int keepAddress(void **&next, T *address) { return *next++ = address, 0; }
template <class T> int keepAddress(void **&, T) { return 0; }
}

template <class... Arguments> int scanf_s(const char *format, Arguments... arguments) {
	void *all[8 + sizeof...(arguments)] = {};
	void **next = all;
	const int inOrder[] = {0, queens_knight::keepAddress(next, arguments)...};
	(void)inOrder;
	return scanf(format, all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]);
}
#define printf_s printf
