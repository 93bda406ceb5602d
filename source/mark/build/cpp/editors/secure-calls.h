// Stands in for Microsoft's scanf_s, and the other functions whose names end in _s.
#pragma once
#include <stdio.h>
#include <string.h>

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

// These take the size of the target after it. For an array, the size may be left out.
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
	return snprintf(to, size, format, values...);
}
template <size_t Size, class... Values> int sprintf_s(char (&to)[Size], const char *format, Values... values) {
	return snprintf(to, Size, format, values...);
}
inline int strcpy_s(char *to, const char *from) { return strcpy(to, from), 0; }
inline int strcpy_s(char *to, size_t, const char *from) { return strcpy_s(to, from); }
inline int strcat_s(char *to, const char *from) { return strcat(to, from), 0; }
inline int strcat_s(char *to, size_t, const char *from) { return strcat_s(to, from); }
