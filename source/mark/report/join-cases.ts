/** Joins the cases of a file that is missing or does not build, so that a report says so once. */
import type {CaseResult} from '../results.ts';

/** One entry of a report: a case, or cases that all have the same failure. */
export interface ReportEntry {
	/** Such as `class/move`, `class/*` or `every case`. */
	readonly name: string;
	readonly cases: readonly CaseResult[];
}

const haveOneFailure = ([first, ...others]: readonly CaseResult[]) =>
	first?.failure !== undefined &&
	first.failure.kind !== 'untested' &&
	others.length > 0 &&
	others.every(({failure}) => JSON.stringify(failure) === JSON.stringify(first.failure));

const findGroup = ({name}: CaseResult) => name.split('/')[0]!;

export function joinCases(results: readonly CaseResult[]): ReportEntry[] {
	if (haveOneFailure(results)) return [{name: 'every case', cases: results}];
	return [...new Set(results.map(findGroup))].flatMap(group => {
		const cases = results.filter(result => findGroup(result) === group);
		return haveOneFailure(cases)
			? [{name: `${group}/*`, cases}]
			: cases.map(one => ({name: one.name, cases: [one]}));
	});
}
