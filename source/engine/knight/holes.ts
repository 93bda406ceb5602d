/**
 * Deals a knight's puzzle of holes: a start, from which one walk visits every open square. The
 * level's rules (see deduction.ts) find that walk, and easier rules do not.
 *
 * The knight walks at random on a board with a few holes, until it is stuck. Every square that it
 * missed becomes a hole too. If the result does not have the level, a new walk is made.
 */
import {countBits} from '../bits.ts';
import {createBoard, openSquares} from '../board.ts';
import {createDealRandom, LEVELS, type GradedSizes, type Level} from '../levels.ts';
import {randomBelow, randomItem, shuffled, type Random} from '../random.ts';
import type {Problem} from '../search/search.ts';
import {allSquares, includesSquare, squareAt, type Square} from '../square.ts';
import {deduceWalk} from './deduction.ts';
import {LEAPS} from './leaps.ts';
import {cutLinks, leapOffsets, linkPosition, ONWARD} from './links.ts';
import type {Walk} from './rules.ts';

const SIZES = {min: 6, max: 12};
export const KNIGHT_HOLES_SIZES: GradedSizes = {easy: SIZES, medium: SIZES, hard: SIZES};

/** 6×6 has only a few hundred of the harder puzzles, so its dailies would repeat. */
export const KNIGHT_HOLES_DAILY_SIZE = 8;

/**
 * One square in this many is a hole before the walk begins, so that the walks differ. With 13,
 * the hard 8×8 dailies repeated about twenty boards a year. With 7, about one in four years.
 */
const SQUARES_PER_FIRST_HOLE = 7;
/** A tip shows one line, and a player should not need more than this many to rule out a move. */
const MAX_LINES = 4;

const minChoices = (size: number) => (size === 6 ? 4 : 6);
const minOpenSquares = (size: number) => (size === 6 ? 16 : 3 * size);

/** A finished walk. It prefers few moves onward, but not 0, and chance may outweigh up to three. */
function randomWalk(size: number, random: Random): Square[] {
	const count = Math.round(size ** 2 / SQUARES_PER_FIRST_HOLE);
	const board = createBoard(size, shuffled(random, allSquares(size)).slice(0, count));
	const path = [randomItem(random, openSquares(board))];
	const strides = leapOffsets(size);
	const {links, ...start} = linkPosition({...board, path});
	for (let {knight, moves} = start; moves !== 0;) {
		const leaps = [...LEAPS.keys()].filter(leap => moves & (1 << leap));
		const onward = leaps.map(leap => links[knight + strides[leap]!]! & ONWARD[leap]!);
		const costs = onward.map(
			next => 2 * (countBits(next) || LEAPS.length) + randomBelow(random, 7),
		);
		const choice = costs.indexOf(Math.min(...costs));
		knight += strides[leaps[choice]!]!;
		moves = onward[choice]!;
		cutLinks(links, strides, knight, links[knight]!);
		path.push(squareAt(knight, size));
	}
	return path;
}

function hasLevel(walk: Walk, level: Level): boolean {
	const deduced = deduceWalk(walk, level);
	return (
		deduced !== undefined &&
		deduced.choices >= minChoices(walk.size) &&
		deduced.mostLines <= MAX_LINES &&
		LEVELS.find(rules => deduceWalk(walk, rules)) === level
	);
}

/** This seed's board and start, which are the same on every machine. */
export function dealKnightHoles(size: number, seed: string, level: Level): Problem {
	const random = createDealRandom(size, seed, level, KNIGHT_HOLES_SIZES);
	for (;;) {
		const path = randomWalk(size, random);
		if (path.length < minOpenSquares(size)) continue;
		const missed = allSquares(size).filter(square => !includesSquare(path, square));
		const board = createBoard(size, missed);
		const start = path.slice(0, 1);
		if (hasLevel({...board, path: start}, level)) return {...board, fixed: start};
	}
}
