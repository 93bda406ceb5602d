/** What the screen says about the knight's searches. */
import type {KnightEvent} from '../../../engine/knight/events.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {formatNumber, plural} from '../../../describe/words.ts';
import type {PuzzleDisplay} from '../puzzle.ts';
import {span, type Span} from '../spans.ts';
import {outlookOf} from './outlook.ts';

export const knightWatcher = {
	headline: ({finds}) => `Longest: ${finds.at(-1)?.pieces.length ?? 0}`,
	leaves: ({solutions, deadEnds}) => `Walks: ${formatNumber(solutions + deadEnds)}`,
	conclusion({fixed}, {pieces}): Span[] {
		const from = fixed.length > 1 ? 'your position' : formatSquare(fixed[0]!);
		return [
			span(
				`The longest walk from ${from} has ${plural(pieces.length, 'square')}, and is on the board.`,
			),
		];
	},
	gallery: ({finds, solutions}) => ({
		title: finds.length < solutions ? 'Latest record walks' : 'Record walks',
		exhibits: finds.map(({pieces, step}, index) => ({
			caption: `step ${formatNumber(step)}`,
			description: `${plural(pieces.length, 'square')}, to ${formatSquare(pieces.at(-1)!)}`,
			isLatest: index === finds.length - 1,
			step,
		})),
	}),
	// A search that was stopped early cannot prove that its best walk is the longest. The coach may.
	race({size, fixed}, surveys, coach) {
		const isComplete = surveys.some(({finished}) => finished);
		const outlook = isComplete ? undefined : outlookOf({size, path: fixed}, coach);
		const longest = Math.max(outlook?.squares ?? 0, ...surveys.map(({last}) => last?.pieces ?? 0));
		const isProven = isComplete || longest === outlook?.upperBound;
		return {
			labels: [isProven ? 'longest walk' : 'best found', 'the proof'],
			answerIn: ({last}) => (last?.pieces === longest ? last : undefined),
			remark: longest
				? `The ${isProven ? 'longest walk' : 'best found'} has ${plural(longest, 'square')}.`
				: undefined,
		};
	},
} satisfies Partial<PuzzleDisplay<unknown, KnightEvent>>;
