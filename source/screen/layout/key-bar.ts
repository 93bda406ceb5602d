/** The key bar, on the last line: the keys that work now. Clicking one is like pressing it. */
import {span} from '../puzzles/spans.ts';
import {activeBindings, listed, type Binding} from '../state/keys.ts';
import type {State} from '../state/state.ts';
import type {Link} from './links.ts';

const GAP = '  ';
const ARROWS: Record<string, string> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

/** In a label such as `[ ]` or `←→`, each character is a key of its own. */
function linksOf({keys}: Binding, label: string, action: string): Link[] {
	const [intent] = Object.values(keys);
	const parts = /^[a-z]{2}/.test(label) ? [label] : [...label];
	return [
		...parts.map(part => ({...span(part, 'accent'), intent: keys[ARROWS[part] ?? part] ?? intent})),
		{...span(` ${action}`, 'muted'), intent},
	];
}

/** As many entries as fit in `width`. */
export function keyBar(state: State, width: number): Link[] {
	const hints = listed(state, activeBindings(state)).flatMap(binding => {
		const hint = typeof binding.hint === 'function' ? binding.hint(state) : binding.hint;
		return hint ? {binding, label: hint[0], action: hint[1], rank: hint[2]} : [];
	});
	let room = width + GAP.length;
	const kept = hints
		.toSorted((a, b) => a.rank - b.rank)
		.filter(({label, action}) => (room -= label.length + 1 + action.length + GAP.length) >= 0);
	return hints
		.filter(hint => kept.includes(hint))
		.flatMap(({binding, label, action}) => [span(GAP), ...linksOf(binding, label, action)])
		.slice(1);
}
