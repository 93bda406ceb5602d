import {PUZZLE_IDS} from '../../game/puzzles/index.ts';
import type {Saved} from '../../game/state/state.ts';
import type {Store} from '../../game/store.ts';

/** Counted from the first unsaved change, so that steady play cannot put a save off. */
const DELAY_MS = 150;

const isSame = (a: Saved, b: Saved): boolean =>
	a.mode === b.mode &&
	a.settings.theme === b.settings.theme &&
	a.settings.showFigures === b.settings.showFigures &&
	PUZZLE_IDS.every(id => a.puzzles[id].history === b.puzzles[id].history);

/** Saves soon after each change. Gives a function that saves what is outstanding at once. */
export function startAutosave(
	store: Store,
	loaded: Saved,
	save: (saved: Saved) => Promise<void>,
): () => Promise<void> {
	let written = loaded;
	let writing = Promise.resolve();
	let timer: NodeJS.Timeout | undefined;

	function flush(): Promise<void> {
		clearTimeout(timer);
		timer = undefined;
		writing = writing.then(async () => {
			if (isSame(store.state, written)) return;
			written = store.state;
			await save(written);
		});
		return writing;
	}

	store.observe(() => {
		if (!isSame(store.state, written)) timer ??= setTimeout(() => void flush(), DELAY_MS);
	});
	return flush;
}
