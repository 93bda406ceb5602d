/** The files that a student of the queens starts from. The page's example comes from the search. */
import {formatMatrix} from '../../describe/queens-board.ts';
import {flattenBatches, solutionBatches} from '../../engine/queens/solutions.ts';

const HEADER = `#ifndef NQUEENS_H
#define NQUEENS_H

// README.md says what each function must do. You may add members and functions of your own.
class NQueens {
public:
	NQueens(int n);
	void print_chessboard();
	void solve_NQ(int row, int col);
	int check_chessboard(int **board, const int n);

private:
	int **chessboard; // chessboard[row][col] is 1 for a queen, and 0 for an empty square
	int N;            // the number of rows, and of columns
};

#endif
`;

const CLASS = `// README.md says what each function must do.
// A (void) line only keeps the compiler quiet. Delete it when you write the function.
#include "NQueens.h"
#include <iostream>

NQueens::NQueens(int n) {
	(void)n, (void)N, (void)chessboard;
}

void NQueens::print_chessboard() {
}

void NQueens::solve_NQ(int row, int col) {
	(void)row, (void)col;
}

int NQueens::check_chessboard(int **board, const int n) {
	(void)board, (void)n;
	return 0;
}

// Try your class here. This main is not marked.
int main() {
	NQueens four(4);
	four.solve_NQ(0, 0);
	return 0;
}
`;

const formatExample = () =>
	[...flattenBatches(solutionBatches({size: 4}))]
		.map(columns => formatMatrix(columns.map(queen => columns.map((_, col) => +(col === queen)))))
		.join('\n\n');

const writePage = () => `# N queens

Place N queens on an N×N board so that no two share a row, a column or a diagonal.
Such a board is a solution.

Write the class in \`NQueens.cpp\`, in this order. Use no global variables.
Your course may also ask you to use a stack, which earns no marks here.
You only get a remark if there is no sign of one.

1. \`NQueens(n)\` sets \`N\`, and makes \`chessboard\` with \`new\`: n rows of n cells, all 0.
   A fixed array gets no marks. Each object has its own board and its own size.
2. \`print_chessboard()\` prints the board: a line for each row, with spaces between the cells,
   and then an empty line.
3. \`solve_NQ(0, 0)\` prints every solution once, in any order, and then returns. It must work when
   it is called again. Sizes 2 and 3 have no solution, so they print no board.
   \`row\` and \`col\` are for your recursion: the square at which the search goes on.
   A search that fills a row at a time can always pass 0 for \`col\`.
   Backtrack: put a queen on a safe square, solve the rows below, then lift her and try the next square.
   To watch that happen, run \`queens-knight learn\`.
4. \`check_chessboard(board, n)\` returns 1 if \`board\` is a solution, and otherwise 0. The board is
   n×n, and n need not be the object's own \`N\`. A solution has exactly n queens.

## Example

\`NQueens(4).solve_NQ(0, 0)\` prints:

\`\`\`
${formatExample()}
\`\`\`

## Try it

In this folder:

\`\`\`sh
queens-knight mark queens .            # your marks, and what to mend first
c++ NQueens.cpp -o queens && ./queens  # run your own main
\`\`\`
`;

export const makeQueensStarter = () => ({
	'README.md': writePage(),
	'NQueens.h': HEADER,
	'NQueens.cpp': CLASS,
});
