/**
 * Chooses a few test inputs from many. A situation is a name for something that a program may get
 * wrong, such as `start on row 0`. The chosen inputs must cover every situation.
 */

type ListSituations<Item> = (item: Item) => readonly string[];

/** Greedy set cover: takes the item with the most new situations, again and again. Ties go to the first. */
export function cover<Item>(items: readonly Item[], listSituations: ListSituations<Item>): Item[] {
	const left = items.map(item => ({item, unmet: [...new Set(listSituations(item))]}));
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

/** Keeps each item that has a situation which no earlier item has. */
export function keepFirstOfEach<Item>(
	items: readonly Item[],
	listSituations: ListSituations<Item>,
): Item[] {
	const met = new Set<string>();
	return items.filter(item => {
		const before = met.size;
		for (const name of listSituations(item)) met.add(name);
		return met.size > before;
	});
}
