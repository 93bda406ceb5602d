// A stub for each member function of both assignments. It is weak, so the linker uses it only if the
// student has not defined that function. No stub returns.
#include "channel.h"

#define STUB(head, declaration) \
	__attribute__((weak)) head { queens_knight::channel::stopForMissing(declaration); }

struct KnightsPath {
	KnightsPath(int, int);
	void print() const;
	int getSteps() const;
	bool isValid(int, int) const;
	bool hasMoreMoves() const;
	bool move(int, int);
};
STUB(KnightsPath::KnightsPath(int, int), "KnightsPath(int r, int c)")
STUB(void KnightsPath::print() const, "void print() const")
STUB(int KnightsPath::getSteps() const, "int getSteps() const")
STUB(bool KnightsPath::isValid(int, int) const, "bool isValid(int r, int c) const")
STUB(bool KnightsPath::hasMoreMoves() const, "bool hasMoreMoves() const")
STUB(bool KnightsPath::move(int, int), "bool move(int r, int c)")

struct NQueens {
	NQueens(int);
	void print_chessboard();
	void solve_NQ(int, int);
	int check_chessboard(int **, int);
};
STUB(NQueens::NQueens(int), "NQueens(int n)")
STUB(void NQueens::print_chessboard(), "void print_chessboard()")
STUB(void NQueens::solve_NQ(int, int), "void solve_NQ(int row, int col)")
STUB(int NQueens::check_chessboard(int **, int), "int check_chessboard(int **board, const int n)")
