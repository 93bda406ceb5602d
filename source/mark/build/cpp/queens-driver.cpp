// Lets queens-knight mark an NQueens class. Your .cpp must include your header.
//   g++ -Dmain=unused_main -include NQueens.cpp driver.cpp -o queens
//   queens-knight mark queens ./queens
#undef main
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <iostream>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#define DRIVER_NOWHERE "NUL"
#else
#include <unistd.h>
#define DRIVER_NOWHERE "/dev/null"
#endif

namespace queens_driver {

bool isFinished = false;

void reportEarlyExit() {
	if (isFinished) return;
	std::cout.flush();
	std::cerr << "error: the class called exit, but it must return" << std::endl;
	_Exit(3);
}

void printOrSolve(NQueens *object, const std::string &request) {
	if (request == "print") object->print_chessboard();
	else object->solve_NQ(0, 0);
}

// Makes the same call, and throws away what it prints.
void callSilently(NQueens *object, const std::string &request) {
	std::cout.flush();
	std::fflush(stdout);
	int screen = dup(1);
	dup2(open(DRIVER_NOWHERE, O_WRONLY), 1);
	printOrSolve(object, request);
	std::cout.flush();
	std::fflush(stdout);
	dup2(screen, 1);
}

// Each call gets its own copy of the board, since the class may change it.
int check(NQueens *object, std::vector<std::vector<int> > cells) {
	std::vector<int *> rows;
	for (size_t row = 0; row < cells.size(); row++) rows.push_back(&cells[row][0]);
	return object->check_chessboard(&rows[0], static_cast<int>(rows.size()));
}

int answer(const std::string &request, int size) {
	if (request == "print") {
		// Fresh memory is all zeros, which would hide a board that is never cleared.
		std::vector<std::vector<int> > used(size, std::vector<int>(size * size, 7));
	}
	// A second object must not disturb the first. A destructor is no part of the assignment.
	int otherSize = size == 4 ? 8 : 4;
	static NQueens *student = new NQueens(size);
	static NQueens *other = new NQueens(otherSize);

	if (request != "check") {
		// Small boards show what a second call prints, and large ones show the first call.
		if (size <= 6) callSilently(student, request);
		printOrSolve(student, request);
		return 0;
	}
	std::vector<std::vector<int> > cells(size, std::vector<int>(size));
	for (int at = 0; at < size * size; at++) std::cin >> cells[at / size][at % size];
	int first = check(student, cells);
	int second = check(other, cells);
	if (first != second) {
		std::cerr << "error: check_chessboard gave " << first << " on NQueens(" << size << "), then "
			<< second << " on NQueens(" << otherSize << "), for the same board" << std::endl;
		return 3;
	}
	// On a line of its own, in case the class printed something first.
	std::cout << std::endl << first << std::endl;
	return 0;
}

}

int main() {
	std::string request;
	int size = 0;
	if (!(std::cin >> request >> size)) return 2;
	std::atexit(queens_driver::reportEarlyExit);
	int status = queens_driver::answer(request, size);
	queens_driver::isFinished = true;
	return status;
}
