// Stands in for <conio.h>. Students use it to wait for a key, so a key is always ready.
#pragma once
inline int getch() { return '\r'; }
inline int _getch() { return '\r'; }
inline int getche() { return '\r'; }
inline int _getche() { return '\r'; }
inline int kbhit() { return 1; }
inline int _kbhit() { return 1; }
inline void clrscr() {}
