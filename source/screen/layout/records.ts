/** The Records page: the days earned, the longest walks against their goals, and the puzzles solved. */
import {LEVELS} from '../../engine/levels.ts';
import {parseSquare} from '../../engine/notation.ts';
import {formatSize, plural, wrap} from '../../describe/words.ts';
import type {Coach} from '../games/coach.ts';
import {GAME_NAMES, GAMES, type GameName} from '../games/index.ts';
import {formatTime} from '../games/describe-stats.ts';
import {span, type Tone} from '../games/content.ts';
import {countStreaks, listEarnedDays} from '../state/game-stats.ts';
import {listPuzzleRecords} from '../state/records.ts';
import type {State} from '../state/state.ts';
import {calendarLines, calendarSentences} from './calendar.ts';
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

type SolvedPuzzles = ReturnType<typeof listPuzzleRecords>;

/** The best time is that of a solve without help. Its size is named, because sizes differ. */
function levelRow(level: string, solved: SolvedPuzzles): RecordsTable['rows'][number] {
	const unaided = solved.filter(({helps}) => helps === 0);
	const [best] = unaided.filter(({ms}) => ms > 0).sort((a, b) => a.ms - b.ms);
	const time = best ? `${formatTime(best.ms)}, ${formatSize(best.size)}` : '-';
	return {
		cells: [level, String(solved.length), String(unaided.length), time],
		tone: solved.length > 0 ? 'plain' : 'muted',
	};
}

/** A table for each kind of puzzle that was solved, because their times cannot be compared. */
function solvedTables(state: State, id: GameName): RecordsTable[] {
	const solved = listPuzzleRecords(state.games[id]).filter(({solved}) => solved);
	const kinds = [...new Set(solved.map(({kind}) => kind))].sort().reverse();
	return (kinds.length > 0 ? kinds : [undefined]).map(kind => ({
		title: `${GAMES[id].display.title} puzzles${kind === 'holes' ? ' with holes' : ''}`,
		headings: ['Level', 'Solved', 'Unaided', 'Best time'],
		rows: [...LEVELS, 'ungraded'].flatMap(level => {
			const ofLevel = solved.filter(record => record.kind === kind && record.level === level);
			return level === 'ungraded' && ofLevel.length === 0 ? [] : levelRow(level, ofLevel);
		}),
	}));
}

function daysSentences(state: State): string[] {
	const {current, longest} = countStreaks(state);
	const isDone = listEarnedDays(state).includes(state.clock.today);
	return [
		`Streak: ${plural(current, 'day')}. Longest: ${plural(longest, 'day')}.`,
		isDone ? 'You have earned today.' : 'Solve a daily puzzle to earn today.',
	];
}

export const recordsTables = (state: State, coach: Coach): [RecordsTable[], RecordsTable[]] => [
	GAME_NAMES.filter(id => 'walking' in GAMES[id]).map(id => bestsTable(state, id, coach)),
	GAME_NAMES.flatMap(id => solvedTables(state, id)),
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
	return [
		[{heading: 'Daily puzzles'}, ...calendarLines(state, width), BLANK, ...days, ...walks!],
		puzzles!.slice(1),
	];
}

export const recordsSentences = (state: State, coach: Coach): string[] => [
	'Records.',
	...daysSentences(state),
	...calendarSentences(state),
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
