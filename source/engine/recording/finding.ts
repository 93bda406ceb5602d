/** What can be found wrong in a recording. find-fault.ts finds it, and describe/findings.ts says it. */
import type {Attack} from '../queens/rules.ts';
import type {Square} from '../square.ts';

/** A step that no board can take. */
export type ImpossibleStep = 'off-board' | 'no-queen' | 'taken';

export type Axis = keyof Square;

/** A pattern in the whole search, which suggests why a square was never tried. */
export type Clue =
	| {
			readonly kind: 'one-try' | 'only-onward' | 'stops-at-attack' | 'only-once';
			readonly axis: Axis;
	  }
	/** No queen ever stood in the square's row or column. `isDepth` if the search fills those. */
	| {readonly kind: 'unused'; readonly axis: Axis; readonly isDepth: boolean};

export type Fault =
	| {readonly kind: ImpossibleStep; readonly square: Square}
	// A wrong board was printed.
	| {readonly kind: 'attack'; readonly attack: Attack}
	| {readonly kind: 'not-full' | 'printed-twice'}
	/** The printed board was never on the program's own board. */
	| {readonly kind: 'misprinted'; readonly printed: readonly Square[]}
	| {readonly kind: 'unreadable'; readonly reason: string}
	// A solution is missing.
	/** `tried` are the squares that did get a queen from this position. */
	| {
			readonly kind: 'untried';
			readonly square: Square;
			readonly tried: readonly Square[];
			readonly clue: Clue | undefined;
	  }
	/** `square` was placed while `left` was in its row or column. */
	| {
			readonly kind: 'left-behind';
			readonly square: Square;
			readonly left: Square;
			readonly isLiftedLater: boolean;
			/** Whether a queen had stood in any other row or column by then. */
			readonly hasGoneOn: boolean;
	  }
	| {readonly kind: 'never-lifted' | 'lifted-at-once'; readonly square: Square}
	| {readonly kind: 'first-only'; readonly areQueensLeft: boolean}
	| {readonly kind: 'not-printed' | 'no-steps'}
	/** The steps cannot explain it: the search keeps its queens elsewhere, or took too many steps. */
	| {readonly kind: 'elsewhere' | 'too-long'}
	// It did not return.
	| {readonly kind: 'repeat'; readonly square: Square; readonly earlierStep: number}
	| {readonly kind: 'stuck'}
	| {readonly kind: 'crash'; readonly what: string; readonly cause?: string | undefined};

export type Finding = Fault & {
	/** The step at which to show it, the queens on the board after that step, and its line. */
	readonly step: number;
	readonly queens: readonly Square[];
	readonly line: number | undefined;
};
