/** Puts a recording's finding at the head of a failed `solve` case. */
import {addSize, describeFinding} from '../../describe/findings.ts';
import {formatGrid} from '../../describe/grid.ts';
import {findingScene} from '../../describe/scenes/queens.ts';
import type {SquareMark} from '../../describe/scenes/scene.ts';
import type {Finding} from '../../engine/recording/finding.ts';
import type {Review} from '../../engine/recording/review.ts';
import {allSquares, includesSquare} from '../../engine/square.ts';
import type {CaseFailure} from '../results.ts';

const SIGNS: Partial<Record<SquareMark, {sign: string; meaning: string}>> = {
	crossed: {sign: '*', meaning: 'marks a line of attack'},
	supposed: {sign: '?', meaning: 'marks the square that got no queen'},
	lifted: {sign: '?', meaning: 'marks the queen that was lifted'},
};
const LIFT_MEANING = ' To lift a queen is to take it off the board.';
/** These say less than the case's own words do. */
const UNHELPFUL: ReadonlyArray<Finding['kind']> = ['too-long', 'unreadable'];

function drawFinding(size: number, finding: Finding): string[] {
	const scene = findingScene({size}, finding);
	const legend = new Set<string>();
	const cells = allSquares(size).flatMap(square => {
		if (includesSquare(finding.queens, square)) return [[square, 'Q'] as const];
		const marked = SIGNS[scene.at(square)?.mark ?? 'free'];
		if (!marked) return [];
		legend.add(`A ${marked.sign} ${marked.meaning}.`);
		return [[square, marked.sign] as const];
	});
	return cells.length > 0 ? [...formatGrid({size}, cells).split('\n'), ...legend] : [];
}

export function leadWithFinding(failure: CaseFailure, {recording, finding}: Review): CaseFailure {
	if (!finding || UNHELPFUL.includes(finding.kind)) return failure;
	const {size, source} = recording;
	const {sentence, cause} = describeFinding(finding, recording);
	if (finding.kind === 'elsewhere') {
		return {...failure, notes: [`${sentence} ${cause}`, ...(failure.notes ?? [])]};
	}
	const quoted = finding.line ? source!.lines[finding.line - 1]?.trim().slice(0, 100) : undefined;
	return {
		...failure,
		sentence: addSize(size, sentence),
		notes: [
			...drawFinding(size, finding),
			...(quoted ? [`${source!.name}:${finding.line}: ${quoted}`] : []),
			cause,
			`The result: ${failure.sentence}.`,
		],
		listing: [],
		advice: `Its search was recorded, and the report shows where that went wrong.${/lift/i.test(sentence + cause) ? LIFT_MEANING : ''}`,
		canBeWatched: true,
	};
}
