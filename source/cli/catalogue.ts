/** Every command and its flags. Parsing, help and suggestions all read this one table. */
import {ALGORITHMS} from '../engine/algorithms.ts';
import {joinWithOr} from '../describe/words.ts';

export interface FlagSpec {
	readonly name: string;
	readonly short?: string;
	/** What the help calls the flag's value. A flag without one is a switch. */
	readonly value?: string;
	readonly help: string;
}

export interface CommandSpec {
	/** Also the name of its file in commands/. */
	readonly name: string;
	readonly summary: string;
	/** What the help calls the word after the command. Optional unless `needsArgument` is set. */
	readonly argument?: string;
	readonly needsArgument?: true;
	/** Programs follow the argument: one word each, or one whole command after `--`. */
	readonly takesPrograms?: true;
	/** Pairs of a command line and what it does. */
	readonly examples: ReadonlyArray<readonly [string, string]>;
	readonly flags: readonly FlagSpec[];
}

const size = (range: string) =>
	({name: 'size', short: 'n', value: 'N', help: `board size, ${range}`}) as const;
const moves = {
	name: 'moves',
	value: 'SQUARES',
	help: 'the start and the moves made so far',
} as const;
const place = {
	name: 'place',
	value: 'SQUARES',
	help: 'queens that are already on the board',
} as const;
const holes = {
	name: 'holes',
	value: 'SQUARES',
	help: 'squares on which no piece may stand',
} as const;
const algorithm = (names: string) => ({name: 'algorithm', value: 'NAME', help: names}) as const;
const listAlgorithms = (game: keyof typeof ALGORITHMS) =>
	joinWithOr(ALGORITHMS[game].map(({id}) => id));
const watchFlags = (algorithms: string) =>
	[
		{name: 'watch', help: 'start by watching the solver'},
		algorithm(`watch ${algorithms}`),
		{name: 'step', value: 'K', help: 'watch, paused at step K'},
		{name: 'view', value: 'NAME', help: 'watch a view: tree, code, log, compare or solutions'},
		{name: 'quiz', help: "watch, and take the algorithm's turn yourself"},
		{name: 'questions', value: 'K', help: 'the same, with K questions in a round (default 10)'},
	] as const;
const program = {
	name: 'program',
	value: 'PATH',
	help: 'your own queens search: a folder of C++, or a log',
} as const;
const daily = {name: 'daily', help: "today's puzzle"} as const;
const kind = {name: 'kind', value: 'NAME', help: 'a puzzle of this kind: holes or given'} as const;
const dealFlags = (sizes: string) =>
	[
		{
			name: 'puzzle',
			value: 'SEED',
			help: `the puzzle for this seed (sizes ${sizes})`,
		},
		{name: 'level', value: 'NAME', help: 'a puzzle at this level: easy, medium or hard'},
		kind,
		daily,
	] as const;
const knightDeal = dealFlags('6 to 12');
const queensDeal = dealFlags('4 to 14; graded, to 26');
const answerKey = {name: 'explain', help: 'give the reasoning, tip by tip, on stderr'} as const;
const searchFlags = [
	size('1 to 26 (default 8 for queens, 6 for knight)'),
	place,
	{...moves, help: "the knight's start (A0 in a search) and moves so far"},
	holes,
	...dealFlags('as on the screen'),
	algorithm(`queens: ${listAlgorithms('queens')}\nknight: ${listAlgorithms('knight')}`),
	program,
] as const;
const depth = {name: 'depth', value: 'D', help: 'fold the tree below level D'} as const;
const json = {name: 'json', help: 'print JSON'} as const;
const screenFlags = [
	{name: 'theme', value: 'NAME', help: 'dark, light, high-contrast or terminal'},
	{name: 'ascii', help: 'draw with ASCII characters only'},
	{name: 'screen-reader', help: 'write plain sentences in place of the board'},
	{name: 'no-mouse', help: "leave the mouse to the terminal's own selection"},
	{name: 'no-save', help: 'neither read nor write the saved games'},
] as const;

/** What runs when no command is named. */
export const MENU = {
	name: 'menu',
	summary: "Two chessboard games: the drunk knight's walk and N queens",
	examples: [
		['queens-knight', 'play, full screen'],
		['queens-knight learn', 'learn backtracking in about 20 minutes'],
		['queens-knight queens --watch', 'watch backtracking solve 8 queens'],
		['queens-knight solve -n 6', 'print the solutions for 6 queens'],
		['queens-knight check output.txt', "check a program's boards"],
		['queens-knight count -n 16', 'count the solutions for 16 queens'],
	],
	flags: [size('1 to 26, for both games'), daily, kind, ...screenFlags],
} as const satisfies CommandSpec;

const SCREEN_COMMANDS = [
	{
		name: 'learn',
		summary: 'Learn backtracking in about 20 minutes, full screen',
		examples: [
			['queens-knight learn', 'take the lesson'],
			['queens-knight learn --chapter 4', 'start at its exercise'],
		],
		flags: [{name: 'chapter', value: 'K', help: 'start at this chapter, 1 to 7'}, ...screenFlags],
	},
	{
		name: 'knight',
		summary: "Play the drunk knight's walk, full screen",
		examples: [
			['queens-knight knight', 'go on with your saved walk'],
			['queens-knight knight --moves "D5 C3"', 'start from these moves'],
			['queens-knight knight --daily', "today's puzzle"],
			['queens-knight knight -n 5 --watch', 'watch the search for the longest walk'],
		],
		flags: [
			size('1 to 26 (default 6)'),
			moves,
			holes,
			...knightDeal,
			...watchFlags(listAlgorithms('knight')),
			...screenFlags,
		],
	},
	{
		name: 'queens',
		summary: 'Play N queens, full screen',
		examples: [
			['queens-knight queens', 'go on with your saved board'],
			['queens-knight queens --place "B0 D1" --watch', 'watch the search from two queens'],
			['queens-knight queens --program my-queens', 'watch your own, to where it goes wrong'],
			['queens-knight queens --step 1858', 'open the search at its first solution'],
			['queens-knight queens --puzzle 42 --level hard', 'the same puzzle on every machine'],
		],
		flags: [
			size('1 to 26 (default 8)'),
			place,
			holes,
			...queensDeal,
			...watchFlags(listAlgorithms('queens')),
			program,
			...screenFlags,
		],
	},
] as const satisfies readonly CommandSpec[];

/** The commands that print plain text, and need no full screen. */
export const LINE_COMMANDS = [
	{
		name: 'walk',
		summary: "Play the knight's walk line by line",
		examples: [
			['queens-knight walk', 'answer the prompts with squares like D 5'],
			['queens-knight walk -n 8 < moves.txt', 'play the moves in a file'],
		],
		flags: [
			size('1 to 26 (default 6)'),
			{name: 'explain', help: 'say why a move is refused, on stderr'},
		],
	},
	{
		name: 'longest',
		summary: 'Search for the longest walk from a position',
		examples: [
			['queens-knight longest --moves A0', 'the longest walk from the corner'],
			['queens-knight longest -n 12 --seconds 10', 'search for longer, from any start'],
			['queens-knight longest --daily --kind holes --explain', "today's puzzle, with reasons"],
		],
		flags: [
			size('1 to 26 (default 6)'),
			moves,
			holes,
			...knightDeal,
			answerKey,
			{name: 'seconds', value: 'S', help: 'how long to search at most (default 2)'},
			json,
		],
	},
	{
		name: 'solve',
		summary: 'Print the solutions of N queens',
		examples: [
			['queens-knight solve -n 4', 'both solutions, as grids'],
			['queens-knight solve --place B0 --format list', 'those with a queen on B0'],
			['queens-knight solve -n 1000 --one --format json', 'one solution, at once'],
			['queens-knight solve --puzzle 42 --level hard --explain', "a puzzle's answer key"],
		],
		flags: [
			size('1 to 32 (default 8); 1,000,000 with --one'),
			place,
			holes,
			...queensDeal,
			answerKey,
			{name: 'limit', value: 'K', help: 'stop after K solutions'},
			{name: 'unique', help: 'leave out rotations and reflections'},
			{name: 'one', help: 'construct a single solution without searching'},
			{name: 'format', value: 'NAME', help: 'matrix (default), list or json'},
		],
	},
	{
		name: 'count',
		summary: 'Count the solutions of N queens',
		examples: [
			['queens-knight count -n 16', 'count on every core'],
			['queens-knight count -n 12 --unique', 'up to rotation and reflection'],
			['queens-knight count -n 20 --shard 3/100', 'the third of a hundred parts'],
		],
		flags: [
			size('1 to 24 (default 8)'),
			{name: 'unique', help: 'count rotations and reflections once'},
			{name: 'threads', value: 'T', help: 'how many threads to use (default: one per core)'},
			{name: 'shard', value: 'I/K', help: 'count part I of K; the parts add up to the total'},
			json,
		],
	},
	{
		name: 'check',
		summary: 'Check boards of N queens, from a file or standard input',
		argument: 'FILE',
		examples: [
			['queens-knight check board.txt', 'print 1 for a solution, or 0 and why not'],
			['./my-queens | queens-knight check --all', 'is every solution there, exactly once?'],
			['queens-knight check --all -n 4,8 output.txt', 'and are both sizes there?'],
		],
		flags: [
			{name: 'all', help: "mark a program's whole output (sizes to 14)"},
			{name: 'size', short: 'n', value: 'N,N', help: 'the sizes to expect, which settles doubt'},
			{name: 'explain', help: 'show each board as it was read, and each line passed over'},
			json,
		],
	},
	{
		name: 'mark',
		summary: 'Test one program or a whole class, and name each fault',
		argument: 'knight|queens',
		needsArgument: true,
		takesPrograms: true,
		examples: [
			['queens-knight mark knight my-work', 'build and test the C++ in a folder'],
			['queens-knight mark queens --starter my-work', 'the files to start from'],
			[
				'queens-knight mark knight --class download --out marks',
				'a spreadsheet, and feedback for each student',
			],
			['queens-knight mark knight ./walk', 'a program that is already built'],
			['queens-knight mark knight -n 8 -- python3 walk.py', 'a command with arguments'],
		],
		flags: [
			{name: 'class', value: 'FOLDER', help: "mark every student in a course site's download"},
			{name: 'out', value: 'FOLDER', help: 'with --class, write marks.csv and feedback/ there'},
			{
				...size(''),
				help: "the knight's sizes, 1 to 10 (default 1,5,6,10);\na built program has one size (default 6)",
			},
			{name: 'seconds', value: 'S', help: 'how long each run may take (default 5)'},
			{name: 'starter', value: 'FOLDER', help: 'write the files that a student starts from'},
			{name: 'driver', help: 'print a C++ main that lets the queens class be marked'},
			{name: 'user', value: 'NAME', help: 'as root, build and run source as this other user'},
			{name: 'no-sandbox', help: 'build and run source without the sandbox'},
			{name: 'json', help: "print a line of Gradescope's JSON for each submission"},
			{name: 'screen-reader', help: 'write words in place of ticks and crosses'},
		],
	},
	{
		name: 'trace',
		summary: 'Print a search step by step, or its tree',
		argument: 'queens|knight',
		needsArgument: true,
		examples: [
			['queens-knight trace queens -n 4 --limit 20', 'the first 20 steps of backtracking'],
			['queens-knight trace queens --format tree --depth 2', 'the top of the tree, with sizes'],
			['queens-knight trace queens --program my-queens', 'your own steps, and what went wrong'],
			['queens-knight trace knight -n 5 --format json', 'a line of JSON for each step'],
		],
		flags: [
			...searchFlags,
			{name: 'format', value: 'NAME', help: 'text (default), json, tree or dot'},
			{name: 'limit', value: 'K', help: 'stop after K steps'},
			depth,
		],
	},
	{
		name: 'draw',
		summary: 'Draw a position, a tip, a step of a search or its tree, as SVG',
		argument: 'queens|knight',
		needsArgument: true,
		examples: [
			['queens-knight draw knight --moves "D5 C3 D1" > walk.svg', 'a position'],
			['queens-knight draw queens --daily --kind holes --tip 1 > tip.svg', "today's first tip"],
			['queens-knight draw queens -n 4 --step 6 > step.svg', 'the board at a step of the search'],
			['queens-knight draw queens -n 4 --tree > tree.svg', 'the whole search tree'],
		],
		flags: [
			...searchFlags,
			{name: 'tip', value: 'K', help: 'draw line K of the answer key that --explain gives'},
			{name: 'step', value: 'K', help: 'draw the search at step K'},
			{name: 'tree', help: 'draw its tree, of up to 5,000 nodes'},
			depth,
		],
	},
] as const satisfies readonly CommandSpec[];

export const COMMANDS: readonly CommandSpec[] = [...SCREEN_COMMANDS, ...LINE_COMMANDS];

// The flags' names come from the tables above, so code that misspells one does not compile.
type AnyCommand = typeof MENU | (typeof SCREEN_COMMANDS | typeof LINE_COMMANDS)[number];
type AnyFlag = AnyCommand['flags'][number];
export type FlagName = AnyFlag['name'];
export type ValueFlagName = Extract<AnyFlag, {value: string}>['name'];
