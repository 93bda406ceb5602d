/** What `trace`, `draw` and the library need to know of each puzzle to search it. */
import {ALGORITHMS} from '../../engine/algorithms.ts';
import {DEFAULT_KNIGHT_SIZE, extendWalk} from '../../engine/knight/rules.ts';
import {attackingPairs, DEFAULT_QUEENS_SIZE} from '../../engine/queens/rules.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {
	Algorithm,
	Problem,
	Search as BareSearch,
	SearchEvent,
} from '../../engine/search/search.ts';
import {explainAttack, explainRefusal} from '../reasons.ts';
import {narrateKnight, narrateQueens} from '../steps.ts';
import {formatSize, plural} from '../words.ts';

export const SUBJECT_NAMES = ['queens', 'knight'] as const;
export type SubjectName = (typeof SUBJECT_NAMES)[number];

export interface Subject {
	readonly name: SubjectName;
	readonly algorithms: readonly Algorithm[];
	readonly defaultSize: number;
	/** The flag, or the option, that gives its position. */
	readonly positionName: 'place' | 'moves';
	/** What to search from a position, or why nothing can be. */
	problem(position: Problem): Result<Problem, string>;
	narrate(event: SearchEvent): string;
	title(size: number): string;
	/** What a `solution` event reports, as a noun that can be counted. */
	readonly solutionName: string;
}

export interface Search extends BareSearch {
	readonly subject: Subject;
}

export const SUBJECTS: Record<SubjectName, Subject> = {
	queens: {
		name: 'queens',
		algorithms: ALGORITHMS.queens,
		defaultSize: DEFAULT_QUEENS_SIZE,
		positionName: 'place',
		problem(position) {
			const [attack] = attackingPairs(position.fixed);
			return attack
				? refuse(`${explainAttack(attack)}, so no search can keep both: leave one out`)
				: accept(position);
		},
		narrate: narrateQueens,
		title: size => plural(size, 'queen'),
		solutionName: 'solution',
	},
	knight: {
		name: 'knight',
		algorithms: ALGORITHMS.knight,
		defaultSize: DEFAULT_KNIGHT_SIZE,
		positionName: 'moves',
		problem({size, fixed}) {
			const walk = extendWalk({size, path: []}, fixed.length > 0 ? fixed : [{row: 0, col: 0}]);
			return walk.ok ? accept({size, fixed: walk.value.path}) : refuse(explainRefusal(walk.reason));
		},
		narrate: narrateKnight,
		title: size => `The knight's walk on ${formatSize(size)}`,
		solutionName: 'record walk',
	},
};
