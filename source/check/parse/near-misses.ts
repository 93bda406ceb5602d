/**
 * Catches damaged boards in any layout. A program writes all its boards alike. So a skipped text is
 * a damaged board if it has the same template as a text that was read, or would have if one value
 * were corrected. Either text may come first.
 */
import {ERRORS, ParseError} from './errors.ts';
import {FEWEST_CELLS} from './row.ts';
import type {Token} from './tokens.ts';

interface LineTemplate {
	/** The text round the values. For `Row 3: Column 1` it is `^Row`, `:Column` and `$`. */
	readonly literals: readonly string[];
	/** The number and the text of the first line that had this template. */
	readonly line: number;
	readonly text: string;
}

/** A number, `-1` or `14,200`, or a square, `a2` or `'a': 2`. The `x` of `x1 = 2` is left out. */
const VALUE = /(?:(?<![a-z\d])[a-zA-Z](?:["']: ?|(?!-?\d+ ?[=-])))?-?\d+(?:,\d{3}\b)*/g;
const FRACTION = /\d+\.\d+/g; // `0.01`, which is a time and no value of a board
const SPACE = /\s/g; // a space or a tab
const LETTER = /[a-z]/i; // `a`
/** How many templates of each kind are kept, how much of a text counts, and the longest damage. */
const LIMITS = {templates: 500, text: 500, damage: 10};

function isNearMiss(skipped: LineTemplate, read: LineTemplate): boolean {
	// Counting stops early, so that the lists of every size have one template.
	const countValues = ({literals}: LineTemplate) => Math.min(literals.length - 1, FEWEST_CELLS);
	const lost = countValues(read) - countValues(skipped);
	if (lost < 0 || lost > 1) return false;
	const joined = skipped.literals.join('');
	const known = [...new Set(read.literals)];
	const odd = skipped.literals.filter(literal => !known.includes(literal));
	const absent = known.filter(literal => !joined.includes(literal));
	// Any title is one change away from a template as bare as that of `1 2`.
	const isBare = countValues(read) + known.join('').length - '^$'.length < FEWEST_CELLS;
	if (isBare) return lost + odd.length + absent.length === 0;
	// In a long list, a damaged value may spoil the literals on both its sides.
	const spare = countValues(skipped) === FEWEST_CELLS ? 1 : 0;
	const isShort = odd.join('').length <= 2 * known.join('').length + LIMITS.damage;
	return odd.length <= 1 + spare && absent.length <= spare && isShort;
}

/** The text with each value as `0` and no spaces. A single number could be anything, so has none. */
function makeKey(text: string): string | undefined {
	const start = text.slice(0, LIMITS.text);
	const key = `^${start.replace(FRACTION, '~').replace(VALUE, '0').replace(SPACE, '')}$`;
	return key === '^$' || (key === '^0$' && !LETTER.test(start)) ? undefined : key;
}

export class NearMissDetector {
	readonly #seen = {
		read: new Map<string, LineTemplate>(),
		skipped: new Map<string, LineTemplate>(),
	};

	/** Remembers the template of a text, and throws if it is near a template of the other kind. */
	add(kind: 'read' | 'skipped', text: string, {line, source, content}: Token): void {
		const key = makeKey(text);
		const templates = this.#seen[kind];
		if (key === undefined || templates.has(key)) return;
		if (templates.size === LIMITS.templates) templates.delete(templates.keys().next().value!);
		const template = {literals: key.split('0'), line, text: source || content.text};
		templates.set(key, template);
		for (const other of this.#seen[kind === 'read' ? 'skipped' : 'read'].values()) {
			const read = kind === 'read' ? template : other;
			const skipped = kind === 'read' ? other : template;
			if (isNearMiss(skipped, read)) {
				throw new ParseError(skipped.line, ERRORS.nearMiss(skipped.text, read.line));
			}
		}
	}
}
