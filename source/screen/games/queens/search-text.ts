/** What the screen says about the queens' searches. */
import type {QueensEvent} from '../../../engine/queens/events.ts';
import {formatNumber, formatSize, plural} from '../../../describe/words.ts';
import type {GameDisplay} from '../game.ts';
import {span} from '../content.ts';
import {formatFamilyCount, listQueensSolutions, latestSolution} from './solutions.ts';

export const queensSearchText = {
	headline: ({solutions}) => `Solutions: ${formatNumber(solutions)}`,
	// Only brute force fills a board that then fails.
	describeLeafCount: ({solutions, deadEnds}) =>
		deadEnds > 0 ? `Boards: ${formatNumber(deadEnds + solutions)}` : undefined,
	listSolutions: listQueensSolutions,
	solutionsRemark: 'A family is one solution with its turned and mirrored copies.',
	compare: () => ({
		goals: [
			{heading: 'To find one solution', columnHeading: 'find one'},
			{heading: 'To find all solutions', columnHeading: 'find all'},
		],
		findAnswer: ({first}) => first,
		explanations: [
			'Pruning skips a queen that leaves some row no safe square.',
			'Ordering fills the row with the fewest safe squares first.',
		],
	}),
	conclusion({size, holes, fixed}, frame) {
		const {solutions, deadEnds, events} = frame;
		const end = events.at(-1) as Extract<QueensEvent, {kind: 'end'}>;
		if (end.why === 'repaired') {
			return [span('Repair found a solution. It does not look for others.')];
		}
		if (end.why !== 'complete') {
			return [
				span('Repair gave up without a solution.', 'warn'),
				span('Only a full search can show that there is none.'),
			];
		}
		if (solutions > 0) {
			const among = deadEnds > 0 ? ` among ${plural(deadEnds + solutions, 'board')}` : '';
			const found = `${plural(solutions, 'solution')}${fixed.length > 0 ? ' with your queens' : ''}${among}`;
			if (solutions === 1) return [span(`${found}.`)];
			if (holes) return [span(`${found}.`), span('The last is on the board.')];
			const families = formatFamilyCount(latestSolution(frame)!.familyCount);
			return [
				span(`${found}, in ${families} of turned and mirrored copies.`),
				span('The last is on the board.'),
			];
		}
		return fixed.length > 0
			? [span('No solution keeps your queens: every way to fill the other rows fails.', 'warn')]
			: [span(`No solution exists on ${holes ? 'this board' : formatSize(size)}.`, 'warn')];
	},
} satisfies Partial<GameDisplay<unknown, QueensEvent>>;
