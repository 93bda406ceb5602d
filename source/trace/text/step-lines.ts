/** A search as a record for each step, and each record as a line. */
import {formatSquare} from '../../engine/notation.ts';
import type {EventKind} from '../../engine/search/search.ts';
import {EVENT_GLYPHS} from '../../describe/steps.ts';
import type {GameSearch} from '../../describe/solvers.ts';

export interface TraceStep {
	/** Counted from 1, as on the screen. */
	readonly step: number;
	readonly event: EventKind;
	/** A name like `'A0'`, or `null` for an event that is about the whole board. */
	readonly square: string | null;
	/** How many pieces are on the board afterwards. */
	readonly depth: number;
	/** The step in the words of the screen's log. */
	readonly text: string;
}

export function* traceSteps({solver, algorithm, problem}: GameSearch): Generator<TraceStep, void> {
	const state = algorithm.start(problem);
	for (let step = 1; ; step++) {
		const event = algorithm.step(state);
		yield {
			step,
			event: event.kind,
			square: event.square ? formatSquare(event.square) : null,
			depth: state.pieces.length,
			text: solver.describeEvent(event),
		};
		if (event.kind === 'end') return;
	}
}

/** The width is fixed, so that a short trace is exactly the start of a longer one. */
const NUMBER_WIDTH = 6;

export const INDENT = '  ';

/** One line of the text format, indented by the number of pieces that the search has added. */
export function formatStep({step, event, depth, text}: TraceStep, {problem}: GameSearch): string {
	const indent = INDENT.repeat(depth - problem.fixed.length);
	return `${String(step).padStart(NUMBER_WIDTH)}  ${indent}${EVENT_GLYPHS[event]} ${text}`;
}
