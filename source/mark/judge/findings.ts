/**
 * Collects the faults of a knight program over many runs. When a run goes wrong, longer and longer
 * parts of its input are played again to find the entry at fault. That entry decides the case.
 */
import {leapFrom, LEAPS} from '../../engine/knight/leaps.ts';
import {legalMoves, type Walk} from '../../engine/knight/rules.ts';
import {allSquares, type Square} from '../../engine/square.ts';
import {
	RULES,
	formatInput,
	listShorterInputs,
	applyRules,
	type Entry,
} from '../inputs/knight-entries.ts';
import {playToEnd, listMoveSituations, cutWalk} from '../inputs/knight-games.ts';
import {findFormatErrors} from './appearance.ts';
import {hasExited, LOSES_INPUT} from '../run/outcome.ts';
import {countLines, boardEnd, isSameBoard} from './printed-boards.ts';
import {findStrayWords} from './stray-words.ts';
import {
	asksAtDeadStart,
	crashedBeforeVerdict,
	describeDeadStart,
	findOtherMove,
	hasEnded,
	type KnightRun,
	type StudentProgram,
} from './student-program.ts';
import type {KnightCase} from '../cases.ts';
import type {CaseFailure} from '../results.ts';
import {findDivergence, type KnightFault} from './divergence.ts';
import {describeHistory} from './excerpts.ts';

export function findFormatFaults(run: KnightRun): KnightFault[] {
	const {ruled, last, right, squaresShown} = run;
	if (run.output === right.output) return [];
	const hasFinished =
		run.outcome.ending.kind === 'exit' ||
		(hasExited(run.outcome) && !run.keepsReading && !crashedBeforeVerdict(run));
	const isWhole = hasEnded(run) && !run.asksAgain && hasFinished;
	return findFormatErrors(last.walk.size, right, run, squaresShown, isWhole).map(error => {
		const end = ruled.findIndex(({walk}) => walk.path.length > error.index) + 1;
		const sentence =
			describeHistory(ruled.slice(0, error.name === 'board' ? end : 0)) + error.sentence;
		return {...error, deed: 'printed', entries: run.entries.slice(0, end), sentence};
	});
}

interface GameProgress {
	/** How many squares the program played without a fault. */
	readonly squares: number;
	readonly fault: KnightFault | undefined;
	readonly hasHung: boolean;
}

export class Findings {
	readonly faults: KnightFault[] = [];
	/** The cases in which the program was seen to do something right. */
	readonly tested = new Set<KnightCase>();
	/** The runs in which the program played a game to its end. */
	readonly endings: KnightRun[] = [];
	deadStartRemark: string | undefined;
	/** The most squares that its boards have shown in one game. */
	mostSquaresShown = 0;
	/** This counts only if the wording has no other fault, since those are shown beside the right words. */
	#strayWords: KnightFault | undefined;
	/** The situations of the legal moves that it took, and of those that it did not. */
	readonly #moves = {taken: new Set<string>(), missed: new Set<string>()};
	readonly #program: StudentProgram;

	constructor(program: StudentProgram) {
		this.#program = program;
	}

	#has(name: KnightCase, deed?: KnightFault['deed']): boolean {
		return this.faults.some(fault => fault.name === name && fault.deed === (deed ?? fault.deed));
	}

	/** The situations in which it has missed a legal move, and never taken one. */
	get troubleSituations(): Set<string> {
		const {taken, missed} = this.#moves;
		return new Set([...missed].filter(name => !taken.has(name)));
	}

	/** Runs the program on these entries, and notes all that this shows. */
	async playAndRecord(entries: readonly Entry[]): Promise<GameProgress> {
		const run = await this.#program.play(entries);
		const {ruled, last, squaresShown, keepsReading, outcome} = run;
		const isBoardMissing = squaresShown < last.walk.path.length;
		const fault = await this.#findFirstFault(run);
		// A crash can lose the boards of moves that were taken.
		const beforeFault = ruled[(fault?.entries.length ?? 0) - 2]?.walk.path.length ?? 0;
		const hasStoppedEarly = fault?.deed === 'misbehaved' && !hasEnded(run);
		const squares = hasStoppedEarly ? beforeFault : Math.max(squaresShown, beforeFault);
		this.faults.push(...(fault ? [fault] : []), ...findFormatFaults(run));

		for (const {broken, walk} of ruled) {
			const isRefused =
				walk.path.length < squaresShown || (!isBoardMissing && !fault && keepsReading);
			if (broken && isRefused) this.tested.add(broken);
		}
		if (this.#program.hasShownBoard) this.#strayWords ??= findStrayWords(run);
		this.mostSquaresShown = Math.max(this.mostSquaresShown, squaresShown);
		if (asksAtDeadStart(run)) this.deadStartRemark ??= describeDeadStart(run);
		if (squaresShown > 0) this.tested.add('wording').add('spacing');
		if (squaresShown > 1) this.tested.add('legal');
		if (hasEnded(run) || fault?.name === 'board') {
			this.tested.add('finish');
			if (!crashedBeforeVerdict(run)) this.endings.push(run);
		}
		for (const [step, square] of last.walk.path.slice(0, squares + 1).entries()) {
			const situations = this.#moves[step < squares ? 'taken' : 'missed'];
			for (const name of listMoveSituations(cutWalk(last.walk, step), square)) situations.add(name);
		}
		return {squares, fault, hasHung: outcome.ending.kind === 'hang'};
	}

	/** Plays longer and longer parts of the input, starting where the printed boards go wrong. */
	async #findFirstFault(run: KnightRun): Promise<KnightFault | undefined> {
		const {entries, ruled, last, squaresShown} = run;
		const isBoardMissing = squaresShown < last.walk.path.length;
		const isProbed = last.walk.path.length < entries.length;
		const first = isBoardMissing
			? ruled.findIndex(({walk}) => walk.path.length >= squaresShown) + 1
			: entries.length;
		for (let length = first; length <= entries.length; length++) {
			const fault = isBoardMissing
				? await this.#checkEntries(entries.slice(0, length))
				: await this.#findDivergence(run);
			// The program has played this game before, so if it ends early now, a probe is the cause.
			if (fault && !(isProbed && fault.name === 'finish' && fault.deed === 'ended')) return fault;
		}
		return undefined;
	}

	/** Like `findDivergence`, but runs the program again to check that a spare entry is not the cause. */
	async #findDivergence(run: KnightRun): Promise<KnightFault | undefined> {
		const fault = findDivergence(this.#program, run);
		if (fault?.deed === 'accepted' && (await this.#hasTakenSpare(run))) return undefined;
		const hasStopped = fault?.deed === 'misbehaved' || fault?.deed === 'ended';
		if (!hasStopped || this.endings.length === 0) return fault;
		const {walk} = run.last;
		const moves = playToEnd(walk, {seed: 0}).path.slice(walk.path.length);
		if (moves.length === 0) return fault;
		const longer = await this.#program.play([...run.entries, ...moves]);
		return hasEnded(longer) && longer.outcome.ending.kind === 'exit' ? undefined : fault;
	}

	/** Whether the new board, however oddly it is drawn, is its board for the legal spare entry. */
	async #hasTakenSpare({last, boards}: KnightRun): Promise<boolean> {
		const {path} = last.walk;
		const way = findOtherMove(last);
		if (!way) return false;
		const plain = await this.#program.play([...path, way]);
		return isSameBoard(boards[path.length]!, plain.boards[path.length]);
	}

	/** The failure of a program that takes these moves only when they are typed slowly. */
	async losesInput(entries: readonly Entry[]): Promise<CaseFailure | undefined> {
		const piped = await this.#program.play(entries);
		if (piped.squaresShown === entries.length) return undefined;
		const typed = await this.#program.play(entries, true);
		if (typed.squaresShown < entries.length) return undefined;
		return {
			...LOSES_INPUT,
			input: formatInput(entries),
			lines: countLines(typed.output, boardEnd(typed.boards[entries.length - 1]!)),
		};
	}

	async #checkEntries(entries: readonly Entry[]): Promise<KnightFault | undefined> {
		const run = await this.#program.play(entries);
		const fault = await this.#findDivergence(run);
		if (!fault && run.last.broken) this.tested.add(run.last.broken);
		return fault;
	}

	/** Finds the case's fault with the shortest input. Faults that another case explains do not count. */
	async findBestFault(name: KnightCase): Promise<KnightFault | undefined> {
		const faults = this.faults.filter(fault => fault.name === name);
		for (const fault of faults.sort((a, b) => a.entries.length - b.entries.length)) {
			if (!(await this.#followsFromAnother(fault))) return this.#shorten(fault);
		}
		return name === 'wording' ? this.#strayWords : undefined;
	}

	async #followsFromAnother({name, deed, entries}: KnightFault): Promise<boolean> {
		const ruled = applyRules(this.#program.size, entries);
		const {walk, broken} = ruled.at(-1)!;

		// The program remembers the direction of a leap that it refused, so it refuses later moves.
		if (
			ruled.some(({broken}) => broken) &&
			name !== 'turn-back' &&
			['refused', 'ended'].includes(deed)
		) {
			return this.#has('turn-back', 'accepted');
		}
		// A crash in the middle of a game is one fault, wherever the output happens to stop.
		if (deed === 'misbehaved' && !broken && name !== 'finish') {
			return this.#has('finish', deed) || (name === 'start' && this.#has('legal', deed));
		}
		if (name !== 'finish') return false;
		if (deed === 'went on') {
			return RULES.some(rule => this.#has(rule)) && this.#takesIllegalMove(walk);
		}
		// The program ends because it would refuse the moves that are left.
		const isTaken = (move: Square) =>
			listMoveSituations(walk, move).every(name => this.#moves.taken.has(name));
		return deed === 'ended' && this.#has('legal') && !legalMoves(walk).some(isTaken);
	}

	/** Whether the program waits at the end of this game for a move that it wrongly allows. */
	async #takesIllegalMove({size, path}: Walk): Promise<boolean> {
		const squares = [...LEAPS.map(leap => leapFrom(path.at(-1)!, leap)), ...allSquares(size)];
		const {boards, outcome} = await this.#program.play([...path, ...squares]);
		return boards.length > path.length || outcome.ending.kind === 'crash';
	}

	/** Finds the shortest input that shows the same fault. */
	async #shorten(fault: KnightFault): Promise<KnightFault> {
		if (fault.name === 'verdict') return fault;
		for (const entries of listShorterInputs(this.#program.size, fault.entries)) {
			const run = await this.#program.play(entries);
			const same = [await this.#findDivergence(run), ...findFormatFaults(run)].find(
				other => other?.name === fault.name && other.deed === fault.deed,
			);
			const isFirst = async () =>
				entries.length === 1 || !(await this.#checkEntries(entries.slice(0, -1)));
			if (same && (await isFirst())) return same;
		}
		return fault;
	}
}
