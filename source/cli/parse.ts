/** Turns the arguments into a command and its flags, or into one sentence on what is wrong. */
import {closest, distance} from 'fastest-levenshtein';
import type {AnyFlags} from 'meow';
import {joinWithOr, quote} from '../describe/words.ts';
import {COMMANDS, MENU, type CommandSpec, type FlagSpec} from './catalogue.ts';
import {UsageError, type Flags, type Invocation} from './command.ts';

export type ParsedArguments =
	| {kind: 'version'}
	| {kind: 'help'; command: CommandSpec}
	| {kind: 'run'; command: CommandSpec; invocation: Invocation};

const HELP: FlagSpec = {name: 'help', short: 'h', help: ''};
const VERSION: FlagSpec = {name: 'version', short: 'v', help: ''};
const ALL_FLAGS = [HELP, VERSION, ...[MENU, ...COMMANDS].flatMap(command => command.flags)];

const spellings = ({name, short}: FlagSpec) => (short ? [`--${name}`, `-${short}`] : [`--${name}`]);

function findSimilarName(word: string, names: readonly string[]): string | undefined {
	const given = word.toLowerCase();
	const begun = names.find(name => given.length > 3 && name.startsWith(given));
	const name = begun ?? closest(given, names);
	return begun !== undefined || distance(given, name) <= 2 ? name : undefined;
}

function findCommand(word: string | undefined): CommandSpec {
	if (word === undefined) return MENU;
	const command = COMMANDS.find(({name}) => name === word);
	if (command) return command;
	const names = COMMANDS.map(({name}) => name);
	const guess = findSimilarName(word, names);
	const remedy = guess ? `did you mean ${guess}?` : `use ${joinWithOr(names)}.`;
	throw new UsageError(`There is no command ${quote(word)}: ${remedy}`);
}

function unknownFlag(flag: string, command: CommandSpec): UsageError {
	const owners = COMMANDS.filter(({flags}) => flags.flatMap(spellings).includes(flag));
	if (owners.length > 0) {
		const names = joinWithOr(owners.map(({name}) => name));
		const here = command === MENU ? 'needs a command' : `is not a flag of ${command.name}`;
		return new UsageError(`${flag} ${here}: use it with ${names}.`);
	}
	const lowercase = command.flags.flatMap(spellings).find(name => name === flag.toLowerCase());
	const guess =
		lowercase ??
		findSimilarName(flag, [...command.flags.map(({name}) => `--${name}`), '--help', '--version']);
	const remedy = guess ? `did you mean ${guess}?` : 'see --help for the flags.';
	return new UsageError(`There is no flag ${quote(flag)}: ${remedy}`);
}

/** After `--`, no word is a flag. */
const beforeDashes = (argv: readonly string[]) =>
	argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;

/** The flags as the user spelt them (meow renames them). `--size=4` gives `--size`. */
function findGivenFlags(argv: readonly string[]): string[] {
	return beforeDashes(argv)
		.filter(word => /^-[^\d.]/.test(word))
		.map(word => word.replace(/=.*|(?<=^-n)\d+$/s, ''));
}

/** meow would accept `--unique=0` or `--unique false`, but our switches take no value. */
function refuseSwitchWithValue(argv: readonly string[]): void {
	const words = beforeDashes(argv);
	const isValued = (spelling: string) =>
		words.some(
			(word, at) =>
				word.startsWith(`${spelling}=`) ||
				(word === spelling && ['true', 'false'].includes(words[at + 1] ?? '')),
		);
	const flag = ALL_FLAGS.find(flag => !flag.value && spellings(flag).some(isValued));
	if (flag) throw new UsageError(`--${flag.name} takes no value: give it alone, or leave it out.`);
}

/** A date after `--daily` is a natural mistake, so it gets the flags that do what was meant. */
function refuseDailyWithDate(argv: readonly string[]): void {
	const [, date] = /--daily[ =](\d{4}-\d\d-\d\d)( |$)/.exec(beforeDashes(argv).join(' ')) ?? [];
	if (!date) return;
	throw new UsageError(
		`--daily is always today's puzzle: for another day, give knight or queens --puzzle ${date} --level easy, and -n 8 --kind holes for holes.`,
	);
}

/** meow reads `--no-save` as the switch `save`, turned off, and `--screen-reader` as `screenReader`. */
const meowKey = ({name}: FlagSpec) =>
	name.replace(/^no-/, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

async function runMeow(argv: readonly string[], specs: readonly FlagSpec[]) {
	// Loading meow takes as long as starting Node, so it is skipped when there are no flags.
	if (!argv.some(word => word.startsWith('-'))) {
		return {input: argv, flags: {} as Record<string, unknown>};
	}
	const {default: meow} = await import('meow');
	const flags: AnyFlags = {};
	for (const flag of specs) {
		flags[meowKey(flag)] = {
			...(flag.value ? {type: 'string', isMultiple: true} : {type: 'boolean'}),
			...(flag.short && {shortFlag: flag.short}),
		};
	}
	return meow({
		importMeta: import.meta,
		pkg: {name: 'queens-knight'},
		argv,
		flags,
		booleanDefault: undefined,
		autoHelp: false,
		autoVersion: false,
	});
}

function flagValue(flag: FlagSpec, parsed: unknown): string | true | undefined {
	if (!Array.isArray(parsed)) return parsed === !flag.name.startsWith('no-') || undefined;
	if (parsed.length > 1) throw new UsageError(`--${flag.name} is given twice: give it once.`);
	if (parsed.length === 0 || parsed[0] === '') {
		throw new UsageError(`--${flag.name} needs a value: write --${flag.name} ${flag.value}.`);
	}
	return String(parsed[0]);
}

function remedyForExtra(word: string, command: CommandSpec, flags: Flags): string {
	if (flags.moves || flags.place || flags.holes) return 'put quotes around a list of squares';
	const lacksSize = !flags.size && command.flags.some(({name}) => name === 'size');
	if (lacksSize && /^\d{1,7}$/.test(word)) return `for a size, write --size ${word}`;
	return `see ${command.name} --help`;
}

/** `words` is everything after the command's name, including the words after `--`. */
function readPrograms(words: readonly string[], argv: readonly string[]) {
	const whole = argv.slice(beforeDashes(argv).length + 1);
	const [argument, ...names] = words.slice(0, Math.max(0, words.length - whole.length));
	if (whole.length === 0) return {argument, programs: names.map(name => [name])};
	if (names[0] === undefined) return {argument, programs: [whole]};
	throw new UsageError(
		`${quote(names[0])} stands before --: put the program and its arguments after it.`,
	);
}

export async function parseArguments(argv: readonly string[]): Promise<ParsedArguments> {
	const given = findGivenFlags(argv);
	const isGiven = (flag: FlagSpec) => spellings(flag).some(spelling => given.includes(spelling));
	const findFlagNotIn = (flags: readonly FlagSpec[]) =>
		given.find(word => !flags.flatMap(spellings).includes(word));

	// An unknown flag could take the command's name as its value, so it is reported first.
	const mistyped = findFlagNotIn(ALL_FLAGS);
	const named = argv.flatMap(word => COMMANDS.filter(({name}) => name === word));
	if (mistyped) throw unknownFlag(mistyped, named[0] ?? MENU);
	refuseDailyWithDate(argv);
	refuseSwitchWithValue(argv);

	const parsed = await runMeow(argv, ALL_FLAGS.filter(isGiven));
	const [name, ...words] = parsed.input;
	if (name === 'help') return {kind: 'help', command: findCommand(words[0])};
	const command = findCommand(name);
	if (isGiven(HELP)) return {kind: 'help', command};
	if (isGiven(VERSION)) return {kind: 'version'};

	const misplaced = findFlagNotIn(command.flags);
	if (misplaced) throw unknownFlag(misplaced, command);
	const flags: Flags = Object.fromEntries(
		command.flags
			.filter(isGiven)
			.map(flag => [flag.name, flagValue(flag, parsed.flags[meowKey(flag)])]),
	);

	if (command.takesPrograms) {
		return {kind: 'run', command, invocation: {flags, ...readPrograms(words, argv)}};
	}
	const extra = words[command.argument ? 1 : 0];
	if (extra !== undefined) {
		const remedy = remedyForExtra(extra, command, flags);
		throw new UsageError(`${command.name} did not expect ${quote(extra)}: ${remedy}.`);
	}
	return {kind: 'run', command, invocation: {flags, argument: words[0]}};
}
