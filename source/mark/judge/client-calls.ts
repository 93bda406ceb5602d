/** Finds the first fault in the calls that a knight's client made during one game. */
import {formatWalkBoard} from '../../describe/walk-board.ts';
import {joinWithOr} from '../../describe/words.ts';
import {legalMoves} from '../../engine/knight/rules.ts';
import {sameSquare, type Square} from '../../engine/square.ts';
import type {CaseFailure} from '../results.ts';
import {formatEntry} from '../inputs/knight-entries.ts';
import {cutWalk} from '../inputs/knight-games.ts';
import type {Allowances} from '../inputs/knight-scripts.ts';
import {readChannel} from '../run/channel.ts';
import {describeFailure, findFailureKind} from '../run/outcome.ts';
import {WHY_ILLEGAL} from './divergence.ts';
import {describeHistory} from './excerpts.ts';
import {asksAtDeadStart, type KnightRun} from './student-program.ts';

export interface ClientFault extends CaseFailure {
	readonly name: 'start' | 'moves' | 'finish';
	/** How many squares of the game were passed on before the fault. */
	readonly squares: number;
	/** What would make up for it. */
	readonly allowance?: keyof Allowances;
	readonly isAfterProbe?: boolean;
}

/** In the order of `Call`, in build/cpp/knight-stand-in.cpp. */
const CALL_NAMES = ['KnightsPath', 'print', 'isValid', 'move'] as const;

interface LoggedCall extends Square {
	readonly name: (typeof CALL_NAMES)[number] | undefined;
	/** The object's steps at the time. */
	readonly step: number;
	readonly result: boolean;
}

const readLog = ({outcome}: KnightRun): LoggedCall[] =>
	readChannel(outcome).map(([name = 0, step = 0, row = 0, col = 0, result]) => ({
		name: CALL_NAMES[name],
		step,
		row,
		col,
		result: result === 1,
	}));

const formatCall = (name: string | undefined, {row, col}: Square) => `${name}(${row}, ${col})`;

/** The fault of a client that did not pass on this square of the game. `calls` are those it made in its place. */
function describeMissedSquare(
	run: KnightRun,
	squares: number,
	calls: readonly LoggedCall[],
): ClientFault {
	const {ruled, last, outcome, keepsReading} = run;
	const square = last.walk.path[squares]!;
	const given = ruled.findIndex(({walk}) => walk.path.length > squares);
	const first = ruled.findLastIndex(({broken}, at) => at < given && !broken) + 1;
	const probes = ruled.slice(first, given);
	const isAfterProbe = probes.length > 0;
	const name = squares === 0 ? 'start' : 'moves';
	const rightCall = formatCall(squares === 0 ? 'KnightsPath' : 'move', square);

	const why = probes.length === 1 ? `, which ${WHY_ILLEGAL[probes[0]!.broken!]},` : '';
	const refused = isAfterProbe
		? `${probes.map(({entry}) => formatEntry(entry)).join(' ')}${why} and then `
		: '';
	const lead = `${describeHistory(ruled.slice(0, first))}you were given ${refused}${formatEntry(square)}`;
	// After a probe, a call that was refused is no fault.
	const wrong =
		squares === 0
			? calls.at(-1)
			: calls.find(call =>
					isAfterProbe ? call.name === 'move' && call.result : call.name === 'move',
				);
	const asked = isAfterProbe || calls.some(call => sameSquare(call, square)) ? undefined : calls[0];
	const other = wrong ?? asked;
	if (other) {
		const sentence = `${lead}, and called ${formatCall(other.name, other)}, not ${rightCall}`;
		return {
			name,
			squares,
			isAfterProbe,
			sentence,
			allowance: squares === 0 ? 'ignoresStart' : 'ignoresMoves',
		};
	}
	// The spare entries may be what made it print so much, so that is not reported.
	const what = keepsReading ? 'did not take it' : (describeFailure(outcome) ?? 'ended');
	if (what === 'ended' && squares > 1 && !isAfterProbe) {
		const walk = cutWalk(last.walk, squares);
		const moves = joinWithOr(legalMoves(walk).map(move => formatEntry(move)));
		const sentence = `${describeHistory(ruled.slice(0, first))}you ended, though the knight can go to ${moves}`;
		return {name: 'finish', squares, sentence, listing: formatWalkBoard(walk).split('\n')};
	}
	return {
		name,
		squares,
		isAfterProbe,
		kind: keepsReading ? undefined : findFailureKind(outcome),
		sentence: `${lead}, and ${what}: there was no call of ${rightCall}`,
	};
}

function findFinishFault(run: KnightRun, lateMove?: LoggedCall): ClientFault | undefined {
	if (asksAtDeadStart(run)) return undefined;
	const {ruled, last, outcome, keepsReading, asksAgain} = run;
	const fault = {
		name: 'finish',
		squares: last.walk.path.length,
		listing: formatWalkBoard(last.walk).split('\n'),
	} as const;
	const lead = `${describeHistory(ruled)}no move is legal`;
	if (asksAgain) return {...fault, sentence: `${lead}, but you asked for another`};
	// A prompt in other words is not recognised, and at the start it costs nothing.
	if (lateMove && fault.squares > 1) {
		return {...fault, sentence: `${lead}, but you called ${formatCall('move', lateMove)}`};
	}
	if (keepsReading) return {...fault, sentence: `${lead}, but you did not end`};
	const badEnding = describeFailure(outcome);
	return badEnding
		? {...fault, kind: findFailureKind(outcome), sentence: `${lead}, and you ${badEnding}`}
		: undefined;
}

/** The fault of a client that makes the move to this step's square again, though it was given it once. */
function findRepeatedMove(
	run: KnightRun,
	log: readonly LoggedCall[],
	step: number,
): ClientFault | undefined {
	const {ruled, spare, last} = run;
	const moves = log.filter(({name}) => name === 'move');
	const made = moves.findIndex(call => call.step === step - 1 && call.result);
	const again = made < 0 ? undefined : moves[made + 1];
	if (!again || !sameSquare(again, moves[made]!)) return undefined;
	const given = ruled.findIndex(({walk}) => walk.path.length > step);
	const square = last.walk.path[step]!;
	const later = [...ruled.slice(given + 1).map(({entry}) => entry), spare];
	if (later.some(entry => sameSquare(entry, square))) return undefined;
	return {
		name: 'moves',
		squares: step,
		allowance: 'ignoresRepeats',
		sentence: `${describeHistory(ruled.slice(0, given))}you were given ${formatEntry(square)}, and called ${formatCall('move', again)} twice for that one entry`,
		advice:
			'In walk.cpp, read each entry, call move once for it, and keep what it returns. A second call is refused, since the knight is already there.',
	};
}

export function findClientFault(
	run: KnightRun,
	{ignoresMoves, printsItself}: Allowances,
): ClientFault | undefined {
	const {ruled, last} = run;
	const {path} = last.walk;
	const log = readLog(run);
	// A client may make an object that it never uses, before it knows the start.
	const firstUse = log.findIndex(({name}) => name !== 'KnightsPath');
	const made = firstUse < 0 ? log : log.slice(0, firstUse);
	if (!made.at(-1)?.result) return describeMissedSquare(run, 0, made);

	const steps = path.map(() => [] as LoggedCall[]);
	for (const call of log.slice(made.length)) steps[call.step]?.push(call);
	for (const [step, calls] of steps.entries()) {
		const repeat = findRepeatedMove(run, log, step);
		if (repeat) return repeat;
		const next = path[step + 1];
		const moves = calls.filter(({name}) => name === 'move');
		const hasCrashed = calls.length === 0 && describeFailure(run.outcome) && !run.keepsReading;
		if (!printsItself && !hasCrashed && !calls.some(({name}) => name === 'print')) {
			const history = describeHistory(
				ruled.slice(0, ruled.findIndex(({walk}) => walk.path.length > step) + 1),
			);
			return {
				name: 'moves',
				squares: step + 1,
				allowance: 'printsItself',
				sentence: `${history}you did not call print()`,
			};
		}
		if (!next) return findFinishFault(run, moves[0]);
		const hasProbes = ruled.some(({broken, walk}) => broken && walk.path.length === step + 1);
		const move = hasProbes ? moves.find(({result}) => result) : moves[0];
		if (!move || !(ignoresMoves || sameSquare(move, next))) {
			return describeMissedSquare(
				run,
				step + 1,
				// When the input stops short, the spare entries are the knight's own square.
				calls.filter(call => call.name !== 'print' && !sameSquare(call, path[step]!)),
			);
		}
	}
	return undefined;
}
