/** How a report looks where it is going, and how a program's own text is made safe to go there. */

export interface Style {
	readonly columns: number;
	readonly ticks: readonly [passed: string, failed: string];
	readonly paint: (look: 'green' | 'red' | 'bold' | 'dim' | 'inverse', text: string) => string;
}

export const PLAIN: Style = {columns: Infinity, ticks: ['✓', '✗'], paint: (_, text) => text};

/** What a terminal would act on, rather than show. */
export const UNSAFE = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

export const escaped = (text: string): string =>
	text.replace(UNSAFE, character =>
		character === '\t' ? '\\t' : Buffer.from(character).toString('hex').replace(/../g, '\\x$&'),
	);
