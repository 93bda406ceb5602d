/** A C++ `main` that reads one request, and answers it by calling a student's class. */
export const QUEENS_DRIVER = `// Lets queens-knight mark an NQueens class:
//   g++ -include mine.h driver.cpp mine.cpp -o queens
//   queens-knight mark queens ./queens
#include <iostream>
#include <string>
#include <vector>

int main() {
	std::string request;
	int size = 0;
	if (!(std::cin >> request >> size)) return 2;
	if (request == "print") {
		// Fresh memory is all zeros, which would hide a board that is never cleared.
		std::vector<std::vector<int> > used(size, std::vector<int>(size * size, 7));
	}
	// It is never deleted, since a destructor is no part of the assignment.
	static NQueens *student = new NQueens(size);

	if (request == "print") {
		student->print_chessboard();
	} else if (request == "solve") {
		student->solve_NQ(0, 0);
	} else if (request == "check") {
		static int **cells = new int *[size];
		for (int row = 0; row < size; row++) {
			cells[row] = new int[size];
			for (int col = 0; col < size; col++) std::cin >> cells[row][col];
		}
		int verdict = student->check_chessboard(cells, size);
		// On a line of its own, in case the class printed something first.
		std::cout << std::endl << verdict << std::endl;
	}
	return 0;
}
`;
