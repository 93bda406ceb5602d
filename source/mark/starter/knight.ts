/** The files that a student of the knight starts from. The page's example comes from the rules. */
import {describeVerdict} from '../../describe/reasons.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {scanSquares} from '../../engine/notation.ts';
import KNIGHT_HEADER from '../build/cpp/KnightsPath.h?raw';
import {applyRules, formatEntry} from '../inputs/knight-entries.ts';
import {formatExpectedOutput} from '../judge/appearance.ts';

const CLASS = `// The class. README.md says what each function must do.
// A (void) line only keeps the compiler quiet. Delete it when you write the function.
#include "KnightsPath.h"
#include <iostream>

KnightsPath::KnightsPath(int r, int c) {
	(void)r, (void)c, (void)board, (void)steps;
	(void)currentR, (void)currentC, (void)previousR, (void)previousC;
}

void KnightsPath::print() const {
}

int KnightsPath::getSteps() const {
	return 0;
}

bool KnightsPath::isValid(int r, int c) const {
	(void)r, (void)c;
	return false;
}

bool KnightsPath::hasMoreMoves() const {
	return false;
}

bool KnightsPath::move(int r, int c) {
	(void)r, (void)c;
	return false;
}
`;

const CLIENT = `// The game, which uses the class. README.md says what it must print.
#include "KnightsPath.h"
#include <iostream>

int main() {
	return 0;
}
`;

/** A whole game on 4×4, with one refusal of each kind, as it looks in a terminal. */
function formatExample(): string {
	const entries = scanSquares('E0 A0 C1 A2 D3').squares;
	const typed = entries.map(entry => `${formatEntry(entry, ' ')}\n`);
	const output = formatExpectedOutput(4, applyRules(4, entries));
	return output.replace(/\(col row\): /g, prompt => prompt + typed.shift());
}

function writePage(): string {
	// Nobody has started on the first board, and the only square of the second has been visited.
	const start = promptFor({size: 1, path: []});
	const whole = {size: 1, path: [{row: 0, col: 0}]};
	const move = promptFor(whole);
	return `# The drunk knight

A knight walks on an N×N board. Columns are letters from A, and rows are numbers from 0.
So C1 is row 1, column 2. A move is valid when all of these are true:

- The square is on the board.
- It is a knight's leap away: two squares one way, and one square the other way.
- The knight has not visited it. The start counts as visited.
- The knight does not turn back: it turns by a right angle at most from its last leap.
  After A0 and C1 it may go to B3, D3, E2 or E0, but not to A2. The first move may go any way.

Write \`KnightsPath.cpp\` and \`walk.cpp\`. They are marked separately. Use no global variables.
Do not change \`KnightsPath.h\`. Write \`N\` and never 6, because N may be changed to any size from 1 to 10.

## KnightsPath.cpp

1. \`KnightsPath(r, c)\` starts the knight on row \`r\`, column \`c\`. That square of \`board\` is 0, and
   all the others are -1. \`steps\` is 0. \`previousR\` and \`previousC\` are -1.
2. \`print()\` prints the board and the \`Steps\` line, as in the example. No other function prints.
   Each line is one character (a space, or the row's number), then a cell of width 3 for each column.
   A cell is \`k\` for the start, \`K\` for the knight once it has moved, \`.\` if it is not visited,
   and otherwise the number of the move that reached it.
3. \`getSteps()\` returns the number of moves so far.
4. \`isValid(r, c)\` returns whether the knight may move there.
5. \`hasMoreMoves()\` returns whether any move is valid.
6. \`move(r, c)\` makes a valid move and returns true. It updates \`steps\`, \`board\`, the previous
   square and the current one. For any other move it changes nothing, and returns false.

## walk.cpp

1. Ask "${start.prompt}". Read a column and a row, such as \`C 1\`.
   If the square is off the board, or the letter is not uppercase, print "${start.warning}"
   and ask again.
2. Make the \`KnightsPath\`, and print it.
3. While a move is left, ask "${move.prompt}". Make the move, and print the board.
   If \`move\` refuses it, print only "${move.warning}".
   You may also ask first, and check for moves only after each move. That costs no marks, though
   the game then cannot end at a start that has no move.
4. Print the last two lines of the example. If the knight visited more than half of the squares,
   counting the start, the last line is "${describeVerdict(whole)}" instead.

## Example

Here N is 4. The player types what follows each prompt.

\`\`\`
${formatExample()}\`\`\`

## Try it

In this folder:

\`\`\`sh
queens-knight mark knight .                     # your marks, and what to mend first
c++ KnightsPath.cpp walk.cpp -o walk && ./walk  # play your own game
\`\`\`
`;
}

export const makeKnightStarter = () => ({
	'README.md': writePage(),
	'KnightsPath.h': KNIGHT_HEADER,
	'KnightsPath.cpp': CLASS,
	'walk.cpp': CLIENT,
});
