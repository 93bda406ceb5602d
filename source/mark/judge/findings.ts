/**
 * What the runs of a knight program have shown. When one goes wrong, ever longer parts of its input
 * are tried, to find the answer at fault. That answer decides which case fails.
 */
import {leapFrom, LEAPS} from '../../engine/knight/leaps.ts';
import {legalMoves, type Walk} from '../../engine/knight/rules.ts';
import {allSquares, type Square} from '../../engine/square.ts';
import {RULES, shorterInputs, turnsOf, type Answer} from '../inputs/knight-entries.ts';
import {finished, situationsOfMove, upTo} from '../inputs/knight-games.ts';
import {blemishesIn} from './appearance.ts';
import {LOSES_INPUT} from '../run/outcome.ts';
import {countLines, endOf, isSameBoard} from './printed-boards.ts';
import {hasEnded, inputOf, wayOn, type Candidate, type Reply} from './student-program.ts';
import type {Failure, KnightCase} from '../cases.ts';
import {after, partingIn, type Fault} from './divergence.ts';

function blemishesOf(reply: Reply): Fault[] {
	const {turns, turn, right, followed} = reply;
	if (reply.output === right.output) return [];
	const isWhole = hasEnded(reply) && !reply.asksAgain && reply.outcome.ending.kind === 'exit';
	return blemishesIn(turn.walk.size, right, reply, followed, isWhole).map(blemish => {
		const end = turns.findIndex(({walk}) => walk.path.length > blemish.index) + 1;
		const sentence = after(turns.slice(0, blemish.name === 'board' ? end : 0)) + blemish.sentence;
		return {...blemish, kind: 'printed', answers: reply.answers.slice(0, end), sentence};
	});
}

interface Attempt {
	/** How many squares it took without trouble. */
	readonly squares: number;
	readonly fault: Fault | undefined;
	readonly hasHung: boolean;
}

export class Findings {
	readonly faults: Fault[] = [];
	/** The cases in which the program was seen to do something right. */
	readonly tested = new Set<KnightCase>();
	/** The games that it played to their last words. */
	readonly endings: Reply[] = [];
	/** The situations of the legal moves that it took, and of those that it did not. */
	readonly #moves = {taken: new Set<string>(), missed: new Set<string>()};
	readonly #candidate: Candidate;

	constructor(candidate: Candidate) {
		this.#candidate = candidate;
	}

	#has(name: KnightCase, kind?: Fault['kind']): boolean {
		return this.faults.some(fault => fault.name === name && fault.kind === (kind ?? fault.kind));
	}

	/** The situations in which it has missed a legal move, and never taken one. */
	get troubles(): Set<string> {
		const {taken, missed} = this.#moves;
		return new Set([...missed].filter(name => !taken.has(name)));
	}

	/** Runs the program on these answers, and notes all that this shows. */
	async attempt(answers: readonly Answer[]): Promise<Attempt> {
		const reply = await this.#candidate.replyTo(answers);
		const {turns, turn, followed, readsOn, outcome, rest} = reply;
		const isLost = followed < turn.walk.path.length;
		const fault = await this.#firstParting(reply);
		// A crash can lose the boards of moves that were taken.
		const beforeFault = turns[(fault?.answers.length ?? 0) - 2]?.walk.path.length ?? 0;
		const hasBroken = fault?.kind === 'misbehaved' && !hasEnded(reply);
		const squares = hasBroken ? beforeFault : Math.max(followed, beforeFault);
		this.faults.push(...(fault ? [fault] : []), ...blemishesOf(reply));

		for (const {broken, walk} of turns) {
			const isRefused = walk.path.length < followed || (!isLost && !fault && readsOn);
			if (broken && isRefused) this.tested.add(broken);
		}
		if (followed > 0) this.tested.add('board').add('wording').add('spacing');
		if (followed > 1) this.tested.add('legal');
		if (hasEnded(reply) || fault?.name === 'board') {
			this.tested.add('finish');
			// A crash may have come before the verdict.
			if (outcome.ending.kind !== 'crash' || rest.text.trim().includes('\n')) {
				this.endings.push(reply);
			}
		}
		for (const [step, square] of turn.walk.path.slice(0, squares + 1).entries()) {
			const situations = this.#moves[step < squares ? 'taken' : 'missed'];
			for (const name of situationsOfMove(upTo(turn.walk, step), square)) situations.add(name);
		}
		return {squares, fault, hasHung: outcome.ending.kind === 'hang'};
	}

	/** The boards only say where to start looking. */
	async #firstParting(reply: Reply): Promise<Fault | undefined> {
		const {answers, turns, turn, followed} = reply;
		const isLost = followed < turn.walk.path.length;
		const isProbed = turn.walk.path.length < answers.length;
		const first = isLost
			? turns.findIndex(({walk}) => walk.path.length >= followed) + 1
			: answers.length;
		for (let length = first; length <= answers.length; length++) {
			const fault = isLost
				? await this.#partingAt(answers.slice(0, length))
				: await this.#partingIn(reply);
			// It has played this game before, so if it ends now, that is for an answer that it refused.
			if (fault && !(isProbed && fault.name === 'finish' && fault.kind === 'ended')) return fault;
		}
		return undefined;
	}

	/** It may have stopped at a spare answer. If it can play on from the real ones, they are not at fault. */
	async #partingIn(reply: Reply): Promise<Fault | undefined> {
		const fault = partingIn(this.#candidate, reply);
		if (fault?.kind === 'accepted' && (await this.#hasTakenSpare(reply))) return undefined;
		const hasStopped = fault?.kind === 'misbehaved' || fault?.kind === 'ended';
		if (!hasStopped || this.endings.length === 0) return fault;
		const {walk} = reply.turn;
		const moves = finished(walk, {seed: 0}).path.slice(walk.path.length);
		if (moves.length === 0) return fault;
		const longer = await this.#candidate.replyTo([...reply.answers, ...moves]);
		return hasEnded(longer) && longer.outcome.ending.kind === 'exit' ? undefined : fault;
	}

	/** Whether the new board, however oddly it is drawn, is its board for the legal spare answer. */
	async #hasTakenSpare({turn, boards}: Reply): Promise<boolean> {
		const {path} = turn.walk;
		const way = wayOn(turn);
		if (!way) return false;
		const plain = await this.#candidate.replyTo([...path, way]);
		return isSameBoard(boards[path.length]!, plain.boards[path.length]);
	}

	/** For a program that did not take these moves: whether it takes them when they are typed. */
	async losesInput(answers: readonly Answer[]): Promise<Failure | undefined> {
		const typed = await this.#candidate.replyTo(answers, true);
		if (typed.followed < answers.length) return undefined;
		return {
			...LOSES_INPUT,
			input: inputOf(answers),
			lines: countLines(typed.output, endOf(typed.boards[answers.length - 1]!)),
		};
	}

	async #partingAt(answers: readonly Answer[]): Promise<Fault | undefined> {
		const reply = await this.#candidate.replyTo(answers);
		const fault = await this.#partingIn(reply);
		if (!fault && reply.turn.broken) this.tested.add(reply.turn.broken);
		return fault;
	}

	/** The fault of this case with the shortest input, unless other cases' faults explain them all. */
	async faultOf(name: KnightCase): Promise<Fault | undefined> {
		const faults = this.faults.filter(fault => fault.name === name);
		for (const fault of faults.sort((a, b) => a.answers.length - b.answers.length)) {
			if (!(await this.#followsFromAnother(fault))) return this.#shortened(fault);
		}
		return undefined;
	}

	async #followsFromAnother({name, kind, answers}: Fault): Promise<boolean> {
		const turns = turnsOf(this.#candidate.size, answers);
		const {walk, broken} = turns.at(-1)!;

		// It goes by the direction of a leap that it refused, so it misses the moves that follow.
		if (
			turns.some(turn => turn.broken) &&
			name !== 'turn-back' &&
			['refused', 'ended'].includes(kind)
		) {
			return this.#has('turn-back', 'accepted');
		}
		// A crash in the middle of a game is one fault, wherever the output happens to stop.
		if (kind === 'misbehaved' && !broken && name !== 'finish') {
			return this.#has('finish', kind) || (name === 'start' && this.#has('legal', kind));
		}
		if (name !== 'finish') return false;
		if (kind === 'went on') return RULES.some(rule => this.#has(rule)) && this.#hasWayOn(walk);
		// It ends because it would refuse the moves that are left.
		const isTaken = (move: Square) =>
			situationsOfMove(walk, move).every(name => this.#moves.taken.has(name));
		return kind === 'ended' && this.#has('legal') && !legalMoves(walk).some(isTaken);
	}

	/** Whether it waits at the end of this game for a move that it wrongly allows. */
	async #hasWayOn({size, path}: Walk): Promise<boolean> {
		const squares = [...LEAPS.map(leap => leapFrom(path.at(-1)!, leap)), ...allSquares(size)];
		const {boards, outcome} = await this.#candidate.replyTo([...path, ...squares]);
		return boards.length > path.length || outcome.ending.kind === 'crash';
	}

	async #shortened(fault: Fault): Promise<Fault> {
		if (fault.name === 'verdict') return fault;
		for (const answers of shorterInputs(this.#candidate.size, fault.answers)) {
			const reply = await this.#candidate.replyTo(answers);
			const same = [await this.#partingIn(reply), ...blemishesOf(reply)].find(
				other => other?.name === fault.name && other.kind === fault.kind,
			);
			const isFirst = async () =>
				answers.length === 1 || !(await this.#partingAt(answers.slice(0, -1)));
			if (same && (await isFirst())) return same;
		}
		return fault;
	}
}
