/** The games that test a knight's client, and the answers that the stand-in for the class gives in them. */
import {formatWalkBoard} from '../../describe/walk-board.ts';
import {leapFrom, LEAPS} from '../../engine/knight/leaps.ts';
import {legalMoves, type Walk} from '../../engine/knight/rules.ts';
import {allSquares} from '../../engine/square.ts';
import {keepFirstOfEach} from './cover.ts';
import {findBrokenRule, type Entry} from './knight-entries.ts';
import {cutWalk, findGamesAroundHalf, playToEnd} from './knight-games.ts';

/** How the stand-in makes up for a fault that is already known, so that it costs no other case. */
export interface Allowances {
	/** It takes any square for the game's start. */
	readonly ignoresStart?: boolean;
	/** It takes any square for the game's next move. */
	readonly ignoresMoves?: boolean;
	/** It prints the board after each move, and not when it is asked to. */
	readonly printsItself?: boolean;
	/** After each move, it says yes to the same move once more. */
	readonly ignoresRepeats?: boolean;
}

/** The file for build/cpp/knight-stand-in.cpp: each square of the game, its legal moves, and its board. */
export function formatScript(
	game: Walk,
	{ignoresStart, ignoresMoves, printsItself, ignoresRepeats}: Allowances,
): string {
	const positions = game.path.map(({row, col}, step) => {
		const walk = cutWalk(game, step + 1);
		const moves = legalMoves(walk).map(move => `${move.row} ${move.col}`);
		return `${row} ${col} ${moves.length} ${moves.join(' ')} [${formatWalkBoard(walk)}\n]`;
	});
	const flags = [ignoresStart, ignoresMoves, printsItself, ignoresRepeats].map(flag =>
		flag ? 1 : 0,
	);
	return [flags.join(' '), ...positions].join('\n');
}

/** An entry that must be refused, and how many squares of the game come before it. */
export interface ClientProbe {
	readonly after: number;
	readonly entry: Entry;
}

export interface ClientGame {
	readonly game: Walk;
	/** Whether it is just long enough for "Well done!", or just too short. */
	readonly isAroundHalf?: boolean;
	/** Groups of probes. The game is played once more for each group. */
	readonly probes: ReadonlyArray<readonly ClientProbe[]>;
}

export const insertClientProbes = ({path}: Walk, probes: readonly ClientProbe[]): Entry[] =>
	path.flatMap((square, step) => [
		...probes.filter(({after}) => after === step).map(({entry}) => entry),
		square,
	]);

function listBadStarts(size: number): ClientProbe[] {
	const entries: Entry[] = [
		...[size, -1, 25].map(col => ({row: 0, col})),
		...[size, -1, 9 + size].map(row => ({row, col: 0})),
		// On a board of one square, a lowercase start that is taken looks like the real one.
		...(size > 1 ? [{row: 0, col: 0, isLowercase: true} as const] : []),
	];
	return entries.map(entry => ({after: 0, entry}));
}

/** A move of each kind that is refused, as the first move and as a later one. */
function listBadMoves(game: Walk): ClientProbe[] {
	const probes = game.path.slice(0, -1).flatMap((from, step) =>
		[from, ...LEAPS.map(leap => leapFrom(from, leap))].flatMap(entry => {
			const broken = findBrokenRule(cutWalk(game, step + 1), entry);
			return broken ? {after: step + 1, entry, broken} : [];
		}),
	);
	return keepFirstOfEach(probes, ({after, broken}) => [`${broken} ${after > 1}`]);
}

/** Games from near the middle and from the corners, on both sides of "more than half", and the longest. */
export function makeClientGames([longest]: readonly Walk[]): ClientGame[] {
	const {size} = longest!;
	const playFrom = (start: Entry) => playToEnd({size, path: [start]}, {seed: size});
	const first = playFrom({row: Math.min(1, size - 1), col: Math.min(2, size - 1)});
	const corners = allSquares(size).filter(
		({row, col}) => row === col && [0, size - 1].includes(row),
	);
	const aroundHalf = findGamesAroundHalf(longest!);
	const games = [
		{game: first, probes: [listBadStarts(size), listBadMoves(first)]},
		...corners.map(corner => ({game: playFrom(corner), probes: []})),
		// A client may count refused moves as steps.
		...aroundHalf.map(game => ({game, isAroundHalf: true, probes: [listBadMoves(game)]})),
		{game: longest!, probes: []},
	];
	// A small board has few different games.
	return keepFirstOfEach(games, ({game}) => [JSON.stringify(game)]);
}
