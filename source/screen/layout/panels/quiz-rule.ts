/** The rule that the quiz ("Your turn" on screen) marks by. Every view shows it. */
import {wrap} from '../../../describe/words.ts';
import {listRuleNotes} from '../quiz-order.ts';
import {span} from '../../games/content.ts';
import type {State, WatchedSearch} from '../../state/state.ts';
import type {Panel} from './panel.ts';

export function quizRulePanel(state: State, watch: WatchedSearch): Panel | undefined {
	if (!watch.quiz) return undefined;
	const {rule} = watch.search.algorithm;
	const notes = listRuleNotes(state, watch);
	const layOut = (width: number) => [
		...wrap(rule, width).map(line => [span(line)]),
		...notes.flatMap(note => wrap(note, width)).map(line => [span(line, 'muted')]),
	];
	return {
		title: 'Rule',
		needs: ({width}) => wrap(rule, width).length,
		wants: ({width}) => layOut(width).length,
		body: ({width, height}) => ({lines: layOut(width).slice(0, height)}),
		sentences: () => [`Rule: ${rule}`],
	};
}
