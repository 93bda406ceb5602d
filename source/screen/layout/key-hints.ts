/**
 * Key hints. A key is shown beside the thing that it changes, and the key bar on the last line has
 * the keys of the present job. Clicking a hint is like pressing its key.
 */
import {span} from '../games/content.ts';
import {activeBindings, filterForGame, findBoundIntent} from '../state/active-keys.ts';
import type {KeyBinding} from '../state/keys.ts';
import type {State} from '../state/state.ts';
import type {Link} from './links.ts';

const GAP = '  ';
const KEY_NAMES: Record<string, string> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

/** A key drawn as a key cap, so that it is not read as a word. It is blank where the key does nothing. */
export function keyHint(state: State, key: string): Link {
	const intent = findBoundIntent(state, key);
	return intent ? {...span(key, 'muted'), inverse: true, intent} : span(' '.repeat(key.length));
}

/** In a label such as `←→`, each character is a key of its own. */
function buildEntry({keys}: KeyBinding, label: string, action: string): Link[] {
	const intent = keys[label] ?? Object.values(keys)[0];
	const parts = /^[a-z]{2}/.test(label) ? [label] : [...label];
	return [
		...parts.map(part => ({
			...span(part, 'accent'),
			intent: keys[KEY_NAMES[part] ?? part] ?? intent,
		})),
		{...span(` ${action}`, 'muted'), intent},
	];
}

/** The key bar, with as many entries as fit in `width`. */
export function keyBar(state: State, width: number): Link[] {
	const entries = filterForGame(state, activeBindings(state)).flatMap(binding => {
		const entry = typeof binding.keyBar === 'function' ? binding.keyBar(state) : binding.keyBar;
		const isOffered = entry && (binding.isUseful?.(state) ?? true);
		return isOffered ? {binding, label: entry[0], action: entry[1], dropOrder: entry[2]} : [];
	});
	let room = width + GAP.length;
	const kept = entries
		.toSorted((a, b) => a.dropOrder - b.dropOrder)
		.filter(({label, action}) => (room -= label.length + 1 + action.length + GAP.length) >= 0);
	return entries
		.filter(entry => kept.includes(entry))
		.flatMap(({binding, label, action}) => [span(GAP), ...buildEntry(binding, label, action)])
		.slice(1);
}
