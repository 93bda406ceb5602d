import {savedPart} from '../state/scratch.ts';
import {NOTHING_SAVED, type SavedState} from '../state/state.ts';
import type {Store} from '../store.ts';

/** The delay starts at the first unsaved change, so that steady play cannot postpone a save. */
const DELAY_MS = 150;

const PARTS = Object.keys(NOTHING_SAVED) as Array<keyof SavedState>;
const hasChanged = (now: SavedState, before: SavedState) =>
	PARTS.some(part => now[part] !== before[part]);

/**
 * Saves soon after each change. Returns a function that saves any unsaved changes at once. That
 * function also tries again if the last save failed.
 */
export function startAutosave(
	store: Store,
	loaded: SavedState,
	save: (saved: SavedState) => Promise<boolean>,
): () => Promise<void> {
	let tried = loaded;
	let wasSaved = true;
	let writing = Promise.resolve();
	let timer: NodeJS.Timeout | undefined;

	function flush(): Promise<void> {
		clearTimeout(timer);
		timer = undefined;
		writing = writing.then(async () => {
			if (wasSaved && !hasChanged(savedPart(store.state), tried)) return;
			tried = savedPart(store.state);
			wasSaved = await save(tried);
		});
		return writing;
	}

	store.observe(() => {
		if (hasChanged(savedPart(store.state), tried)) {
			timer ??= setTimeout(() => void flush(), DELAY_MS);
		}
	});
	return flush;
}
