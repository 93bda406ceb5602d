/** What a save file of each version may hold. docs/internals/save-format.md has the fields. */
import * as v from 'valibot';
import {LEVELS} from '../../engine/levels.ts';
import {parseSquare} from '../../engine/notation.ts';
import {isOnBoard, MAX_SIZE} from '../../engine/square.ts';
import {SEED_PATTERN} from '../games/position.ts';
import {GAME_NAMES} from '../games/index.ts';
import {CHAPTERS} from '../lesson/chapters.ts';
import {SETTING_VALUES, type Settings} from '../state/state.ts';

export const SAVE_VERSION = 4;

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

const SavedStep = v.object({
	size: whole(1, MAX_SIZE),
	holes: squares,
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
export type SavedStep = v.InferOutput<typeof SavedStep>;

const PuzzleRecordSchema = v.object({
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
	v.optional(v.record(matching(/^\d+ [a-z]+ [\w.-]+( holes)?$/), value), {});

const ProgressSchema = v.object({
	history: v.array(SavedStep),
	current: whole(0),
	bests: v.record(
		v.pipe(matching(/^\d+ [A-Z]\d+$/), v.check(isStart)),
		v.object({unaided: score, assisted: score}),
	),
	attempts: byPuzzleName(PuzzleRecordSchema),
	/** Before version 3, in place of `attempts`. */
	solved: byPuzzleName(v.picklist(['unaided', 'assisted'])),
	days: v.optional(v.array(v.pipe(v.string(), v.isoDate())), []),
});
export type SavedProgress = v.InferOutput<typeof ProgressSchema>;

/** Before version 4, the lesson was not saved. */
const LessonSchema = v.optional(
	v.object({chapter: v.optional(whole(1, CHAPTERS.length), 1), finished: flag}),
	{},
);

const theme = v.picklist(SETTING_VALUES.theme);
const level = v.picklist(SETTING_VALUES.level);
const SettingsSchema = v.object({
	theme,
	level,
	/** Before version 4, there was no choice. */
	kind: v.optional(v.picklist(SETTING_VALUES.kind), 'holes'),
	goal: v.picklist(SETTING_VALUES.goal),
	live: v.boolean(),
});
const toGoalSetting = (isShown: boolean): Settings['goal'] => (isShown ? 'shown' : 'hidden');

const createFileSchema = <Schema extends v.GenericSchema>(version: number, settings: Schema) =>
	v.object({
		version: v.literal(version),
		mode: v.picklist(GAME_NAMES),
		settings,
		lesson: LessonSchema,
		puzzles: v.record(v.picklist(GAME_NAMES), ProgressSchema),
	});

/** Every version's settings are read as today's. */
export const SaveFileSchema = v.union([
	createFileSchema(SAVE_VERSION, SettingsSchema),
	createFileSchema(3, SettingsSchema),
	createFileSchema(
		2,
		v.pipe(
			v.object({theme, level, coach: v.picklist(['goal', 'live', 'off'])}),
			v.transform(({coach, ...kept}) => ({
				...kept,
				kind: 'holes' as const,
				goal: toGoalSetting(coach !== 'off'),
				live: coach === 'live',
			})),
		),
	),
	createFileSchema(
		1,
		v.pipe(
			v.object({theme, showFigures: v.boolean()}),
			// `showFigures` was on by default, so it does not turn the live coach on.
			v.transform(({theme, showFigures}) => ({
				theme,
				level: 'easy' as const,
				kind: 'holes' as const,
				goal: toGoalSetting(showFigures),
				live: false,
			})),
		),
	),
]);

export const NewerFileSchema = v.object({version: whole(SAVE_VERSION + 1)});
