// Stands in for <windows.h>, with the calls that students use to pause, and to set up the console.
// None of them does anything.
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
struct COORD {
	SHORT X, Y;
};
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

inline void Sleep(DWORD) {}
inline BOOL Beep(DWORD, DWORD) { return TRUE; }
inline DWORD GetTickCount() { return 0; }
inline DWORD GetTickCount64() { return 0; }
inline HANDLE GetStdHandle(int) { return 0; }
inline BOOL SetConsoleCP(UINT) { return TRUE; }
inline BOOL SetConsoleOutputCP(UINT) { return TRUE; }
inline BOOL SetConsoleTitle(const void *) { return TRUE; }
inline BOOL SetConsoleTitleA(const char *) { return TRUE; }
inline BOOL SetConsoleTextAttribute(HANDLE, WORD) { return TRUE; }
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return TRUE; }
