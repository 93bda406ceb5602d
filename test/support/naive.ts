/** The simplest possible versions of both games. They share no code with the engine. */

export function naiveMoves(size, path, holes = []) {
	const [here, before] = [path.at(-1), path.at(-2)];
	const moves = [];
	for (let row = Math.max(0, here.row - 2); row < Math.min(size, here.row + 3); row++) {
		for (let col = Math.max(0, here.col - 2); col < Math.min(size, here.col + 3); col++) {
			if ((row - here.row) ** 2 + (col - here.col) ** 2 !== 5) continue;
			if (path.some(visited => visited.row === row && visited.col === col)) continue;
			if (holes.some(hole => hole.row === row && hole.col === col)) continue;
			// By Pythagoras, a turn of a right angle ends √10 from where the last leap began.
			if (before && (row - before.row) ** 2 + (col - before.col) ** 2 < 10) continue;
			moves.push({row, col});
		}
	}
	return moves;
}

/** How many finished walks begin with `path`, and how many squares the longest has. */
export function naiveWalks(size, path, holes = []) {
	const results = naiveMoves(size, path, holes).map(move =>
		naiveWalks(size, [...path, move], holes),
	);
	if (results.length === 0) return {walks: 1, longest: path.length};
	return {
		walks: results.reduce((sum, {walks}) => sum + walks, 0),
		longest: Math.max(...results.map(({longest}) => longest)),
	};
}

/** Every solution that holds the given queens, as each row's column, in search order. */
export function naiveSolutions(size, queens = [], columns = []) {
	const row = columns.length;
	if (row === size) return [columns];
	return [...Array(size).keys()]
		.filter(col => queens.every(queen => queen.row !== row || queen.col === col))
		.filter(col =>
			columns.every((other, at) => other !== col && Math.abs(other - col) !== row - at),
		)
		.flatMap(col => naiveSolutions(size, queens, [...columns, col]));
}
