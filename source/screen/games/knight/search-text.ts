/** What the screen says about the knight's searches. */
import type {KnightEvent} from '../../../engine/knight/events.ts';
import {formatSquare} from '../../../engine/notation.ts';
import {formatNumber, plural} from '../../../describe/words.ts';
import type {GameDisplay} from '../game.ts';
import {span, type Span} from '../content.ts';
import {estimateLongest} from './estimate.ts';

export const knightSearchText = {
	// There is no longest walk until the first walk has ended.
	headline: ({finds, pieces}) =>
		finds.length > 0 ? `Longest: ${finds.at(-1)!.pieces.length}` : `Squares: ${pieces.length}`,
	solutionsRemark: undefined,
	describeLeafCount: ({solutions, deadEnds}) => `Walks: ${formatNumber(solutions + deadEnds)}`,
	conclusion({fixed}, {pieces}): Span[] {
		const from = fixed.length > 1 ? 'your position' : formatSquare(fixed[0]!);
		return [
			span(
				`The longest walk from ${from} has ${plural(pieces.length, 'square')}, and is on the board.`,
			),
		];
	},
	listSolutions: ({finds, solutions}) => ({
		title: finds.length < solutions ? 'The latest longer walks' : 'Each walk that was longer',
		entries: finds.map(({pieces, step}, index) => ({
			caption: `step ${formatNumber(step)}`,
			description: `${plural(pieces.length, 'square')}, to ${formatSquare(pieces.at(-1)!)}`,
			isLatest: index === finds.length - 1,
			step,
		})),
	}),
	// A search that was stopped early cannot prove that its best walk is the longest. The coach may.
	compare({fixed, ...board}, allStats, coach) {
		const isComplete = allStats.some(({finished}) => finished);
		const estimate = isComplete ? undefined : estimateLongest({...board, path: fixed}, coach);
		const longest = Math.max(
			estimate?.squares ?? 0,
			...allStats.map(({last}) => last?.pieces ?? 0),
		);
		const isProven = isComplete || longest === estimate?.upperBound;
		return {
			goals: [
				{
					heading: `To find the ${isProven ? 'longest walk' : 'best walk yet'}`,
					columnHeading: 'find it',
				},
				{heading: 'To be sure none is longer', columnHeading: 'be sure'},
			],
			findAnswer: ({last}) => (last?.pieces === longest ? last : undefined),
			summary: longest
				? `The ${isProven ? 'longest walk' : 'best walk yet'} has ${plural(longest, 'square')}.`
				: undefined,
			explanations: [
				'Pruning skips a move that cannot beat the longest walk.',
				'Ordering tries the move with the fewest moves onward first.',
			],
		};
	},
} satisfies Partial<GameDisplay<unknown, KnightEvent>>;
