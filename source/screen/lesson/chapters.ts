/**
 * The lesson's seven chapters. Each new word comes after the thing that it names has been seen, and
 * every figure comes from running the search.
 */
import type {Breakpoint} from '../../engine/search/run.ts';
import type {EventKind} from '../../engine/search/search.ts';
import {formatNumber} from '../../describe/words.ts';
import {runSearch, toSearch, type Chapter, type LessonEvent, type LessonSearch} from './cards.ts';
import {askForGap} from './gaps.ts';
import type {Refusal} from '../../engine/knight/rules.ts';
import {formatSquare} from '../../engine/notation.ts';
import type {QueensEvent} from '../../engine/queens/events.ts';

/** What to type after the lesson. */
export const NEXT_COMMANDS = [
	['queens-knight mark queens --starter my-queens', 'makes four functions to write'],
	['queens-knight queens --program my-queens', 'shows where yours goes wrong'],
] as const;

const queens = (size: number, algorithm = 'plain'): LessonSearch => ({
	game: 'queens',
	size,
	algorithm,
});
const knight = (size: number): LessonSearch => ({game: 'knight', size, algorithm: 'plain'});

const event =
	(wanted: EventKind): Breakpoint =>
	({kind}) =>
		kind === wanted;
/** On 4×4, the last square of a row is rejected. */
const endOfRow: Breakpoint = ({kind, square}) => kind === 'reject' && square?.col === 3;
/** A leap is rejected because it turns back. */
const turnBack: Breakpoint = event => (event as {refusal?: Refusal}).refusal?.kind === 'turn-back';
/** A square is tried in a row that is not the next from the top. */
const rowOutOfOrder: Breakpoint = ({kind, square}, queenCount) =>
	kind === 'try' && square!.row > queenCount;

const ENTER: LessonEvent = {kind: 'enter'};
const square = (name: string): LessonEvent => ({kind: 'square', square: name});
const runTo = (until: Breakpoint, speed: number): LessonEvent => ({kind: 'search', until, speed});
const guess = (algorithm: string, ...choices: number[]): LessonEvent => ({
	kind: 'guess',
	search: queens(8, algorithm),
	choices,
});

const placements = (search: LessonSearch) => formatNumber(runSearch(toSearch(search)).placements);
const walkLength = (size: number, until?: Breakpoint) =>
	runSearch(toSearch(knight(size)), until).pieces.length;
function describeFirstSkip(): string {
	const skip = runSearch(toSearch(queens(8, 'prune')), event('reject')).events.at(-1);
	const {square, row} = skip as Extract<QueensEvent, {why: 'blocks-row'}>;
	return `A queen on ${formatSquare(square)} would leave row ${row} with no safe square`;
}

const GO_ON = 'Press Enter to go on.';
const NEXT_CHAPTER = 'Press Enter for the next chapter.';

// prettier-ignore
export const CHAPTERS: readonly Chapter[] = [
	{title: 'Get stuck', cards: [
		{position: {game: 'queens', size: 4, queens: ''}, panels: ['facts', 'log', 'legend'],
			story: 'The puzzle: put 4 queens on this board, so that no two share a row, a column or a diagonal. We will fill the rows from the top, one queen in each.',
			task: 'Put the first queen in the corner, on A0: press Enter, or click there.', waitsFor: square('A0')},
		{story: 'The squares that she attacks are now greyed out. The others are safe. In row 1, the first safe square from the left is C1.',
			task: 'Move the cursor to C1 with the arrow keys, and press Enter.', waitsFor: square('C1')},
		{story: 'You have two queens, and neither attacks the other. Row 2 is next.',
			task: 'Try to put a queen in row 2: choose any square there, and press Enter.', waitsFor: {kind: 'row', row: 2}},
		{panels: ['facts', 'log'],
			story: 'All of row 2 is attacked, so you are stuck. A choice that looks safe can still lead nowhere.',
			task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'Take it back', cards: [
		{position: {game: 'queens', size: 4, queens: 'A0 C1'}, panels: ['facts', 'log', 'legend'],
			story: 'Row 2 has no safe square. You need not start again: change only your last choice.',
			task: 'Lift the newest queen off the board: press Enter on C1.', waitsFor: square('C1')},
		{story: 'Row 1 is empty again. C1 led nowhere, so we go on to the right of it.',
			task: 'Put a queen on the next safe square of row 1.', waitsFor: square('D1')},
		{story: 'That is better: now row 2 has a safe square.',
			task: 'Put a queen on it.', waitsFor: square('B2')},
		{story: 'You have three queens, but row 3 has no safe square. You are stuck again.',
			task: 'Do what you did before: lift the newest queen.', waitsFor: square('B2')},
		{story: 'Row 2 has no other safe square to try. So the mistake came earlier.',
			task: 'Go back one more row: lift the queen in row 1.', waitsFor: square('D1')},
		{story: 'You have tried both safe squares of row 1, and both led nowhere. So no solution has a queen on A0.',
			task: 'Go back once more: lift the queen in row 0.', waitsFor: square('A0')},
		{story: 'The board is empty, but you have learnt something: A0 never needs another try.',
			task: 'Put a queen on the next square of row 0.', waitsFor: square('B0')},
		{story: 'Now go forward again, row by row.',
			task: 'Put a queen on the first safe square of row 1.', waitsFor: square('D1')},
		{story: 'You have two queens again.',
			task: 'Put a queen on the first safe square of row 2.', waitsFor: square('A2')},
		{story: 'You have three queens, and this time the last row has a safe square.',
			task: 'Put the last queen on it.', waitsFor: square('C3')},
		{panels: ['log'],
			story: 'Solved! You tried each choice in order, and when you were stuck you took the last one back. That method is called backtracking.',
			task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'The tree', cards: [
		{position: queens(4), panels: ['code', 'tree', 'log'],
			story: 'Now the computer makes the same search. It follows the code beside the board. Under the code, it draws each queen that it places, below the one before.',
			task: 'Press Enter to start it.', waitsFor: ENTER},
		{story: 'It tries the squares of a row from the left, and skips those that are attacked. An arrow marks the line of the code that it is on.',
			waitsFor: runTo(endOfRow, 2)},
		{story: 'It is stuck in row 2, as you were. The drawing under the code is the search tree. Each square named in it is one choice, called a node.',
			task: 'Press Enter to see what it does next.', waitsFor: ENTER},
		{story: 'It is stuck, so it takes a choice back.', waitsFor: runTo(event('backtrack'), 16)},
		{story: 'It lifts the queen from C1, and marks her with ↶. That is a backtrack. The tree keeps the node C1, with a × to show that it led nowhere.',
			task: 'Press Enter to look inside the program.', waitsFor: ENTER},
		{panels: ['code', 'stack', 'tree'],
			story: 'The program is one function, solve(row). It places a queen, and then calls itself for the next row. The call stack lists these calls, one for each row.',
			task: GO_ON, waitsFor: ENTER},
		{story: 'The loop in solve(2) found no safe square, so that call ended, or returned. Then solve(1) went on with its next line, which lifts the queen: a backtrack.',
			task: 'Press Enter to let it go on.', waitsFor: ENTER},
		{panels: ['code', 'tree', 'stack'],
			story: 'Follow the arrow in the code. Each placed queen adds a node to the tree, and starts a call. When that call ends, the queen is lifted again.',
			waitsFor: runTo(event('solution'), 2)},
		{story: 'It has found your solution, marked ★. The path from the top of the tree (●) down to the star names the four queens on the board.',
			task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'Your turn', cards: [
		{position: queens(6), panels: ['facts', 'quizRule', 'tree', 'log'],
			story: 'Now you are the computer, on 6×6. Make each move that the rule would make.',
			waitsFor: {kind: 'round'}},
		{story: 'You have run the algorithm by hand.', task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'Do less work', cards: [
		{position: {...queens(8), at: event('solution')}, panels: ['code'],
			story: () => `This 8×8 board has ${runSearch(toSearch(queens(8))).solutions} solutions. To find them all, how many times does plain backtracking place a queen? Make a guess.`,
			waitsFor: guess('plain', 200, 2000, 20_000)},
		{panels: ['compare'], compared: ['plain'],
			story: () => `It makes ${placements(queens(8))} placements, and most of them lead nowhere. Two ideas can save some of that work.`,
			task: 'Press Enter to see the first idea.', waitsFor: ENTER},
		{position: {...queens(8, 'prune'), at: event('reject')}, compared: ['plain'],
			story: () => `${describeFirstSkip()}. So this search does not even place her. To skip a hopeless choice early is called pruning.`,
			task: GO_ON, waitsFor: ENTER},
		{compared: ['plain', 'prune'],
			story: () => `Pruning makes ${placements(queens(8, 'prune'))} placements, and still finds every solution.`,
			task: 'Press Enter to see the second idea.', waitsFor: ENTER},
		{position: {...queens(8, 'order'), at: rowOutOfOrder}, compared: ['plain', 'prune'], hasRowCounts: true,
			story: 'The numbers at the right count each row\'s safe squares. This search takes the row with the fewest first, so a mistake shows early. That is called ordering.',
			task: GO_ON, waitsFor: ENTER},
		{compared: ['plain', 'prune', 'order'],
			story: () => `Ordering skips nothing: it only fills the rows in another order. Even so, it makes only ${placements(queens(8, 'order'))} placements.`,
			task: 'Press Enter to use both ideas together.', waitsFor: ENTER},
		{compared: ['plain', 'prune', 'order'],
			story: 'How many placements are needed to find all solutions, with both pruning and ordering?',
			waitsFor: guess('forward', 400, 800, 1100)},
		{position: {...queens(8, 'forward'), at: event('solution')}, compared: ['plain', 'prune', 'order', 'forward'],
			story: () => `Both together make ${placements(queens(8, 'forward'))}. That is only a little less than pruning alone, because the two ideas avoid many of the same dead ends.`,
			task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'The same idea', cards: [
		{position: knight(4), panels: ['facts', 'tree', 'log'],
			story: 'A new puzzle: how far can this knight walk? It leaps in an L shape. It may never visit a square twice, and it may never turn back.',
			task: 'Press Enter to let the same method find out.', waitsFor: ENTER},
		{story: 'It tries each leap in turn, and skips those that break the rule.',
			waitsFor: runTo(turnBack, 2)},
		{story: 'The leap to the × is refused, because it would turn back. Between one leap and the next, the knight may turn by 90 degrees at most.',
			task: GO_ON, waitsFor: ENTER},
		{story: 'It tries the next leap.', waitsFor: runTo(event('solution'), 2)},
		{story: () => `The knight is stuck after ${walkLength(4, event('solution'))} squares. That is the longest walk so far, so the tree gives it a ★. You know what comes next: it takes the last leap back.`,
			task: 'Press Enter to let it try every other walk.', waitsFor: ENTER},
		{story: 'It backtracks, and tries the next leap. A walk can be long, so this tree saves room: it grows sideways, and goes down only where it has two or more branches.',
			waitsFor: runTo(event('end'), 4)},
		{story: () => `The tree is complete. Each × is a walk that was no longer. Every walk from A0 was tried, so it is proven that the longest has only ${walkLength(4)} squares.`,
			task: 'Press Enter to try a board that is one size larger.', waitsFor: ENTER},
		{position: knight(5),
			story: 'On 5×5 there is much more to try, so we show it faster. The tree bends and folds to fit, but the method is just the same.',
			waitsFor: runTo(event('end'), 100)},
		{story: () => `The longest walk has ${walkLength(5)} squares: k is its start, and the numbers count its leaps. In the tree, a number after × or / counts nodes that are folded away.`,
			task: GO_ON, waitsFor: ENTER},
		{story: 'Queens and knights needed the same three things: a list of choices, a test for each choice, and a way to undo it. Backtracking fits any such puzzle.',
			task: NEXT_CHAPTER, waitsFor: ENTER},
	]},

	{title: 'Write it', cards: [
		{position: {game: 'queens', size: 4, queens: 'B0 D1'}, panels: ['cells'],
			story: 'Now you will write the queens\' search. A program keeps the board as a table: board[row][col] is 1 for a queen, and 0 for an empty square. Column A is 0 and B is 1, so the queen on D1 is board[1][3].',
			task: 'Press Enter to see how a program tests a square.', waitsFor: ENTER},
		{panels: ['function'], test: {name: 'column', square: 'B2'},
			story: 'safe(row, col) looks at each queen in the rows above, on her square (r, c). She can attack in three ways. The first is her column. Each square now shows its col. B2 has the same number as the queen on B0, so it is attacked.',
			task: 'Press Enter for the second way.', waitsFor: ENTER},
		{test: {name: 'left', square: 'D2'},
			story: 'Each square now shows row - col. That number stays the same along a diagonal that goes up and to the left. D2 has 2 - 3, and the queen on B0 has 0 - 1. Both are -1, so D2 is attacked.',
			task: 'Press Enter for the third way.', waitsFor: ENTER},
		{test: {name: 'right', square: 'B3'},
			story: 'Each square now shows row + col. That number stays the same along a diagonal that goes up and to the right. B3 has 3 + 1, and the queen on D1 has 1 + 3. Both are 4, so B3 is attacked.',
			task: 'Press Enter to see the whole program.', waitsFor: ENTER},
		{position: {game: 'queens', size: 4, queens: ''},
			story: 'solve(row) puts a queen on each safe square of its row in turn. The search starts with solve(0), and must print both solutions of 4×4. You fill the five gaps in [brackets]. A wrong choice costs nothing: you will see what it does.',
			task: 'Press Enter to fill the first gap.', waitsFor: ENTER},
		{story: askForGap, waitsFor: {kind: 'function'}},
		{position: {game: 'queens', size: 4, queens: 'C0 A1 D2 B3'},
			story: 'It works! Your function printed both solutions, and no other board. It has the shape of every backtracking search: a base case that returns, and a loop that tests a choice, makes it, calls itself, and takes the choice back.',
			task: 'Press Enter for your next step.', waitsFor: ENTER},
		{story: 'In C++, board is chessboard, and solve(row) is solve_NQ(row, col): pass 0 for col. Add safe to the class. Press q to print this code, and then type:',
			commands: NEXT_COMMANDS, waitsFor: ENTER},
	]},
];
