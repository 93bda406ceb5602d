/** The key bar, on the last line: the keys that work now. Clicking one is like pressing it. */
import {span} from '../puzzles/content.ts';
import {activeBindings, filterForPuzzle, type KeyBinding} from '../state/keys.ts';
import type {State} from '../state/state.ts';
import type {Link} from './links.ts';

const GAP = '  ';
const ARROWS: Record<string, string> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

/** In a label such as `[ ]` or `←→`, each character is a key of its own. */
function buildEntry({keys}: KeyBinding, label: string, action: string): Link[] {
	const [intent] = Object.values(keys);
	const parts = /^[a-z]{2}/.test(label) ? [label] : [...label];
	return [
		...parts.map(part => ({...span(part, 'accent'), intent: keys[ARROWS[part] ?? part] ?? intent})),
		{...span(` ${action}`, 'muted'), intent},
	];
}

/** As many entries as fit in `width`. */
export function keyBar(state: State, width: number): Link[] {
	const entries = filterForPuzzle(state, activeBindings(state)).flatMap(binding => {
		const entry = typeof binding.keyBar === 'function' ? binding.keyBar(state) : binding.keyBar;
		return entry ? {binding, label: entry[0], action: entry[1], rank: entry[2]} : [];
	});
	let room = width + GAP.length;
	const kept = entries
		.toSorted((a, b) => a.rank - b.rank)
		.filter(({label, action}) => (room -= label.length + 1 + action.length + GAP.length) >= 0);
	return entries
		.filter(entry => kept.includes(entry))
		.flatMap(({binding, label, action}) => [span(GAP), ...buildEntry(binding, label, action)])
		.slice(1);
}
