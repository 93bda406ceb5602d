// Stands in for KnightsPath.cpp while walk.cpp is marked. It knows no rules: it reads the answers
// for one game from a file that inputs/knight-scripts.ts writes. It reports each call that matters.
#include "KnightsPath.h"
#include "mark/channel.h"
#include <cstdio>
#include <cstdlib>

using namespace queens_knight;

const int KnightsPath::N;

namespace {
enum Call { CONSTRUCT, PRINT, IS_VALID, MOVE };
// The `steps` of an object that is not on the game's path.
const int LOST = -1;
// A client that makes this many calls is in an endless loop.
const int MOST_CALLS = 30000;

struct Position {
	int row, col;
	int moveCount, moves[8][2];
	char picture[512];
};

struct Script {
	// These four make up for a fault that is already known, so that the other cases can be tested.
	int ignoresStart, ignoresMoves, printsItself, ignoresRepeats;
	Position positions[101];
};

Script readScript() {
	Script script = {};
	std::FILE *file = std::fopen("mark/script.txt", "r");
	if (!file) std::_Exit(2);
	std::fscanf(file, "%d %d %d %d", &script.ignoresStart, &script.ignoresMoves, &script.printsItself, &script.ignoresRepeats);
	for (Position *at = script.positions; std::fscanf(file, "%d %d %d", &at->row, &at->col, &at->moveCount) == 3; at++) {
		for (int i = 0; i < at->moveCount; i++) std::fscanf(file, "%d %d", &at->moves[i][0], &at->moves[i][1]);
		std::fscanf(file, " [%511[^]]]", at->picture);
	}
	std::fclose(file);
	return script;
}

const Script &script() {
	static const Script read = readScript();
	return read;
}

void stop() {
	channel::flushOutput();
	std::_Exit(0);
}

const Position &position(int step) {
	if (step == LOST) stop();
	return script().positions[step];
}

void report(Call call, int step, int row, int col, bool result) {
	static int calls = 0;
	const int numbers[] = {call, step, row, col, result};
	for (int number : numbers) channel::add(number);
	channel::send();
	if (++calls == MOST_CALLS) std::_Exit(0);
}

bool isAt(int step, int row, int col) { return position(step).row == row && position(step).col == col; }

bool isListed(int step, int row, int col) {
	const Position &now = position(step);
	for (int i = 0; i < now.moveCount; i++) {
		if (script().ignoresMoves || (now.moves[i][0] == row && now.moves[i][1] == col)) return true;
	}
	return false;
}

void show(int step) {
	channel::flushOutput();
	std::fputs(position(step).picture, stdout);
	channel::flushOutput();
}
}

KnightsPath::KnightsPath(int r, int c) : steps(script().ignoresStart || isAt(0, r, c) ? 0 : LOST) {
	report(CONSTRUCT, steps, r, c, steps != LOST);
	if (script().printsItself && steps != LOST) show(steps);
}

void KnightsPath::print() const {
	if (!script().printsItself) show(steps);
	report(PRINT, steps, 0, 0, true);
}

int KnightsPath::getSteps() const { return steps; }

bool KnightsPath::hasMoreMoves() const { return position(steps).moveCount > 0; }

bool KnightsPath::isValid(int r, int c) const {
	const bool result = isListed(steps, r, c);
	report(IS_VALID, steps, r, c, result);
	return result;
}

bool KnightsPath::move(int r, int c) {
	static int repeatedAt = 0;
	if (script().ignoresRepeats && repeatedAt < steps && r == currentR && c == currentC) {
		repeatedAt = steps;
		return true;
	}
	const bool result = isListed(steps, r, c);
	report(MOVE, steps, r, c, result);
	if (!result) return false;
	// The file has no answers for any other game.
	if (!script().ignoresMoves && !isAt(steps + 1, r, c)) stop();
	steps++;
	currentR = r, currentC = c;
	if (script().printsItself) show(steps);
	return true;
}
