/** A probe is an entry that a knight program must refuse. Where possible, it breaks only one rule. */
import {isLeap, leapBetween, leapFrom, LEAPS, turnsBack} from '../../engine/knight/leaps.ts';
import {legalMoves, listNeighbours, listTurnsBack, type Walk} from '../../engine/knight/rules.ts';
import {
	allSquares,
	includesSquare,
	isOnBoard,
	sameSquare,
	type Square,
} from '../../engine/square.ts';
import type {Entry, KnightRule} from './knight-entries.ts';
import {cover, keepFirstOfEach} from './cover.ts';
import {formatLeap, describePlace, cutWalk} from './knight-games.ts';

interface Probe {
	/** How many squares of the game are played before it. */
	readonly after: number;
	/** The last entry is the one that is tested. Any before it are only there to be refused first. */
	readonly entries: readonly Entry[];
	readonly situations: readonly string[];
}

/** Makes the probes of one rule for a position. `next` is the game's next legal move. */
type MakeProbes = (walk: Walk, next: Square) => Array<Omit<Probe, 'after'>>;

const probe = (entry: Entry, ...situations: string[]) => ({entries: [entry], situations});

function wouldTurnBack({path}: Walk, square: Square): boolean {
	const before = path.at(-2);
	const from = path.at(-1)!;
	return before !== undefined && turnsBack(leapBetween(before, from), leapBetween(from, square));
}

/** A program often treats its first move apart from the others. */
const describeStage = ({path}: Walk) => ['start', 'first'][path.length] ?? 'later';

const PROBES: Record<KnightRule, MakeProbes> = {
	// A program may wrap a bad start round to an edge, so a real start away from the edges is better.
	start({size, path}, next) {
		if (path.length > 0) return [];
		const isInside = [next.row, next.col].every(line => line > 0 && line < Math.max(2, size - 1));
		const lines = [0, size, -1, size - 1];
		const around = lines.flatMap(row => lines.map(col => ({row, col})));
		return [...around, {row: 0, col: 25}, {row: 10 + size - 1, col: 0}]
			.filter(square => !isOnBoard(square, size))
			.map(square =>
				probe(square, ...[false, isInside].map(is => `${square.row},${square.col} ${is}`)),
			);
	},

	// A lowercase `next` would give the same board as the real move after it, so other moves are used.
	lowercase: (walk, next) =>
		legalMoves(walk)
			.filter(square => walk.size === 1 || !sameSquare(square, next))
			.map(square => probe({...square, isLowercase: true}, `${describeStage(walk)} ${square.col}`)),

	bounds(walk) {
		const {size, path} = walk;
		const from = path.at(-1);
		if (!from || listNeighbours(from, {size}).length === 0) return [];
		const side = (line: number) => (line < 0 || line >= size ? line : 'on');
		return LEAPS.map(leap => leapFrom(from, leap))
			.filter(square => !isOnBoard(square, size) && !wouldTurnBack(walk, square))
			.map(square => {
				const sides = [`row ${side(square.row)}`, `column ${side(square.col)}`];
				return probe(
					square,
					...sides.map(name => `${describeStage(walk)} ${name}`),
					formatLeap(from, square),
				);
			});
	},

	leap(walk) {
		const {size, path} = walk;
		const from = path.at(-1);
		if (!from) return [];
		const near = (distance: number) => Math.max(-4, Math.min(4, distance));
		return [...allSquares(size).filter(square => !includesSquare(path, square)), from]
			.filter(square => !isLeap(leapBetween(from, square)) && !wouldTurnBack(walk, square))
			.map(square => {
				const {row, col} = leapBetween(from, square);
				return probe(
					square,
					`${describeStage(walk)} ${near(row)},${near(col)}`,
					`after ${path.length}`,
				);
			});
	},

	revisit(walk) {
		const {size, path} = walk;
		return path.flatMap((square, step) => {
			const age = path.length - 1 - step;
			if (age === 1) return [probe(square, `straight back to ${Math.min(step, 1)}`)];
			if (!isLeap(leapBetween(path.at(-1)!, square)) || wouldTurnBack(walk, square)) return [];
			const ways = [formatLeap(path.at(-1)!, square), ...describePlace(square, size)];
			return [probe(square, `step ${Math.min(step, 20)}`, `age ${age >> 2}`, ...ways)];
		});
	},

	'turn-back'(walk) {
		const {size, path} = walk;
		const before = path.at(-2);
		const from = path.at(-1);
		if (!before || !from) return [];
		return listTurnsBack(walk).flatMap(square => {
			const turn = `${formatLeap(from, square)} after ${formatLeap(before, from)}`;
			return [
				probe(square, turn, `after ${path.length}`, ...describePlace(square, size)),
				{entries: [square, square], situations: [`${turn} twice`]},
				{entries: [from, square], situations: [`${turn} after a refusal`]},
			];
		});
	},
};

/** Lists a rule's probes for every position of a game, in order. */
const listProbes = (rule: KnightRule, game: Walk): Probe[] =>
	game.path.flatMap((next, after) =>
		PROBES[rule](cutWalk(game, after), next).map(probe => ({...probe, after})),
	);

/** Chooses a few games and inserts probes between their moves, to cover the rule's situations. */
export function insertProbes(rule: KnightRule, games: readonly Walk[]): Entry[][] {
	// One leap reaches at most 8 squares, so a few games have enough squares that it cannot reach.
	const probed = games
		.slice(0, rule === 'leap' ? 8 : undefined)
		.map(game => ({game, probes: listProbes(rule, game)}));
	const chosen = cover(probed, ({probes}) => probes.flatMap(({situations}) => situations));
	const all = chosen.flatMap(({probes}) => probes);
	const kept = new Set(keepFirstOfEach(all, ({situations}) => situations));
	return chosen.map(({game, probes}) => {
		const entriesAt = (step: number) =>
			probes.flatMap(probe => (probe.after === step && kept.has(probe) ? probe.entries : []));
		// On a board of one square, only the lack of a board shows a refusal.
		if (game.size === 1) return entriesAt(0);
		return game.path.flatMap((square, step) => [...entriesAt(step), square]);
	});
}
