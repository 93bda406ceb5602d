/** Your turn against `trace`: its moves are accepted, and every other square gets a true reason. */
import {expect, test} from 'vitest';
import {formatSquare} from '../../../source/engine/notation.ts';
import {allSquares} from '../../../source/engine/square.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {formatScore} from '../../../source/screen/state/quiz.ts';
import {trace} from '../../../source/library/trace.ts';
import {openApp} from '../../support/app.ts';
import {squares} from '../../support/known.ts';
import {naiveMoves, naiveWalks} from '../../support/naive.ts';
import {sweep} from '../../support/sweep.ts';

const at = name => squares(name)[0];
const has = (list, name) => list.map(formatSquare).includes(name);
const attacks = (a, b) =>
	a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

/** Each reason's words, and what has to be so for them to be true. They share no code with the engine. */
function claims({size, fixed, pieces, name, next, takenBack, longest}) {
	const square = at(name);
	const safeIn = (row, queens = pieces) =>
		allSquares(size).filter(
			to => to.row === Number(row) && !queens.some(queen => attacks(queen, to)),
		);
	const emptyRows = [...Array(size).keys()].filter(row => pieces.every(queen => queen.row !== row));
	const moves = () => naiveMoves(size, pieces);
	const onward = to => naiveMoves(size, [...pieces, at(to)]).length;
	/** Clockwise from the top. */
	const bearing = to =>
		Math.PI - Math.atan2(to.col - pieces.at(-1).col, to.row - pieces.at(-1).row);
	const isNext = first => next.event === 'place' && next.square === first;
	const isNewest = name === formatSquare(pieces.at(-1) ?? square) && next.event === 'place';
	const isFewest = row => emptyRows.every(other => safeIn(other).length >= safeIn(row).length);
	const isAsSaid = {safe: () => has(safeIn(square.row), name), empty: () => !has(pieces, name)};
	// prettier-ignore
	return [
		[/^@ was taken before the search began/, () => has(fixed, name)],
		[/^@ is taken, and only the newest/, () => has(pieces.slice(0, -1), name)],
		[/^@ was tried and taken back/, () => takenBack.includes(name)],
		[/^@ is attacked by (\w+)/, by => has(pieces, by) && attacks(at(by), square)],
		[/^@ is (safe|empty), but (\w+) comes first/, (how, first) => isAsSaid[how]() && isNext(first) && at(first).row === square.row && at(first).col < square.col],
		[/^@ is (safe|empty), but the search is on row (\d+)/, (how, row) => isAsSaid[how]() && +row === emptyRows[0] && +row !== square.row],
		[/^Every row has its queen/, () => emptyRows.length === 0],
		[/[Rr]ow (\d+) still has a (?:safe )?square to try/, row => isNewest && at(next.square).row === +row],
		[/^@ leaves row (\d+) no safe square/, row => safeIn(row).length > 0 && safeIn(row, [...pieces, square]).length === 0],
		[/^Row (\d+) has fewer safe squares than row (\d+): (\d+) against (\d+)/, (a, b, x, y) => isFewest(a) && +b === square.row && safeIn(a).length === +x && safeIn(b).length === +y && +x < +y],
		[/^Row (\d+) has as few safe squares as row (\d+)/, (a, b) => isFewest(a) && isFewest(b) && +b === square.row && +a < +b],
		[/^@ is not a knight's leap/, () => Math.abs((square.row - pieces.at(-1).row) * (square.col - pieces.at(-1).col)) !== 2],
		[/^@ would turn back/, () => has(naiveMoves(size, pieces.slice(-1)), name) && !has(moves(), name)],
		[/^@ is legal, but (\w+) comes first/, first => has(moves(), name) && isNext(first) && bearing(at(first)) < bearing(square)],
		[/^@ still has a (?:legal leap|move) to try/, () => isNewest],
		[/^@ gives (\d+) at most: no better than (\d+)/, (bound, record) => +record === longest && +bound <= longest && naiveWalks(size, [...pieces, square]).longest <= +bound],
		[/^@ has more moves onward than (\w+): (\d) against (\d)/, (first, x, y) => isNext(first) && onward(name) === +x && onward(first) === +y && x > y],
		[/^@ has as many moves onward as (\w+)/, first => isNext(first) && onward(name) === onward(first) && bearing(at(first)) < bearing(square)],
		[/^@ has no move onward/, () => has(moves(), name) && onward(name) === 0],
	];
}

const used = new Set();

function expectTrue(reason, situation) {
	const words = reason.replace(/^No\. /, '').replace(new RegExp(`^${situation.name} `), '@ ');
	const all = claims(situation);
	const index = all.findIndex(([pattern]) => pattern.test(words));
	if (index < 0 || !all[index][1](...all[index][0].exec(words).slice(1))) {
		expect.unreachable(
			`"${reason}" is not true of ${situation.name} after ${situation.pieces.map(formatSquare)}`,
		);
	}
	used.add(index);
}

test.each([
	['queens', 'plain', 4, ''],
	['queens', 'plain', 6, 'D3'],
	['queens', 'brute', 3, ''],
	['queens', 'brute', 4, 'B0 C3'],
	['queens', 'prune', 6, ''],
	['queens', 'prune', 7, 'B4'],
	['queens', 'order', 6, ''],
	['queens', 'forward', 6, ''],
	['queens', 'forward', 8, 'B4'],
	['knight', 'plain', 4, 'A0'],
	['knight', 'plain', 5, 'C2 E3'],
	['knight', 'prune', 5, 'B0'],
	['knight', 'order', 5, 'B0'],
	['knight', 'fewest', 5, 'B0'],
	['knight', 'fewest', 6, 'D5 C3 A2'],
])('%s, %s, on size %i from %j', (game, algorithm, size, position) => {
	const fixed = position ? squares(position) : [];
	const options = {size, algorithm, [game === 'queens' ? 'place' : 'moves']: position};
	const app = openApp({
		game,
		fresh: {[game]: newPosition(size, fixed)},
		watch: {algorithm, quiz: true, questions: 100},
	});
	const [pieces, lifted] = [[...fixed], [[]]];
	let [asked, longest] = [0, 0];
	for (const next of trace(game, options)) {
		if (next.event === 'solution') longest = pieces.length;
		if (next.event !== 'place' && next.event !== 'backtrack') continue;
		for (const name of allSquares(size).map(formatSquare)) {
			if (name === next.square) continue;
			const [{text}] = getScreenContent(app.paste(name).state).status;
			expect(app.tab.watch.frame.pieces).toEqual(pieces);
			expectTrue(text, {size, fixed, pieces, name, next, takenBack: lifted.at(-1), longest});
		}
		app.paste(next.square);
		expect(app.tab.watch.quiz.reply).toBe('right');
		if (next.event === 'place') {
			pieces.push(at(next.square));
			lifted.push([]);
		} else {
			lifted.pop();
			lifted.at(-1).push(formatSquare(pieces.pop()));
		}
		if (++asked === sweep({quick: 30, slow: 70})) break;
	}
	expect(formatScore(app.tab.watch.round)).toBe(`0 of ${asked}`);
});

test('between them, those positions meet every reason', () => {
	expect(used.size).toBe(claims({size: 1, pieces: [], name: 'A0', next: {}}).length);
});
