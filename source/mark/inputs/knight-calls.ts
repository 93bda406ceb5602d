/** The calls that test a KnightsPath class. Each list starts with the smallest position. */
import {leapFrom, LEAPS} from '../../engine/knight/leaps.ts';
import {countSteps, isFinished, type Walk} from '../../engine/knight/rules.ts';
import {allSquares, indexOfSquare, sameSquare, type Square} from '../../engine/square.ts';
import {keepFirstOfEach} from './cover.ts';
import {findBrokenRule, LOOP, type KnightRule} from './knight-entries.ts';
import {cutWalk, describePlace, formatLeap} from './knight-games.ts';

/** `listValid` is the driver's own: it calls `isValid` on every square in and around the board. */
const CALL_NAMES = [
	'KnightsPath',
	'print',
	'getSteps',
	'isValid',
	'hasMoreMoves',
	'move',
	'listValid',
] as const;

/**
 * How the object gets to a call's position. `set` writes its members. `play` calls the student's
 * constructor and `move`, and reports, as a call of its own, whether every move was made.
 */
const SETUPS = ['set', 'play'] as const;
type KnightSetup = (typeof SETUPS)[number];

export interface KnightCall {
	readonly name: (typeof CALL_NAMES)[number];
	/** The position before the call. */
	readonly walk: Walk;
	/** The arguments, if there are any. */
	readonly square?: Square;
}

/** A call of `isValid` or `move`. */
export interface MoveCall extends KnightCall {
	readonly square: Square;
	readonly broken: KnightRule | undefined;
}

/** The members that follow the board. */
export const MEMBER_NAMES = ['currentR', 'currentC', 'steps', 'previousR', 'previousC'];

/** What the members of a right object hold: the board in reading order, and then `MEMBER_NAMES`. */
export function listMembers(walk: Walk): number[] {
	const {size, path} = walk;
	const board = Array<number>(size * size).fill(-1);
	for (const [step, square] of path.entries()) board[indexOfSquare(square, size)] = step;
	const current = path.at(-1)!;
	const previous = path.at(-2) ?? {row: -1, col: -1};
	return [...board, current.row, current.col, countSteps(walk), previous.row, previous.col];
}

/** The index and value of each member that is not -1. */
const listChanges = (walk: Walk) =>
	(walk.path.length > 0 ? listMembers(walk) : []).flatMap((value, index) =>
		value === -1 ? [] : `${index} ${value}`,
	);

/** The input of build/cpp/knight-driver.cpp. A line has the call, and the members to set or the squares to play. */
export function formatKnightCalls(
	calls: readonly KnightCall[],
	setup: KnightSetup = 'set',
): string {
	const lines = calls.map(({name, walk, square: {row, col} = {row: 0, col: 0}}) => {
		const pairs =
			setup === 'set' ? listChanges(walk) : walk.path.map(({row, col}) => `${row} ${col}`);
		return `${CALL_NAMES.indexOf(name)} ${row} ${col} ${SETUPS.indexOf(setup)} ${pairs.length} ${pairs.join(' ')}\n`;
	});
	return lines.join('');
}

/** Any part of a legal walk is a legal walk, so short parts of the games give small positions. */
const LONGEST_PART = 4;

function listPositions(games: readonly Walk[]): Walk[] {
	const {size} = games[0]!;
	const loop = size >= 5 ? [{size, path: LOOP.slice(0, -1)}] : [];
	const starts = allSquares(size).map(square => ({size, path: [square]}));
	const parts = games.flatMap(game =>
		game.path.flatMap((_, last) => [
			cutWalk(game, last + 1),
			...[2, 3, LONGEST_PART].flatMap(length =>
				last >= length ? {size, path: game.path.slice(last + 1 - length, last + 1)} : [],
			),
		]),
	);
	return [...starts, ...loop, ...parts].sort((a, b) => a.path.length - b.path.length);
}

const formatPlace = ({row, col}: Square) => `${row},${col}`;

function listMoveCallSituations({walk: {size, path}, square, broken}: MoveCall): string[] {
	const from = path.at(-1)!;
	const before = path.at(-2);
	const leap = formatLeap(from, square);
	const stage = before ? 'later' : 'first';
	const names =
		broken === 'leap'
			? [`${stage} ${leap}`, ...describePlace(square, size)]
			: [
					`${stage} to ${formatPlace(square)}`,
					`${leap} after ${before && formatLeap(before, from)}`,
					`visit ${path.findIndex(visited => sameSquare(visited, square))}`,
				];
	return [...names, `step ${path.length}`].map(name => `${broken} ${name}`);
}

export function makeKnightCalls(games: readonly Walk[]) {
	const {size} = games[0]!;
	const positions = listPositions(games);
	const listLeaps = ({path}: Walk) => LEAPS.map(leap => leapFrom(path.at(-1)!, leap));
	const callAt = (walk: Walk, square: Square): MoveCall => ({
		name: 'isValid',
		walk,
		square,
		broken: findBrokenRule(walk, square),
	});

	// To keep the calls few, most positions try only the 8 leaps. These few try the whole board.
	const wide = new Set(
		keepFirstOfEach(positions, ({path}) => {
			const place = describePlace(path.at(-1)!, size).slice(2);
			return [
				`step ${Math.min(path.length, 8)}`,
				...place.map(name => `${name} ${path.length > 1}`),
			];
		}),
	);
	const isValid = keepFirstOfEach(
		positions.flatMap(walk =>
			[...listLeaps(walk), ...(wide.has(walk) ? allSquares(size) : [])].map(square =>
				callAt(walk, square),
			),
		),
		listMoveCallSituations,
	);
	const ends = keepFirstOfEach(positions, walk => {
		const kinds = listLeaps(walk).map(square => findBrokenRule(walk, square) ?? 'legal');
		const legal = kinds.filter(kind => kind === 'legal').length;
		const place = formatPlace(walk.path.at(-1)!);
		const few = legal < 2 ? [kinds.join() + place] : [];
		return [...few, `${isFinished(walk)} at ${place}`, `step ${walk.path.length}`];
	});
	const shown = keepFirstOfEach(positions, ({path}) => [
		`step ${path.length}`,
		...describePlace(path.at(-1)!, size).map(name => `${name} ${path.length > 1}`),
	]);
	// A start off the diagonal comes first, since it shows a row and column that are swapped.
	const starts = allSquares(size).sort((a, b) => Number(a.row === a.col) - Number(b.row === b.col));
	return {
		construct: starts.map((square): KnightCall => ({
			name: 'KnightsPath',
			walk: {size, path: []},
			square,
		})),
		print: shown.map((walk): KnightCall => ({name: 'print', walk})),
		getSteps: shown.map((walk): KnightCall => ({name: 'getSteps', walk})),
		isValid,
		hasMoreMoves: ends.map((walk): KnightCall => ({name: 'hasMoreMoves', walk})),
		move: isValid.map((call): MoveCall => ({...call, name: 'move'})),
	};
}

export type KnightCalls = ReturnType<typeof makeKnightCalls>;

/**
 * `hasMoreMoves` in the middle of a board that is all visited. No game gets there, so no report shows
 * it. But even an `isValid` with a fault finds no move there, so it tells whether the answer is ever false.
 */
export function makeFullBoardCall(size: number): KnightCall {
	const middle = {row: size >> 1, col: size >> 1};
	const others = allSquares(size).filter(square => !sameSquare(square, middle));
	return {name: 'hasMoreMoves', walk: {size, path: [...others, middle]}};
}
