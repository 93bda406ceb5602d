/** Decides whether a knight program broke the rules at its last entry, and which case that fails. */
import {isFinished, legalMoves} from '../../engine/knight/rules.ts';
import {formatEntry, formatInput, type Entry, type KnightRule} from '../inputs/knight-entries.ts';
import {MAX_MARKED_SIZE} from '../inputs/knight-games.ts';
import {formatSize, joinWithOr} from '../../describe/words.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {removeSpaces} from './appearance.ts';
import {
	asksAtDeadStart,
	hasEnded,
	findOtherMove,
	type StudentProgram,
	type KnightRun,
} from './student-program.ts';
import type {KnightCase} from '../cases.ts';
import type {CaseFailure} from '../results.ts';
import {isText, describeFailure, findFailureKind, NOT_TEXT} from '../run/outcome.ts';
import {
	countEntriesSinceBoard,
	countLinesToShow,
	describeHistory,
	excerpt,
	linesBeforeRepeats,
} from './excerpts.ts';
import {parseBoards} from './printed-boards.ts';

export interface KnightFault extends CaseFailure {
	readonly name: KnightCase;
	/** What the program did with the last entry. A shorter input must show the same deed. */
	readonly deed:
		'accepted' | 'refused' | 'ended' | 'went on' | 'misbehaved' | 'printed' | 'strayed';
	readonly entries: readonly Entry[];
}

type Divergence = Omit<KnightFault, 'entries'>;

export const WHY_ILLEGAL: Record<KnightRule, string> = {
	start: 'is off the board',
	lowercase: 'has a lowercase column',
	bounds: 'is off the board',
	leap: 'is no leap away',
	revisit: 'was already visited',
	'turn-back': 'turns back',
};

/** Whether, after its last right board, the program warned of every entry in the usual words. */
function hasWarned(run: KnightRun): boolean {
	const {last, boards, rest} = run;
	const path = last.walk.path.slice(0, -1);
	const {prompt, warning} = promptFor({...last.walk, path});
	const said = boards[path.length]?.before ?? rest;
	return removeSpaces(said.text).startsWith(
		removeSpaces(prompt + warning).repeat(countEntriesSinceBoard(run)),
	);
}

/** Says why a program has shown no board yet, in this run or any other. */
function explainNoBoard(run: KnightRun): string {
	const {outcome, output, last, keepsReading} = run;
	const {size} = last.walk;
	for (let other = MAX_MARKED_SIZE; other > 2; other--) {
		if (other === size || parseBoards(output, other).boards.length === 0) continue;
		return `printed a board of ${formatSize(other)}, not ${formatSize(size)}: give -n ${other}`;
	}
	if (!isText(output)) return `${NOT_TEXT}, and no board`;
	if (hasWarned(run)) return `refused ${formatEntry(last.entry)}, which is legal`;
	const noBoard = output.trim()
		? `nothing that could be read as a ${formatSize(size)} board`
		: 'no board';
	// The spare entries may be what made it crash or print so much, so that is not reported.
	if (keepsReading && !outcome.hasIgnoredInput) return `printed ${noBoard}`;
	const badEnding = describeFailure(outcome);
	if (badEnding) return `${badEnding}, with ${noBoard}`;
	return outcome.hasIgnoredInput ? 'ended without reading the input' : `ended with ${noBoard}`;
}

/** The fault of a program that took no more input after the last entry. */
function describeStop(
	name: KnightCase,
	why: string,
	{ruled, last, outcome}: KnightRun,
	badEnding = describeFailure(outcome),
): Divergence {
	const given = `${describeHistory(ruled.slice(0, -1))}you were given ${formatEntry(last.entry)}, which ${why}`;
	return {
		name,
		deed: badEnding ? 'misbehaved' : 'ended',
		sentence: `${given}, and ${badEnding ?? 'ended'}`,
	};
}

function judgeIllegalEntry(
	rule: KnightRule,
	program: StudentProgram,
	run: KnightRun,
): Divergence | undefined {
	const {ruled, last, boards, right, keepsReading} = run;
	const squares = last.walk.path.length;
	const way = findOtherMove(last);
	if (boards.length <= squares) {
		if (!keepsReading) return describeStop(rule, WHY_ILLEGAL[rule], run);
		// It is stuck in a loop, or it refuses all that follows. The output cannot tell which.
		return (
			way && {
				...describeStop(
					rule,
					WHY_ILLEGAL[rule],
					run,
					`kept printing, but never took the legal ${formatEntry(way)}`,
				),
				input: formatInput([...run.entries, way]),
			}
		);
	}
	if (way && program.shows(boards, squares, way)) return undefined;
	return {
		name: rule,
		deed: 'accepted',
		sentence: `${describeHistory(ruled.slice(0, -1))}you accepted ${formatEntry(last.entry)}, which ${WHY_ILLEGAL[rule]}`,
		expected: squares > 0 ? excerpt(right.boards.at(-1)) : ['no board'],
		got: excerpt(boards[squares]),
	};
}

function judgeMoveNotShown(program: StudentProgram, run: KnightRun): Divergence {
	const {ruled, last, boards, right, rest, keepsReading, outcome} = run;
	const squares = last.walk.path.length;
	const name = squares === 1 ? 'start' : 'legal';
	const expected = excerpt(right.boards.at(-1));
	if (!program.hasShownBoard) {
		const sentence = `${describeHistory(hasWarned(run) ? ruled.slice(0, -1) : ruled)}you ${explainNoBoard(run)}`;
		const deed = keepsReading || outcome.ending.kind === 'exit' ? 'refused' : 'misbehaved';
		return {
			name,
			deed,
			sentence,
			expected,
			got: rest.text.trim() ? linesBeforeRepeats(rest.text).slice(0, 12) : [],
		};
	}
	if (keepsReading || boards.length >= squares) {
		const lead = describeHistory(ruled.slice(0, -1));
		const legal = `${formatEntry(last.entry)}, which is legal`;
		if (hasWarned(run)) {
			const sentence = `${lead}you refused ${legal}`;
			return {name, deed: 'refused', sentence, expected, got: excerpt(boards[squares - 2])};
		}
		const next = boards[squares - 1];
		const what = next
			? 'your next board does not show it'
			: 'kept printing, but no new board could be read';
		const got = next ? excerpt(next) : linesBeforeRepeats(rest.text.trimStart()).slice(0, 12);
		return {
			name,
			deed: 'refused',
			sentence: `${lead}you were given ${legal}, and ${what}`,
			expected,
			got,
		};
	}
	if (outcome.ending.kind !== 'exit' || !isFinished(last.walk) || /invalid/i.test(rest.text)) {
		return describeStop(name, 'is legal', run);
	}
	return {
		name: 'board',
		deed: 'printed',
		sentence: `${describeHistory(ruled)}you ended without the last board`,
	};
}

function judgeMoveShown(run: KnightRun): Divergence | undefined {
	if (asksAtDeadStart(run)) return undefined;
	const {ruled, last, boards, right, rest, outcome} = run;
	const squares = last.walk.path.length;
	const moves = legalMoves(last.walk).map(move => formatEntry(move));
	const badEnding = describeFailure(outcome);
	// A loop that tests for the end too late asks for just one move more.
	const isLate = moves.length === 0 && !badEnding && run.asksAgain;
	const keepsReading = run.keepsReading || isLate;
	if (keepsReading ? moves.length > 0 : moves.length === 0 && !badEnding) return undefined;
	if (badEnding && (!keepsReading || hasEnded(run))) {
		return {
			name: 'finish',
			deed: 'misbehaved',
			sentence: `${describeHistory(ruled)}you ${badEnding}`,
		};
	}
	const what = keepsReading
		? `no move is legal, but you ${run.keepsReading ? 'did not end' : 'asked for one more'}`
		: `you ended, though the knight can go to ${joinWithOr(moves)}`;
	return {
		name: 'finish',
		deed: keepsReading ? 'went on' : 'ended',
		sentence: describeHistory(ruled) + what,
		expected: excerpt(right.boards.at(-1), right.rest.text),
		got: excerpt(boards[squares - 1], (boards[squares]?.before ?? rest).text),
	};
}

/** Judges the last entry only. It assumes that the program was right about the earlier ones. */
export function findDivergence(program: StudentProgram, run: KnightRun): KnightFault | undefined {
	const {entries, last, squaresShown, outcome} = run;
	const divergence = last.broken
		? judgeIllegalEntry(last.broken, program, run)
		: squaresShown < last.walk.path.length
			? judgeMoveNotShown(program, run)
			: judgeMoveShown(run);
	const isCrash = divergence?.deed === 'misbehaved' && outcome.ending.kind === 'crash';
	const kind = divergence?.deed === 'misbehaved' ? findFailureKind(outcome) : undefined;
	return divergence && {...divergence, kind, entries, isCrash, lines: countLinesToShow(run)};
}
