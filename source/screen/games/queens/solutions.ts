/**
 * The queens' Solutions view: families on a small board, and the latest solutions on a large one.
 */
import type {QueensEvent} from '../../../engine/queens/events.ts';
import {
	queensToColumns,
	type SolutionFamily,
	type SolutionEvent,
} from '../../../engine/queens/families.ts';
import type {SearchFrame} from '../../../engine/search/run.ts';
import {formatNumber, plural} from '../../../describe/words.ts';
import type {SolutionList} from '../search-views.ts';

export const latestSolution = ({finds}: SearchFrame<QueensEvent>): SolutionEvent | undefined =>
	finds.at(-1)?.event as SolutionEvent | undefined;

export const formatFamilyCount = (count: number): string =>
	`${formatNumber(count)} ${count === 1 ? 'family' : 'families'}`;

const isSymmetric = ({members}: SolutionFamily) => members < 8;

/** Adds up the families' members, to show why the total is not eight for each family. */
function summariseFamilies({families, number}: SolutionEvent): SolutionList['summary'] {
	const groups = [8, 7, 6, 5, 4, 3, 2, 1]
		.map(met => ({met, count: families.filter(family => family.met === met).length}))
		.filter(({count}) => count > 0);
	const sum = groups.map(({met, count}) => `${count}×${met}`).join(' + ');
	const words = groups
		.map(({met, count}) => `${formatFamilyCount(count)} with ${met} found`)
		.join(', ');
	const hasSymmetric = families.some(isSymmetric);
	const why = ' A family has fewer than 8 members if its solutions look the same when turned.';
	return {
		brief: `${sum} = ${plural(number, 'solution')}`,
		footnote: hasSymmetric ? '*same when turned' : undefined,
		sentence: `${plural(number, 'solution')}: ${words}.${hasSymmetric ? why : ''}`,
	};
}

function summariseCounts({number, familyCount}: SolutionEvent): SolutionList['summary'] {
	const families = familyCount > 0 ? ` in ${formatFamilyCount(familyCount)}` : '';
	const brief = `${plural(number, 'solution')}${families}`;
	return {brief, footnote: undefined, sentence: `${brief}.`};
}

export function listQueensSolutions(frame: SearchFrame<QueensEvent>): SolutionList {
	const latest = latestSolution(frame);
	if (latest?.family) {
		return {
			title: 'Families, with the copies found',
			figure: `Families: ${latest.familyCount}`,
			entries: latest.families.map(family => ({
				columns: family.columns,
				caption: `${family.met} of ${family.members}${isSymmetric(family) ? '*' : ''}`,
				description: `columns ${family.columns.join(' ')}`,
				isLatest: family === latest.family,
			})),
			summary: summariseFamilies(latest),
		};
	}
	return {
		title: latest ? 'Latest solutions' : 'Solutions',
		entries: frame.finds.map(({pieces, step, event}) => ({
			columns: queensToColumns(pieces),
			caption: `no. ${formatNumber((event as SolutionEvent).number)}`,
			description: `columns ${queensToColumns(pieces).join(' ')}`,
			isLatest: event === latest,
			step,
		})),
		summary: latest && summariseCounts(latest),
	};
}
