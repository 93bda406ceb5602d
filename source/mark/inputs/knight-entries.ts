/** An entry is one line of a knight program's input, such as `D 5`. It may be legal or not. */
import {findRefusal, type Walk} from '../../engine/knight/rules.ts';
import {scanSquares} from '../../engine/notation.ts';
import {sameSquare, type Square} from '../../engine/square.ts';

export interface Entry extends Square {
	readonly isLowercase?: true;
}

/** The reasons to refuse an entry. Each is a case of its own. */
export const RULES = ['start', 'lowercase', 'bounds', 'leap', 'turn-back', 'revisit'] as const;
export type KnightRule = (typeof RULES)[number];

/** An entry, with what the rules say about it. */
export interface RuledEntry {
	readonly entry: Entry;
	/** The rule that the entry breaks, if any. */
	readonly broken: KnightRule | undefined;
	/** The walk after the entry. */
	readonly walk: Walk;
}

/**
 * Such as `D5`. A move off the left edge needs a letter for column -1 or -2. It gets `@` or `?`,
 * which come just before `A` in ASCII, so a program that computes `letter - 'A'` reads that column.
 */
export const formatEntry = ({row, col, isLowercase}: Entry, gap = ''): string =>
	`${String.fromCharCode((isLowercase ? 97 : 65) + col)}${gap}${row}`;

export const formatInput = (entries: readonly Entry[]): string =>
	entries.map(entry => `${formatEntry(entry, ' ')}\n`).join('');

const RULE_FOR_REFUSAL = {
	visited: 'revisit',
	'not-a-leap': 'leap',
	'turn-back': 'turn-back',
} as const;

export function findBrokenRule(walk: Walk, entry: Entry): KnightRule | undefined {
	if (entry.isLowercase) return 'lowercase';
	const kind = findRefusal(walk, entry)?.kind;
	const from = walk.path.at(-1);
	if (kind === 'off-board' || kind === 'hole') return from ? 'bounds' : 'start';
	return kind && (from && sameSquare(from, entry) ? 'leap' : RULE_FOR_REFUSAL[kind]);
}

export function applyRules(size: number, entries: readonly Entry[]): RuledEntry[] {
	let walk: Walk = {size, path: []};
	return entries.map(entry => {
		const broken = findBrokenRule(walk, entry);
		if (!broken) walk = {size, path: [...walk.path, entry]};
		return {entry, broken, walk};
	});
}

/** A shortened walk has fewer squares than this. */
const SHORT_WALK = 8;
/** The shortest walk that comes back to a square without turning back. */
export const LOOP = scanSquares('C1 E2 D4 B3 C1').squares;

/** Lists inputs that may show the same fault as the last entry: shortest first, and `entries` last. */
export function listShorterInputs(size: number, entries: readonly Entry[]): Entry[][] {
	const earlier = applyRules(size, entries.slice(0, -1));
	const path = earlier.at(-1)?.walk.path ?? [];
	const walks = [...Array(Math.min(path.length, SHORT_WALK)).keys(), path.length].map(squares =>
		path.slice(path.length - squares),
	);
	const refused = earlier.slice(earlier.findLastIndex(({broken}) => !broken) + 1);
	const leadIns = [
		[],
		...[...new Set([refused[0], refused.at(-1)])].flatMap(ruled => (ruled ? [[ruled.entry]] : [])),
	];
	const shorter = leadIns
		.flatMap(leadIn => walks.map(walk => [...walk, ...leadIn, entries.at(-1)!]))
		.filter(input => input.length < entries.length)
		.sort((a, b) => a.length - b.length);
	const isRevisit = applyRules(size, entries).at(-1)!.broken === 'revisit';
	return [...(isRevisit && entries.length > LOOP.length ? [LOOP] : []), ...shorter, [...entries]];
}
