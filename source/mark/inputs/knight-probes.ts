/** Answers that a knight program must refuse. As far as it can, each breaks one rule and no other. */
import {isLeap, leapBetween, leapFrom, LEAPS, turnsBack} from '../../engine/knight/leaps.ts';
import {legalMoves, listNeighbours, listTurnsBack, type Walk} from '../../engine/knight/rules.ts';
import {
	allSquares,
	includesSquare,
	isOnBoard,
	sameSquare,
	type Square,
} from '../../engine/square.ts';
import type {Answer, Rule} from './knight-entries.ts';
import {cover, firstOfEach} from './cover.ts';
import {nameOfLeap, namesOfPlace, upTo} from './knight-games.ts';

interface Probe {
	/** How many squares of the game are played before it. */
	readonly after: number;
	/** The last answer is the one that is tested. Any before it are only there to be refused first. */
	readonly answers: readonly Answer[];
	readonly situations: readonly string[];
}

/** The probes for a position, from which the game goes on to `next`. */
type Prober = (walk: Walk, next: Square) => Array<Omit<Probe, 'after'>>;

const probe = (answer: Answer, ...situations: string[]) => ({answers: [answer], situations});

function wouldTurnBack({path}: Walk, square: Square): boolean {
	const [before, from] = [path.at(-2), path.at(-1)!];
	return before !== undefined && turnsBack(leapBetween(before, from), leapBetween(from, square));
}

/** A program often treats its first move apart from the others. */
const stageOf = ({path}: Walk) => ['start', 'first'][path.length] ?? 'later';

const PROBERS: Record<Rule, Prober> = {
	// One that is accepted may wrap round to an edge, so the real start is better off the edges.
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

	// Boards would not tell a lowercase `next` from the capital one after it, so another is better.
	lowercase: (walk, next) =>
		legalMoves(walk)
			.filter(square => walk.size === 1 || !sameSquare(square, next))
			.map(square => probe({...square, isLowercase: true}, `${stageOf(walk)} ${square.col}`)),

	bounds(walk) {
		const {size, path} = walk;
		const from = path.at(-1);
		if (!from || listNeighbours(from, size).length === 0) return [];
		const side = (line: number) => (line < 0 || line >= size ? line : 'on');
		return LEAPS.map(leap => leapFrom(from, leap))
			.filter(square => !isOnBoard(square, size) && !wouldTurnBack(walk, square))
			.map(square => {
				const sides = [`row ${side(square.row)}`, `column ${side(square.col)}`];
				return probe(
					square,
					...sides.map(name => `${stageOf(walk)} ${name}`),
					nameOfLeap(from, square),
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
				return probe(square, `${stageOf(walk)} ${near(row)},${near(col)}`, `after ${path.length}`);
			});
	},

	revisit(walk) {
		const {size, path} = walk;
		return path.flatMap((square, step) => {
			const age = path.length - 1 - step;
			if (age === 1) return [probe(square, `straight back to ${Math.min(step, 1)}`)];
			if (!isLeap(leapBetween(path.at(-1)!, square)) || wouldTurnBack(walk, square)) return [];
			const ways = [nameOfLeap(path.at(-1)!, square), ...namesOfPlace(square, size)];
			return [probe(square, `step ${Math.min(step, 20)}`, `age ${age >> 2}`, ...ways)];
		});
	},

	'turn-back'(walk) {
		const {size, path} = walk;
		const [before, from] = [path.at(-2), path.at(-1)];
		if (!before || !from) return [];
		return listTurnsBack(walk).flatMap(square => {
			const turn = `${nameOfLeap(from, square)} after ${nameOfLeap(before, from)}`;
			return [
				probe(square, turn, `after ${path.length}`, ...namesOfPlace(square, size)),
				{answers: [square, square], situations: [`${turn} twice`]},
				{answers: [from, square], situations: [`${turn} after a refusal`]},
			];
		});
	},
};

/** Every probe of a rule that fits in before one of this walk's squares, in order. */
const probesOf = (rule: Rule, game: Walk): Probe[] =>
	game.path.flatMap((next, after) =>
		PROBERS[rule](upTo(game, after), next).map(probe => ({...probe, after})),
	);

/** A few of these games, with probes in their places, that meet every situation that the rule can. */
export function probedGames(rule: Rule, games: readonly Walk[]): Answer[][] {
	// Nearly every square is no leap away, so a few games have enough of those.
	const probed = games
		.slice(0, rule === 'leap' ? 8 : undefined)
		.map(game => ({game, probes: probesOf(rule, game)}));
	const chosen = cover(probed, ({probes}) => probes.flatMap(({situations}) => situations));
	const all = chosen.flatMap(({probes}) => probes);
	const kept = new Set(firstOfEach(all, ({situations}) => situations));
	return chosen.map(({game, probes}) => {
		const answersAt = (step: number) =>
			probes.flatMap(probe => (probe.after === step && kept.has(probe) ? probe.answers : []));
		// On a board of one square, only the lack of a board shows a refusal.
		if (game.size === 1) return answersAt(0);
		return game.path.flatMap((square, step) => [...answersAt(step), square]);
	});
}
