/** A recording in words: its steps, and what was found. */
import {formatColumn, formatSquare} from '../engine/notation.ts';
import type {EventOf, RecordedEvent} from '../engine/recording/events.ts';
import type {Clue, Finding} from '../engine/recording/finding.ts';
import type {Recording} from '../engine/recording/recording.ts';
import type {Review} from '../engine/recording/review.ts';
import type {Attack} from '../engine/queens/rules.ts';
import type {Square} from '../engine/square.ts';
import {formatNumber, formatSize, joinWithAnd, plural, printable, toSentence} from './words.ts';

export const HOW_TO_LOG =
	'print "+ ROW COL" where a queen is placed and "- ROW COL" where it is lifted';

const SEE_LOG = `To record a search that keeps its queens elsewhere, ${HOW_TO_LOG}, and give that output to --program.`;

/** A square off the board may have no name. */
const formatPair = ({row, col}: Square) => `row ${row}, column ${col}`;
const listSquares = (squares: readonly Square[]) => joinWithAnd(squares.map(formatSquare));
const MOST_LISTED = 3;
const AXIS_NAMES = {row: 'row', col: 'column'};

function describeEnd(end: EventOf<'end'>): string {
	switch (end.why) {
		case 'returned':
			return 'the search ends';
		case 'stopped':
			return 'the search does not end, and is stopped';
		case 'crashed':
			return 'the program crashes';
		case 'repeats':
			return 'the same steps go on repeating';
		case 'too-wide':
			return 'the replay ends: this position is tried again more often than a tree can show';
		case 'cut':
			return 'the recording ends here, but the search went on';
		case 'off-board':
			return `${formatPair(end.square)} is off the board`;
		case 'no-queen':
			return `${formatSquare(end.square)} has no queen to lift`;
		case 'taken':
			return `${formatSquare(end.square)} has a queen already`;
		case 'not-newest':
			return `the replay ends: ${formatSquare(end.square)} is lifted, and a tree can show only lifts of the newest queen`;
	}
}

function describeAction(event: RecordedEvent): string {
	switch (event.kind) {
		case 'place':
			return `place ${formatSquare(event.square)}${event.attack ? `, attacked by ${formatSquare(event.attack.from)}` : ''}`;
		case 'backtrack':
			return `lift ${formatSquare(event.square)}`;
		case 'solution':
			return `solution ${formatNumber(event.number)} is on the board`;
		case 'reject':
			return `${formatSquare(event.square)} is never placed`;
		case 'dead-end':
			return event.isRepeat ? 'print a solution again' : 'print a board that is no solution';
		case 'end':
			return describeEnd(event);
	}
}

export const describeRecordedEvent = (event: RecordedEvent): string =>
	`${describeAction(event)}${event.line ? ` (line ${event.line})` : ''}`;

/** Two whole sentences. */
export interface FindingWords {
	/** What happened, which is always true. */
	readonly sentence: string;
	/** The usual cause, and what to look at. */
	readonly cause: string;
}

/** Where the attacker stands, as seen from the new queen: `up and to the right`. */
function describeDirection({from, to}: Attack): string {
	const vertical = from.row === to.row ? [] : [from.row < to.row ? 'up' : 'down'];
	const sideways = from.col === to.col ? [] : [from.col < to.col ? 'to the left' : 'to the right'];
	const words = [...vertical, ...sideways];
	return words.length > 1 ? words.join(' and ') : `straight ${words[0]}`;
}

function explainClue(clue: Clue | undefined, square: Square): string {
	if (!clue) {
		return `Print what your test says of ${formatSquare(square)}. If it is never asked, your loop skips that square.`;
	}
	const lane = AXIS_NAMES[clue.axis];
	if (clue.kind === 'unused') {
		const name = clue.axis === 'row' ? square.row : formatColumn(square.col);
		const advice = clue.isDepth
			? 'check the base case, and whether your test refuses safe squares'
			: `check the first and the last ${lane} that your loop and your test allow`;
		return `No queen ever stood in ${lane} ${name}: ${advice}.`;
	}
	if (clue.kind === 'one-try') {
		return `No queen was ever moved to another square of its ${lane}: look for a return or a break that ends the loop too soon.`;
	}
	if (clue.kind === 'stops-at-attack') {
		return `Each ${lane} seems to be given up at its first attacked square: look for a return or a break that ends the loop there.`;
	}
	if (clue.kind === 'only-once') {
		return 'No queen ever came back to a square that one had left. If a placement also changes other arrays or counts, check that a lift undoes every one of those changes.';
	}
	return clue.axis === 'row'
		? 'No queen ever stood left of the one before it: check that each row starts again at column 0.'
		: 'No queen ever stood above the one before it: check that each column starts again at row 0.';
}

export function describeFinding(
	finding: Finding,
	{size, steps, ending, source, isUnseen, acceptsSafeSquares}: Recording,
): FindingWords {
	const {step, line, queens} = finding;
	const isLog = source?.kind === 'log';
	const stepName = `step ${formatNumber(step)}`;
	const lineName = line && `line ${line}${isLog ? ' of the log' : ''}`;
	const actor = lineName ? `at ${stepName}, ${lineName}` : stepName;
	const withQueens = `with ${queens.length > 0 ? listSquares(queens) : 'no queen'} on the board`;
	const say = (clause: string, cause: string) => ({sentence: toSentence(clause), cause});

	switch (finding.kind) {
		case 'off-board':
			return say(
				`${actor} went to ${formatPair(finding.square)}, which is off the ${formatSize(size)} board`,
				`Rows and columns count from 0 to ${size - 1}: check the base case and the loop's end${isLog ? ', and --size' : ''}.`,
			);
		case 'no-queen':
			return say(
				`${actor} lifted a queen from ${formatSquare(finding.square)}, which had none`,
				'Lift only the queen that was just placed, and lift it once.',
			);
		case 'taken':
			return say(
				`${actor} put a queen on ${formatSquare(finding.square)}, which had one already`,
				'Check that the call goes on to the next row, and that each queen is lifted after it.',
			);
		case 'attack': {
			const {from, to, line: along} = finding.attack;
			return say(
				`${actor} put a queen on ${formatSquare(to)}, which ${formatSquare(from)} attacks on a ${along}, and a board was printed with both`,
				`Check that your test looks ${describeDirection(finding.attack)}, as far as the edge of the board.`,
			);
		}
		case 'not-full':
			return say(
				`you printed a board with ${plural(queens.length, 'queen')}, not ${size}`,
				`Check the base case: print only when all ${size} queens stand, before any is lifted.`,
			);
		case 'printed-twice':
			return say(
				`at ${stepName}, you printed a solution for the second time`,
				'Check that only one line prints, and that the search reaches each board in only one way.',
			);
		case 'misprinted':
			return say(
				`${withQueens}, you printed a different board, with ${finding.printed.length > 0 ? listSquares(finding.printed.slice(0, 2 * size)) : 'no queen'}`,
				'Check print_chessboard.',
			);
		case 'unreadable':
			return say(`your boards could not be read: ${finding.reason}`, 'Check print_chessboard.');
		case 'untried': {
			const {square, tried, clue} = finding;
			const others =
				tried.length > 0 && tried.length <= MOST_LISTED ? `tried ${listSquares(tried)} but ` : '';
			// A square that is tested and refused leaves no step either.
			const doubt = acceptsSafeSquares ? ', which' : ' (or your test refused it), though it';
			return say(
				`${withQueens}, you ${others}never tried ${formatSquare(square)}${doubt} leads to a solution`,
				explainClue(clue, square),
			);
		}
		case 'left-behind': {
			const {square, left, isLiftedLater, hasGoneOn} = finding;
			const axis = left.row === square.row ? 'row' : 'col';
			const lane = AXIS_NAMES[axis];
			const name = formatSquare(left);
			const remedy =
				left[axis] === size - 1
					? `a queen in the last ${lane} must be lifted too, so look for a return that skips that`
					: 'after the call returns, clear the same square that you set';
			const unlifted = isLiftedLater
				? `Lift ${name} before you try the next square, and check that the call goes on to the next ${lane}.`
				: `No line lifts ${name}: ${remedy}.`;
			return say(
				`${actor} put a queen on ${formatSquare(square)} while ${name} was still in that ${lane}`,
				hasGoneOn
					? unlifted
					: `No queen had reached another ${lane} yet: check that there is a call for the next ${lane}, and that it passes exactly ${lane} + 1.`,
			);
		}
		case 'never-lifted':
			return say(
				`the search ended with ${formatSquare(finding.square)} still on the board${lineName ? `, where ${lineName} put it` : ''}`,
				'When a queen leads nowhere, lift it and try the next square.',
			);
		case 'lifted-at-once':
			return say(
				`${actor} lifted ${formatSquare(finding.square)} at once, though it is safe and leads to a solution`,
				'If you test after placing, the queen may count as its own attacker. Otherwise, check the recursive call.',
			);
		case 'first-only':
			return say(
				`the search stopped at its first solution${finding.areQueensLeft ? ', with the queens still on the board' : ', and placed no more queens'}`,
				'After a solution, lift the queen and go on with the loop: do not return from it.',
			);
		case 'not-printed':
			return say(
				`a solution was on the board at ${stepName}, and was not printed`,
				`Check the base case: it must print whenever all ${size} queens stand.`,
			);
		case 'no-steps':
			if (line) {
				return say(
					`no queen ever stayed on the board: ${lineName} lifts it straight after it is placed`,
					'The call for the next row belongs between the placement and the lift.',
				);
			}
			return say(
				'no queen was ever placed on chessboard',
				'Check that your test accepts a square of the empty board, that the base case is not true at once, and that a queen is stored there as 1.',
			);
		case 'elsewhere':
			return say(
				'your search does not seem to keep its queens in the int matrix chessboard, as 1s, so its steps cannot be seen',
				SEE_LOG,
			);
		case 'too-long':
			return say(
				ending.kind === 'stopped'
					? `the search had to be stopped, and its first ${formatNumber(steps.length)} steps do not go round in a loop`
					: `the outcome is wrong, but the ${formatNumber(steps.length)} steps that were recorded do not show why`,
				ending.kind === 'stopped'
					? 'It may only be slow: test each queen before you go on to the next row.'
					: 'Try a smaller --size.',
			);
		case 'repeat':
			return say(
				`${stepName} repeats step ${formatNumber(finding.earlierStep)}: ${formatSquare(finding.square)} is placed, lifted and placed again${lineName ? `, by ${lineName}` : ''}`,
				'After a lift, go on from the next square, not from the same one.',
			);
		case 'stuck':
			return say(
				`${withQueens}, the search went on${lineName ? ` near ${lineName}` : ''} without moving a queen, and was stopped`,
				'Look for a loop whose counter does not change, or goes the wrong way.',
			);
		case 'crash':
			return say(
				`${isUnseen ? '' : `${withQueens}, `}the program ${finding.what}${lineName ? `, at ${lineName}` : ''}`,
				finding.cause ??
					(queens.length >= size
						? 'The board was full: check that the base case comes first, and returns.'
						: `Check that every index is from 0 to ${size - 1}, and that each call goes on to the next row.`),
			);
	}
}

/** What to say of a program that has no finding. */
export function describeSuccess({recording: {size, printed}}: Review): string {
	return printed
		? `Your program printed every solution of ${formatSize(size)} once, and no other board.`
		: `Your search reached every solution of ${formatSize(size)}. A log does not show which boards you print: check --all tests those.`;
}

/** What to add if a right program's output came with no steps to show. */
export const explainNoSteps = ({steps, printed}: Recording): string | undefined =>
	printed && steps.length === 0 ? `No step was seen on chessboard. ${SEE_LOG}` : undefined;

/** A finding's sentence as a clause that names the board. */
export const addSize = (size: number, sentence: string): string =>
	`on ${formatSize(size)}, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1, -1)}`;

const USUAL_SIZE = 4;

/** The verdict on a program, in whole sentences that are safe to print. */
export function describeReview(review: Review): string[] {
	const {finding, recording} = review;
	if (!finding) return [describeSuccess(review), explainNoSteps(recording) ?? []].flat();
	const {sentence, cause} = describeFinding(finding, recording);
	// Unless a size is named, a folder is recorded on the first that shows a fault.
	const isChosen = recording.source?.kind === 'code' && recording.size !== USUAL_SIZE;
	return [printable(isChosen ? toSentence(addSize(recording.size, sentence)) : sentence), cause];
}
