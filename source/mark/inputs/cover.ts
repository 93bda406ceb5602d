/** A test input is chosen for the situations that it puts a program in. Each situation has a name. */
export type SituationsOf<Item> = (item: Item) => readonly string[];

/** A few items that meet every situation that any of them does. Of two as good, the earlier wins. */
export function cover<Item>(items: readonly Item[], situationsOf: SituationsOf<Item>): Item[] {
	const left = items.map(item => ({item, unmet: [...new Set(situationsOf(item))]}));
	const met = new Set<string>();
	const chosen: Item[] = [];
	for (;;) {
		let best;
		for (const entry of left) {
			// A list only ever shrinks, so one that is too short already need not be brought up to date.
			const toBeat: number = best?.unmet.length ?? 0;
			if (entry.unmet.length > toBeat) entry.unmet = entry.unmet.filter(name => !met.has(name));
			if (entry.unmet.length > toBeat) best = entry;
		}
		if (!best) return chosen;
		chosen.push(best.item);
		for (const name of best.unmet) met.add(name);
	}
}

/** The items that meet a situation that none before them did. */
export function firstOfEach<Item>(
	items: readonly Item[],
	situationsOf: SituationsOf<Item>,
): Item[] {
	const met = new Set<string>();
	return items.filter(item => {
		const before = met.size;
		for (const name of situationsOf(item)) met.add(name);
		return met.size > before;
	});
}
