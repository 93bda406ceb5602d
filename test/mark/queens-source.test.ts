import path from 'node:path';
import {expect, test} from 'vitest';
import {classroom, failuresIn, lacksCompiler} from '../support/marking.ts';
import {FAULTS, writeEdited} from '../support/queens-submissions.ts';

const room = classroom();

test.skipIf(lacksCompiler)('three faults in one class lose three cases, each with its call', () => {
	const faults = ['a static N', 'exit after solving', 'N in place of n'];
	writeEdited(
		path.join(room.cwd, 'three'),
		faults.flatMap(name => FAULTS[name].slice(2)),
	);
	const [line] = room.json('queens', ['three']);
	expect(line.score).toBe(40);
	expect(failuresIn(line)).toEqual({
		constructor: 'after NQueens q4(4), q8(8), q4.N is 8',
		solve: 'after NQueens q4(4), q4.solve_NQ(0, 0) ended the program with exit, but it must return',
		'check/count':
			'after NQueens q4(4), q4.check_chessboard(board, 5) returned 0, not 1, for a solution',
	});
});
