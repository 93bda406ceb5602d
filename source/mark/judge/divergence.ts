/** Whether a knight program parts from the rules at its last answer, and which case that fails. */
import {isFinished, legalMoves} from '../../engine/knight/rules.ts';
import type {Answer, Rule, Turn} from '../inputs/knight-entries.ts';
import {MAX_TRIAL_SIZE} from '../inputs/knight-games.ts';
import {formatSize, joinWithOr, plural} from '../../describe/words.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {squeezed} from './appearance.ts';
import {hasEnded, inputOf, nameOf, wayOn, type Candidate, type Reply} from './student-program.ts';
import type {Failure, KnightCase} from '../cases.ts';
import {isText, misconductOf, NOT_TEXT} from '../run/outcome.ts';
import {countLines, endOf, linesOf, readTranscript, type Board} from './printed-boards.ts';

export interface Fault extends Failure {
	readonly name: KnightCase;
	/** What it did with the last answer, so that a shorter input can be held to the same. */
	readonly kind: 'accepted' | 'refused' | 'ended' | 'went on' | 'misbehaved' | 'printed';
	readonly answers: readonly Answer[];
}

type Parting = Omit<Fault, 'answers'>;

const WHY: Record<Rule, string> = {
	start: 'is off the board',
	lowercase: 'has a lowercase column',
	bounds: 'is off the board',
	leap: 'is no leap away',
	revisit: 'was already visited',
	'turn-back': 'turns back',
};

/** `after B1 C3 `. The input itself is shown whole, so a long one is cut short here. */
export function after(turns: readonly Turn[]): string {
	const {walk, broken, answer} = turns.at(-1) ?? {};
	const names = walk?.path.map(square => nameOf(square)) ?? [];
	const path = (names.length > 6 ? [names[0], '…', ...names.slice(-3)] : names).join(' ');
	const count = turns.length - names.length;
	const refusals =
		broken && count === 1 ? `the refused ${nameOf(answer!)}` : plural(count, 'refusal');
	const parts = [path, count > 0 && refusals].filter(Boolean);
	return parts.length > 0 ? `after ${parts.join(' and ')} ` : '';
}

/** A board, and the first of what was said after it. */
function excerpt(board: Board | undefined, said = ''): string[] {
	const lines = said.slice(0, 400).match(/.*\S/g) ?? [];
	return [...(board ? linesOf(board) : []), ...new Set(lines.slice(0, 2))];
}

/** How many answers the program has had since its last right board, the last answer included. */
const countPending = ({turns}: Reply) =>
	turns.length - 1 - turns.slice(0, -1).findLastIndex(({broken}) => !broken);

/** Whether, after its last right board, the program warned of every answer in the usual words. */
function hasWarned(reply: Reply): boolean {
	const {turn, boards, rest} = reply;
	const path = turn.walk.path.slice(0, -1);
	const {prompt, warning} = promptFor({...turn.walk, path});
	const said = boards[path.length]?.before ?? rest;
	return squeezed(said.text).startsWith(squeezed(prompt + warning).repeat(countPending(reply)));
}

/** Says why a program has shown no board yet, in this run or any other. */
function explainNoBoard(reply: Reply): string {
	const {outcome, output, turn, readsOn} = reply;
	const {size} = turn.walk;
	for (let other = MAX_TRIAL_SIZE; other > 2; other--) {
		if (other === size || readTranscript(output, other).boards.length === 0) continue;
		return `printed a board of ${formatSize(other)}, not ${formatSize(size)}: give -n ${other}`;
	}
	if (!isText(output)) return `${NOT_TEXT}, and no board`;
	if (hasWarned(reply)) return `refused ${nameOf(turn.answer)}, which is legal`;
	const noBoard = output.trim()
		? `nothing that could be read as a ${formatSize(size)} board`
		: 'no board';
	// How it ended after it had read the spare answers is no fault.
	if (readsOn && !outcome.hasIgnoredInput) return `printed ${noBoard}`;
	const misconduct = misconductOf(outcome);
	if (misconduct) return `${misconduct}, with ${noBoard}`;
	return outcome.hasIgnoredInput ? 'ended without reading the input' : `ended with ${noBoard}`;
}

/** The lines of a text, up to the last of its first 40 that is not a repeat. */
function linesBeforeRepeats(text: string): string[] {
	const lines = text.split('\n', 40);
	return lines.slice(0, lines.findLastIndex((line, at) => lines.indexOf(line) === at) + 1);
}

/** How many lines of output show what came of the last answer, and nothing of the spare ones. */
function countLinesToShow(reply: Reply): number {
	const {turn, boards, rest, output, readsOn} = reply;
	if (!readsOn) return Math.max(40, countLines(output) + 1);
	const squares = turn.walk.path.length;
	const next = boards[turn.broken ? squares : squares - 1];
	if (next && (turn.broken || reply.followed < squares)) return countLines(output, endOf(next));
	const start = rest.at + rest.text.search(/\S|$/);
	const perAnswer = linesBeforeRepeats(output.slice(start)).length;
	return countLines(output, start) - 1 + perAnswer * (next ? 1 : countPending(reply));
}

/** The program took nothing from this answer on, though it should have. */
function stoppedAt(
	name: KnightCase,
	why: string,
	{turns, turn, outcome}: Reply,
	misconduct = misconductOf(outcome),
): Parting {
	const given = `${after(turns.slice(0, -1))}you were given ${nameOf(turn.answer)}, which ${why}`;
	return {
		name,
		kind: misconduct ? 'misbehaved' : 'ended',
		sentence: `${given}, and ${misconduct ?? 'ended'}`,
	};
}

function atIllegal(rule: Rule, candidate: Candidate, reply: Reply): Parting | undefined {
	const {turns, turn, boards, right, readsOn} = reply;
	const [squares, way] = [turn.walk.path.length, wayOn(turn)];
	if (boards.length <= squares) {
		if (!readsOn) return stoppedAt(rule, WHY[rule], reply);
		// It is stuck in a loop, or it refuses all that follows. The output cannot tell which.
		return (
			way && {
				...stoppedAt(
					rule,
					WHY[rule],
					reply,
					`kept printing, but never took the legal ${nameOf(way)}`,
				),
				input: inputOf([...reply.answers, way]),
			}
		);
	}
	if (way && candidate.shows(boards, squares, way)) return undefined;
	return {
		name: rule,
		kind: 'accepted',
		sentence: `${after(turns.slice(0, -1))}you accepted ${nameOf(turn.answer)}, which ${WHY[rule]}`,
		expected: squares > 0 ? excerpt(right.boards.at(-1)) : ['no board'],
		got: excerpt(boards[squares]),
	};
}

function atUntaken(candidate: Candidate, reply: Reply): Parting {
	const {turns, turn, boards, right, rest, readsOn, outcome} = reply;
	const squares = turn.walk.path.length;
	const name = squares === 1 ? 'start' : 'legal';
	const expected = excerpt(right.boards.at(-1));
	if (!candidate.hasShownBoard) {
		const sentence = `${after(hasWarned(reply) ? turns.slice(0, -1) : turns)}you ${explainNoBoard(reply)}`;
		const kind = readsOn || outcome.ending.kind === 'exit' ? 'refused' : 'misbehaved';
		return {
			name,
			kind,
			sentence,
			expected,
			got: rest.text.trim() ? linesBeforeRepeats(rest.text).slice(0, 12) : [],
		};
	}
	if (readsOn || boards.length >= squares) {
		const lead = after(turns.slice(0, -1));
		const legal = `${nameOf(turn.answer)}, which is legal`;
		if (hasWarned(reply)) {
			const sentence = `${lead}you refused ${legal}`;
			return {name, kind: 'refused', sentence, expected, got: excerpt(boards[squares - 2])};
		}
		const next = boards[squares - 1];
		const what = next
			? 'your next board does not show it'
			: 'kept printing, but no new board could be read';
		const got = next ? excerpt(next) : linesBeforeRepeats(rest.text.trimStart()).slice(0, 12);
		return {
			name,
			kind: 'refused',
			sentence: `${lead}you were given ${legal}, and ${what}`,
			expected,
			got,
		};
	}
	if (outcome.ending.kind !== 'exit' || !isFinished(turn.walk) || /invalid/i.test(rest.text)) {
		return stoppedAt(name, 'is legal', reply);
	}
	return {
		name: 'board',
		kind: 'printed',
		sentence: `${after(turns)}you ended without the last board`,
	};
}

function atTaken(reply: Reply): Parting | undefined {
	const {turns, turn, boards, right, rest, outcome} = reply;
	const squares = turn.walk.path.length;
	const moves = legalMoves(turn.walk).map(move => nameOf(move));
	const misconduct = misconductOf(outcome);
	// A loop that tests for the end too late asks for just one move more.
	const isLate = moves.length === 0 && !misconduct && reply.asksAgain;
	const readsOn = reply.readsOn || isLate;
	if (readsOn ? moves.length > 0 : moves.length === 0 && !misconduct) return undefined;
	if (misconduct && (!readsOn || hasEnded(reply))) {
		return {name: 'finish', kind: 'misbehaved', sentence: `${after(turns)}you ${misconduct}`};
	}
	const what = readsOn
		? `no move is legal, but you ${reply.readsOn ? 'did not end' : 'asked for one more'}`
		: `you ended, though the knight can go to ${joinWithOr(moves)}`;
	return {
		name: 'finish',
		kind: readsOn ? 'went on' : 'ended',
		sentence: after(turns) + what,
		expected: excerpt(right.boards.at(-1), right.rest.text),
		got: excerpt(boards[squares - 1], (boards[squares]?.before ?? rest).text),
	};
}

/** It is taken that the program was right about the answers before the last. */
export function partingIn(candidate: Candidate, reply: Reply): Fault | undefined {
	const {answers, turn, followed, outcome} = reply;
	const parting = turn.broken
		? atIllegal(turn.broken, candidate, reply)
		: followed < turn.walk.path.length
			? atUntaken(candidate, reply)
			: atTaken(reply);
	const isCrash = parting?.kind === 'misbehaved' && outcome.ending.kind === 'crash';
	return parting && {...parting, answers, isCrash, lines: countLinesToShow(reply)};
}
