// How our C++ reports to mark. Results go to file descriptor 3, so a student's printing cannot
// disturb them. channel.ts reads them.
#ifndef QUEENS_KNIGHT_CHANNEL_H
#define QUEENS_KNIGHT_CHANNEL_H

// The outer name keeps clear of a student's own names.
namespace queens_knight {
namespace channel {
// Adds a number to the current line of results.
void add(int number);
// Sends the line at once, so that a later crash does not lose it.
void send();
// Ends a call of the student's code: marks the end of what it printed, and sends the line.
void endCall();
// Writes out all that cout and printf are holding back.
void flushOutput();
// Call this before each call of the student's code, once all the requests have been read. Code that
// waits for a key or a line then gets one, and goes on.
void offerInput();
// Ends the program, because it has called a function that the student did not define.
[[noreturn]] void stopForMissing(const char *declaration);
}
}

#endif
