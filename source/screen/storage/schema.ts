/** What a save file of each version may hold. docs/internals/save-format.md has the fields. */
import * as v from 'valibot';
import {LEVELS} from '../../engine/levels.ts';
import {parseSquare} from '../../engine/notation.ts';
import {isOnBoard, MAX_SIZE} from '../../engine/square.ts';
import {SEED_PATTERN} from '../puzzles/game.ts';
import {PUZZLE_IDS} from '../puzzles/index.ts';
import {CHOICES, type Settings} from '../state/state.ts';

export const VERSION = 3;

const whole = (min: number, max = Infinity) =>
	v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const count = v.optional(whole(0), 0);
const flag = v.optional(v.boolean(), false);
const squares = v.optional(v.string(), '');

/** Whether a name such as `6 A0` is of a square on a board that can be played. */
function isStart(name: string): boolean {
	const size = Number.parseInt(name);
	const square = parseSquare(name.replace(/^\d+/, ''));
	return size <= MAX_SIZE && square !== undefined && isOnBoard(square, size);
}

const Step = v.object({
	size: whole(1, MAX_SIZE),
	begins: flag,
	keep: count,
	add: squares,
	cross: squares,
	deal: v.optional(
		v.object({
			seed: matching(SEED_PATTERN),
			level: v.optional(v.picklist(LEVELS)),
			count: whole(0),
		}),
	),
	assisted: flag,
});
export type Step = v.InferOutput<typeof Step>;

const Attempt = v.object({
	moves: squares,
	crosses: squares,
	playedAt: count,
	ms: count,
	untimed: flag,
	helps: count,
	solved: flag,
	daily: flag,
});

const score = v.optional(whole(1, MAX_SIZE ** 2));
const byPuzzleName = <Value extends v.GenericSchema>(value: Value) =>
	v.optional(v.record(matching(/^\d+ [a-z]+ [\w.-]+$/), value), {});

const Progress = v.object({
	history: v.array(Step),
	current: whole(0),
	bests: v.record(
		v.pipe(matching(/^\d+ [A-Z]\d+$/), v.check(isStart)),
		v.object({unaided: score, assisted: score}),
	),
	attempts: byPuzzleName(Attempt),
	/** Before version 3, in place of `attempts`. */
	solved: byPuzzleName(v.picklist(['unaided', 'assisted'])),
	days: v.optional(v.array(v.pipe(v.string(), v.isoDate())), []),
});
export type SavedProgress = v.InferOutput<typeof Progress>;

const theme = v.picklist(CHOICES.theme);
const level = v.picklist(CHOICES.level);
const goalOf = (isShown: boolean): Settings['goal'] => (isShown ? 'shown' : 'hidden');

const fileOf = <Schema extends v.GenericSchema>(version: number, settings: Schema) =>
	v.object({
		version: v.literal(version),
		mode: v.picklist(PUZZLE_IDS),
		settings,
		puzzles: v.record(v.picklist(PUZZLE_IDS), Progress),
	});

/** Every version's settings are read as today's. */
export const File = v.union([
	fileOf(VERSION, v.object({theme, level, goal: v.picklist(CHOICES.goal), live: v.boolean()})),
	fileOf(
		2,
		v.pipe(
			v.object({theme, level, coach: v.picklist(['goal', 'live', 'off'])}),
			v.transform(({coach, ...kept}) => ({
				...kept,
				goal: goalOf(coach !== 'off'),
				live: coach === 'live',
			})),
		),
	),
	fileOf(
		1,
		v.pipe(
			v.object({theme, showFigures: v.boolean()}),
			// The figures were on by default, so they were no request for help.
			v.transform(({theme, showFigures}) => ({
				theme,
				level: 'easy' as const,
				goal: goalOf(showFigures),
				live: false,
			})),
		),
	),
]);

export const NewerFile = v.object({version: whole(VERSION + 1)});
