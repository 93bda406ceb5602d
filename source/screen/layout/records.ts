/** The Records page: the longest walks against their goals, the puzzles solved, and the streak. */
import {LEVELS} from '../../engine/levels.ts';
import {parseSquare} from '../../engine/notation.ts';
import {formatSize, plural, wrap} from '../../describe/words.ts';
import type {Coach} from '../games/coach.ts';
import {GAME_NAMES, GAMES, type GameName} from '../games/index.ts';
import {span, type Tone} from '../games/content.ts';
import {countStreaks} from '../state/game-stats.ts';
import type {State} from '../state/state.ts';
import {BLANK, type PageColumns, type PageLine} from './page-lines.ts';

interface RecordsTable {
	readonly title: string;
	readonly headings: readonly string[];
	readonly rows: ReadonlyArray<{readonly cells: readonly string[]; readonly tone?: Tone}>;
	/** The text to show if there are no rows. */
	readonly whenEmpty?: string;
}

/** For each size, the start of the longest unaided walk, and of the longest assisted one if it is longer. */
function bestsTable(state: State, id: GameName, coach: Coach): RecordsTable {
	const bests = Object.entries(state.games[id].bests).map(([key, {unaided = 0, assisted = 0}]) => {
		const [size, start] = key.split(' ');
		return {
			size: Number(size),
			start: start!,
			unaided,
			assisted,
			most: Math.max(unaided, assisted),
		};
	});
	const sizes = [...new Set(bests.map(({size}) => size))].sort((a, b) => a - b);
	const chosen = sizes.flatMap(size => {
		const ofSize = bests
			.filter(best => best.size === size)
			.sort((a, b) => b.unaided - a.unaided || b.most - a.most);
		return [...new Set([ofSize[0]!, ofSize.toSorted((a, b) => b.most - a.most)[0]!])];
	});
	return {
		title: 'Longest walks',
		headings: ['Size', 'From', 'Unaided', 'Assisted', 'Goal'],
		whenEmpty: 'Finish a walk, and it stands here beside its goal.',
		rows: chosen.map(({size, start, unaided, assisted}) => {
			const goal = GAMES[id].walking!.describeGoal(size, parseSquare(start)!, coach);
			const cells = [
				formatSize(size),
				start,
				String(unaided || '-'),
				String(assisted || '-'),
				goal,
			];
			return {cells, tone: unaided >= Number.parseInt(goal) ? 'good' : 'plain'};
		}),
	};
}

function solvedTable(state: State, id: GameName): RecordsTable {
	const solved = Object.entries(state.games[id].attempts).filter(([, {solved}]) => solved);
	const rows = [...LEVELS, 'ungraded'].flatMap(level => {
		const ways = solved.filter(([name]) => name.split(' ')[1] === level);
		const unaided = ways.filter(([, {helps}]) => helps === 0).length;
		if (level === 'ungraded' && ways.length === 0) return [];
		return {cells: [level, String(ways.length), String(unaided)]};
	});
	return {
		title: `${GAMES[id].display.title} puzzles`,
		headings: ['Level', 'Solved', 'Unaided'],
		rows,
	};
}

function daysSentences(state: State): string[] {
	const {current, longest} = countStreaks(state);
	const isDone = GAME_NAMES.some(id => state.games[id].days.includes(state.clock.today));
	return [
		`Streak: ${plural(current, 'day')} in a row. The longest: ${plural(longest, 'day')}.`,
		isDone ? 'Today counts.' : "Solve one of today's puzzles, and today counts.",
	];
}

export const recordsTables = (state: State, coach: Coach): [RecordsTable[], RecordsTable[]] => [
	GAME_NAMES.filter(id => 'walking' in GAMES[id]).map(id => bestsTable(state, id, coach)),
	GAME_NAMES.map(id => solvedTable(state, id)),
];

function tableLines(
	{title, headings, rows, whenEmpty = ''}: RecordsTable,
	width: number,
): PageLine[] {
	const widths = headings.map(
		(heading, column) =>
			Math.max(heading.length, ...rows.map(({cells}) => cells[column]!.length)) + 2,
	);
	const line = (cells: readonly string[], tone?: Tone): PageLine => ({
		cells: cells.map((text, column) => ({
			...span(text, tone),
			width: column < cells.length - 1 ? widths[column] : undefined,
		})),
	});
	const body =
		rows.length > 0
			? [line(headings, 'muted'), ...rows.map(({cells, tone}) => line(cells, tone))]
			: wrap(whenEmpty, width).map(text => ({text}));
	return [{heading: title}, ...body];
}

export function buildRecordsPage(state: State, width: number, coach: Coach): PageColumns {
	const [walks, puzzles] = recordsTables(state, coach).map(tables =>
		tables.flatMap(table => [BLANK, ...tableLines(table, width)]),
	);
	const days = daysSentences(state).flatMap(sentence =>
		wrap(sentence, width).map(text => ({text})),
	);
	return [[{heading: 'Records'}, ...days, ...walks!], puzzles!.slice(1)];
}

export const recordsSentences = (state: State, coach: Coach): string[] => [
	'Records.',
	...daysSentences(state),
	...recordsTables(state, coach)
		.flat()
		.flatMap(({title, headings, rows}) =>
			rows.map(({cells}) => {
				const said = cells.flatMap((cell, column) =>
					/\w/.test(cell) ? `${headings[column]!.toLowerCase()} ${cell.replace('×', ' by ')}` : [],
				);
				return `${title}: ${said.join(', ')}.`;
			}),
		),
];
