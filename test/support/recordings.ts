/** A small solver with a switch for each common fault, which writes its own recording. */

const TOO_MANY = Symbol('too many steps');

/** Steps from text such as `+A0 -A0`. */
export const stepsOf = text =>
	text.split(' ').map((word, index) => ({
		kind: word[0] === '+' ? 'place' : 'lift',
		square: {row: Number(word.slice(2)), col: word.charCodeAt(1) - 65},
		line: index + 1,
	}));

export function recordSolver(size, faults = {}) {
	const {byColumns, fromRight, testsAfter, blind = [], skipped, lastDepth = size} = faults;
	const steps = [];
	const printed = [];
	let queens = [];
	let moves = 0;
	const isAt = square => queen => queen.row === square.row && queen.col === square.col;
	const toSquare = (depth, at) => (byColumns ? {row: at, col: depth} : {row: depth, col: at});
	const move = (kind, square) => {
		if (++moves > 3000) throw TOO_MANY;
		if (queens.some(isAt(square)) === (kind === 'place')) return;
		queens = kind === 'place' ? [...queens, square] : queens.filter(one => !isAt(square)(one));
		steps.push({kind, square, line: kind === 'place' ? 7 : 9});
	};
	const isSafe = (depth, at) =>
		!faults.refuses?.(depth, at) &&
		[-1, 0, 1].every(
			slope =>
				blind.includes(slope) ||
				[...Array(depth).keys()].every(
					up => !queens.some(isAt(toSquare(up, at + slope * (depth - up)))),
				),
		);

	function solve(depth, from) {
		if (depth === lastDepth) {
			if (!faults.isSilent) printed.push({after: steps.length, queens});
			return faults.firstOnly;
		}
		for (let count = faults.fromPrevious ? from : 0; count < size; count++) {
			const at = fromRight ? size - 1 - count : count;
			const square = toSquare(depth, at);
			const isKept = isSafe(depth, at);
			if (at === skipped || (!isKept && !testsAfter)) continue;
			move('place', square);
			if (isKept && solve(depth + 1, count)) return true;
			if (!faults.noLift) move('lift', square);
			if (faults.returnsInLoop) break;
			if (faults.neverAdvances) count--;
		}
		return false;
	}

	try {
		solve(0, 0);
		return {size, steps, printed, ending: {kind: 'returned'}};
	} catch (error) {
		if (error !== TOO_MANY) throw error;
		return {size, steps, printed, ending: {kind: 'stopped'}, isCut: steps.length === 3000};
	}
}
