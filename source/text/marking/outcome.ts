/** One run of a program, as the marking sees it. */
import {quote} from '../../describe/words.ts';

export type Ending =
	| {readonly kind: 'exit' | 'flood' | 'children'}
	| {readonly kind: 'hang'; readonly seconds: number | undefined}
	| {readonly kind: 'crash'; readonly cause: string | number};

export interface Outcome {
	/** Standard output. A line ends with LF, and a byte that is not text is U+FFFD. */
	readonly output: string;
	/** The end of standard error. */
	readonly errors: string;
	readonly ending: Ending;
	readonly hasRead: boolean;
}

export interface Limits {
	/** More output than this is a flood. */
	readonly bytes: number;
	/** Whether to wait only a little longer than the program usually takes, as after a hang. */
	readonly isHurried?: boolean;
}

export type Run = (input: string, limits: Limits) => Promise<Outcome>;

const SIGNALS: Record<string, string> = {
	SIGSEGV: 'a segmentation fault',
	SIGFPE: 'an arithmetic fault',
};

/** What the program did wrong, to follow "you", or `undefined` if it ended well. */
export function misconductOf({ending, errors}: Outcome): string | undefined {
	switch (ending.kind) {
		case 'exit':
			return undefined;
		case 'flood':
			return 'printed without end';
		case 'children':
			return 'left another process running';
		case 'hang':
			return ending.seconds ? `hung, or needed more than ${ending.seconds} s` : 'hung';
		case 'crash': {
			const {cause} = ending;
			const said = errors.split('\n').findLast(line => /error|exception|what\(\)/i.test(line));
			const words = (said ?? errors.trim().split('\n').at(-1)!).trim();
			const how =
				typeof cause === 'number'
					? `exited with code ${cause}`
					: `crashed with ${SIGNALS[cause] ?? cause}`;
			return words ? `${how}, saying ${quote(words, 100)}` : how;
		}
	}
}

export const NOT_TEXT = 'printed bytes that are not text';

export const isText = (output: string): boolean => !/[^\P{Cc}\t\n\r]|\uFFFD/u.test(output);
